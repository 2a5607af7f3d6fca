"""A tile in a scenario: a name from the catalogue, or a face written out."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    StrictBool,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    create_model,
    model_serializer,
)

from rozjemca_engine.hex.catalogue import (
    EDGE_MARKS,
    LINK_EFFECTS,
    find_tile,
    printed_face,
    tile_with_id,
)
from rozjemca_engine.hex.explanation.wording import written_tile_name
from rozjemca_engine.hex.scenario.fields import (
    MOST_ENTRIES,
    ArmyName,
    Facing,
    Modifier,
    Name,
    Number,
)
from rozjemca_engine.hex.state import Ability, Kind, Tile
from rozjemca_engine.names import Vocabulary, quoted, slug
from rozjemca_engine.validation import InputModel, faults_at, one_of

MOST_INITIATIVES = 20
MOST_ABILITIES = 20

_KINDS = Vocabulary("Nieznany rodzaj żetonu", dict.fromkeys(get_args(Kind), ()))


def entries(fold: Callable[[str], str | None]) -> BeforeValidator:
    """For a dictionary: drops null entries, and refuses two spellings of one key."""

    def check(value: object) -> object:
        if not isinstance(value, dict):
            return value
        if len(value) > MOST_ENTRIES:
            raise ValueError(f"Za dużo elementów. Największa liczba: {MOST_ENTRIES}.")
        kept = {key: entry for key, entry in value.items() if entry is not None}
        seen: set[str | None] = set()
        for key in map(str, kept):
            if (folded := fold(key)) in seen:
                raise faults_at(((key,), f"Klucz {quoted(key)} powtarza się w innej pisowni."))
            seen.add(folded)
        return kept

    return BeforeValidator(check)


class _Sparse(InputModel):
    """Written back with only the keys that were given."""

    @model_serializer(mode="wrap")
    def _only_given(self, handler: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        # A return annotation would replace the model's JSON schema.
        return {key: value for key, value in handler(self).items() if key in self.model_fields_set}


def _marks(name: str, named: Mapping[str, Ability], bonus: Any) -> type[_Sparse]:
    amounts = {"flag": (StrictBool, False), "count": (Number, 0), "bonus": (bonus, 0)}
    fields: dict[str, Any] = {key: amounts[each.amount] for key, each in named.items()}
    return create_model(name, __base__=_Sparse, __module__=__name__, **fields)


if TYPE_CHECKING:
    WrittenEdge = _Sparse
    WrittenModule = _Sparse
else:
    WrittenEdge = _marks("WrittenEdge", EDGE_MARKS, Number)
    WrittenModule = _marks("WrittenModule", LINK_EFFECTS, Modifier)


class WrittenTile(_Sparse):
    """A tile that the catalogue lacks. Only what is written here is modelled."""

    army: ArmyName
    kind: Annotated[Kind, one_of(_KINDS)] = "warrior"
    name: Name | None = None
    initiative: list[Number] = Field(default_factory=list, max_length=MOST_INITIATIVES)
    toughness: Number = 0
    edges: Annotated[dict[Facing, WrittenEdge], entries(slug)] = Field(default_factory=dict)
    module: WrittenModule | None = None
    module_by_edge: Annotated[dict[Facing, WrittenModule], entries(slug)] = Field(
        default_factory=dict
    )
    abilities: list[Name] = Field(default_factory=list, max_length=MOST_ABILITIES)

    def __getstate__(self) -> dict[Any, Any]:
        # An ability is known by its identity, which a pickle would lose.
        fields = {key: getattr(self, key) for key in type(self).model_fields}
        return {**super().__getstate__(), "__dict__": fields}

    @cached_property
    def as_tile(self) -> Tile:
        """Kept, since following choices replays a scenario many times."""
        name = written_tile_name(self.kind, self.name)
        return Tile("", self.army, name=name, entry=self, **printed_face(self.model_dump()))


def _tile(value: object, _: ValidatorFunctionWrapHandler) -> str | WrittenTile:
    # Choosing the branch here keeps the union's own labels out of an error's pointer.
    if isinstance(value, str):
        return find_tile(value).id
    if isinstance(value, Mapping | WrittenTile):
        return WrittenTile.model_validate(value)
    raise ValueError("Podaj nazwę żetonu, np. „moloch/klaun”, albo jego opis jako obiekt JSON.")


def _not_an_instant(tile: str | WrittenTile) -> str | WrittenTile:
    if tile_of(tile).kind == "instant":
        raise ValueError("To żeton natychmiastowy: nie stawia się go na planszy, zagraj go akcją.")
    return tile


def _not_a_foundation(tile: str | WrittenTile) -> str | WrittenTile:
    if tile_of(tile).kind == "foundation":
        raise ValueError(
            "To żeton Podłoża: wpisz go w „foundations” albo zagraj akcją „foundation”."
        )
    return tile


AnyTile = Annotated[str | WrittenTile, WrapValidator(_tile)]
BoardTile = Annotated[AnyTile, AfterValidator(_not_an_instant)]
UnitTile = Annotated[BoardTile, AfterValidator(_not_a_foundation)]


def tile_of(tile: str | WrittenTile) -> Tile:
    """The engine's view of a scenario's tile."""
    return tile_with_id(tile) if isinstance(tile, str) else tile.as_tile
