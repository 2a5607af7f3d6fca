"""One short rule, as a rule file states it."""

from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

Game = Literal["neuroshima-hex", "boss-monster"]
Source = Literal["rulebook", "base", "interpretation", "imported"]
FaqId = Annotated[str, Field(pattern=r"^[A-Z]+[0-9]+$")]

GAMES: tuple[Game, ...] = get_args(Game)


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    id: str = Field(pattern=r"^[a-z0-9-]+(\.[a-z0-9-]+)+$")
    game: Game
    title: str = Field(min_length=1)
    source: Source
    where: str = Field(min_length=1, description="The place in the source, in Polish.")
    faq: tuple[FaqId, ...] = Field((), description="The official FAQ's entries that it states.")
    unconfirmed: bool = Field(False, description="Commonly played so, but seen in no source.")
    switch: str | None = Field(None, description="The scenario option that reverses a reading.")
    tile: str | None = Field(None, description="The tile that this rule describes, as army/tile.")
    text: str = Field(min_length=1, description="Plain text; a line break parts paragraphs.")
    names: tuple[str, ...] = Field((), description="Other names, table slang and English.")
    questions: tuple[str, ...] = Field((), description="Questions that the rule answers.")
    related: tuple[str, ...] = Field((), description="Ids of rules worth reading next.")

    @property
    def parent_id(self) -> str:
        """The id that this one extends. It need not be a rule's."""
        return self.id.rpartition(".")[0]

    @property
    def file(self) -> str | None:
        """The name of the user's file, if this is an imported passage."""
        return self.where if self.source == "imported" else None
