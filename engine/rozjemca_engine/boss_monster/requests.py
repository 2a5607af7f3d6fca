"""What a caller says about the table."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    StrictBool,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
    model_validator,
)

from rozjemca_engine.boss_monster.bosses import BOSS_NAMES, BOSSES
from rozjemca_engine.boss_monster.terms import (
    EDITIONS,
    FEWEST_PLAYERS,
    HERO_WORTH,
    HEROES,
    LARGE_TABLE,
    MOST_PLAYERS,
    OTHER,
    TREASURES,
    Edition,
    Treasure,
)
from rozjemca_engine.boss_monster.wording import say
from rozjemca_engine.names import quoted
from rozjemca_engine.validation import InputModel, Path, faults_at, one_of, resolved_at

LONGEST_NAME = 200
HIGHEST_COUNT = 999
HIGHEST_XP = 9999
MOST_HEROES = 500


def _whole(value: object) -> object:
    if isinstance(value, str) and value.strip().isdecimal():
        raise ValueError(say("error.quoted-number"))
    # JSON does not tell 3 from 3.0.
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _hero(value: object) -> str | tuple[str, str]:
    match value:
        case str():
            return HEROES.resolve(value)
        case [str(one), str(other)]:
            pair = resolved_at(0, TREASURES, one), resolved_at(1, TREASURES, other)
            if pair[0] == pair[1]:
                raise ValueError(say("error.hybrid-of-one"))
            return pair
    raise ValueError(say("error.hero"))


def _each_once(icons: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    """Two spellings of one treasure would otherwise overwrite each other."""
    if not isinstance(icons, dict):
        return validate(icons)
    counts: dict[str, int] = {}
    for key, count in icons.items():
        entry = validate({key: 0 if count is None else count})
        if count is None:
            continue
        if entry.keys() & counts.keys():
            raise faults_at(((key,), say("error.treasure-twice")))
        counts |= entry
    return counts


Count = Annotated[int, Field(strict=True, ge=0, le=HIGHEST_COUNT), BeforeValidator(_whole)]
Xp = Annotated[int, Field(strict=True, ge=0, le=HIGHEST_XP), BeforeValidator(_whole)]
Icons = Annotated[dict[Annotated[Treasure, one_of(TREASURES)], Count], WrapValidator(_each_once)]
Hero = Annotated[
    str | tuple[str, str], PlainValidator(_hero, json_schema_input_type=str | tuple[str, str])
]


class HeroCards(InputModel):
    """Hero cards in a player's scorekeeping area."""

    ordinary: Count = 0
    epic: Count = 0

    @property
    def worth(self) -> int:
        return self.ordinary * HERO_WORTH["ordinary"] + self.epic * HERO_WORTH["epic"]


class Player(InputModel):
    """One player. Souls and wounds given as numbers and as cards add up."""

    name: str = Field(strict=True, max_length=LONGEST_NAME)
    xp: Xp | None = Field(None, description="Needed only when it decides. Overrides the boss's.")
    boss: Annotated[str, AfterValidator(BOSS_NAMES.resolve)] | None = Field(
        None, description="A boss's Polish or English name; it supplies `xp`."
    )
    souls: Count = 0
    wounds: Count = 0
    killed: HeroCards | None = None
    survived: HeroCards | None = None
    eliminated: StrictBool = Field(False, description="Fell in an earlier turn; 2–4 players only.")

    @field_validator("name")
    @classmethod
    def _not_blank(cls, name: str) -> str:
        if not name.strip():
            raise ValueError(say("error.blank-name"))
        return name

    @property
    def all_souls(self) -> int:
        return self.souls + (self.killed.worth if self.killed else 0)

    @property
    def all_wounds(self) -> int:
        return self.wounds + (self.survived.worth if self.survived else 0)

    @property
    def score(self) -> int:
        return self.all_souls - self.all_wounds

    @property
    def known_xp(self) -> int | None:
        return BOSSES[self.boss].xp if self.xp is None and self.boss else self.xp


class Dungeon(Player):
    """A player in the bait phase."""

    treasure: Icons = Field(
        default_factory=dict, description="Icons in the dungeon, the boss's own included."
    )


def _seats(players: Any) -> Any:
    if isinstance(players, list | tuple) and not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise ValueError(say("error.player-count", fewest=FEWEST_PLAYERS, most=MOST_PLAYERS))
    return players


def _table_faults(players: Sequence[Player]) -> Iterator[tuple[Path, str]]:
    seen = set()
    for index, player in enumerate(players):
        # Names that would look the same on a page are the same.
        look = " ".join(unicodedata.normalize("NFC", player.name).split())
        if look in seen:
            yield ("players", index, "name"), say("error.repeated-name", text=quoted(player.name))
        seen.add(look)
        if player.eliminated and len(players) >= LARGE_TABLE:
            yield ("players", index, "eliminated"), say("error.no-elimination")
    if len(players) < LARGE_TABLE and all(player.eliminated for player in players):
        yield ("players", len(players) - 1, "eliminated"), say("error.nobody-left")


_SEATS = Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)


class ScoreRequest(InputModel):
    """The table at the end of a turn."""

    players: Annotated[list[Player], _SEATS, BeforeValidator(_seats)]
    heroes_exhausted: StrictBool = Field(False, description="Both hero decks are used up.")
    edition: Annotated[Edition, one_of(EDITIONS)] = Field(
        "classic", description="Matters for 2–4 players only."
    )

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if faults := list(_table_faults(self.players)):
            raise faults_at(*faults)
        return self


class BaitRequest(InputModel):
    """The table as the bait phase starts."""

    players: Annotated[list[Dungeon], _SEATS, BeforeValidator(_seats)]
    town: list[Hero] = Field(
        default_factory=list,
        max_length=MOST_HEROES,
        description="Heroes from the longest waiting: a treasure type, a pair for a hybrid, "
        "`fool`, `brothers`, `demigod`, `prince`, or `other` for one that the table settles.",
    )
    given: dict[str, str] = Field(
        default_factory=dict,
        max_length=MOST_HEROES,
        description="What the table has settled: an `other` hero's index in `town`, to a name.",
    )

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if faults := [*_table_faults(self.players), *self._gift_faults()]:
            raise faults_at(*faults)
        return self

    def _gift_faults(self) -> Iterator[tuple[Path, str]]:
        open_heroes = {str(index) for index, hero in enumerate(self.town) if hero == OTHER}
        in_play = {player.name for player in self.players if not player.eliminated}
        for index, name in self.given.items():
            if index not in open_heroes:
                yield ("given", index), say("error.not-to-give")
            elif name not in in_play:
                yield ("given", index), say("error.no-such-player", text=quoted(name))
