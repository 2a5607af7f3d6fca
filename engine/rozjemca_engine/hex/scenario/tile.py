"""A tile in a scenario: a name from the catalogue, or a face written out."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Annotated, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    StrictBool,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_serializer,
)

from rozjemca_engine.hex.catalogue import TILES, find_tile
from rozjemca_engine.hex.scenario.fields import (
    MOST_ENTRIES,
    ArmyName,
    Facing,
    Modifier,
    Name,
    Number,
    one_of,
)
from rozjemca_engine.hex.tiles import Kind, Tile, printed_face
from rozjemca_engine.hex.wording import written_tile_name
from rozjemca_engine.names import Vocabulary, quoted, slug
from rozjemca_engine.validation import InputModel, faults_at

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


class WrittenEdge(_Sparse):
    melee: Number = 0
    ranged: Number = 0
    gauss: Number = 0
    armor: StrictBool = False
    net: StrictBool = False
    link: StrictBool = False
    trap: StrictBool = False
    explosive: StrictBool = False


class WrittenModule(_Sparse):
    melee: Modifier = 0
    ranged: Modifier = 0
    initiative: Modifier = 0
    enemy_initiative: Modifier = 0
    extra_action: Number = 0
    move_range: Number = 0
    heal: Number = 0
    medic: StrictBool = False
    mobility: StrictBool = False
    rotation: StrictBool = False
    convert_attack: StrictBool = False
    take_over_module: StrictBool = False


class WrittenTile(_Sparse):
    """A tile that the catalogue lacks. Only what is written here is modelled."""

    army: ArmyName
    kind: Annotated[Kind, BeforeValidator(one_of(_KINDS))] = "warrior"
    name: Name | None = None
    initiative: list[Number] = Field(default_factory=list, max_length=MOST_INITIATIVES)
    toughness: Number = 0
    edges: Annotated[dict[Facing, WrittenEdge], entries(slug)] = Field(default_factory=dict)
    module: WrittenModule | None = None
    module_by_edge: Annotated[dict[Facing, WrittenModule], entries(slug)] = Field(
        default_factory=dict
    )
    abilities: list[Name] = Field(default_factory=list, max_length=MOST_ABILITIES)

    @cached_property
    def as_tile(self) -> Tile:
        """Kept, since following choices replays a scenario many times."""
        data = {**self.model_dump(), "abilities": [slug(name) for name in self.abilities]}
        name = written_tile_name(self.kind, self.name)
        return Tile(id="", army=self.army, name=name, **printed_face(data))


def _tile(value: object, _: ValidatorFunctionWrapHandler) -> str | WrittenTile:
    # Choosing the branch here keeps the union's own labels out of an error's pointer.
    if isinstance(value, str):
        return find_tile(value).id
    if isinstance(value, Mapping | WrittenTile):
        return WrittenTile.model_validate(value)
    raise ValueError("Podaj nazwę żetonu, np. „moloch/klaun”, albo jego opis jako obiekt JSON.")


def _not_an_instant(tile: str | WrittenTile) -> str | WrittenTile:
    if (TILES[tile] if isinstance(tile, str) else tile).kind == "instant":
        raise ValueError("To żeton natychmiastowy: nie stawia się go na planszy, zagraj go akcją.")
    return tile


AnyTile = Annotated[str | WrittenTile, WrapValidator(_tile)]
BoardTile = Annotated[AnyTile, AfterValidator(_not_an_instant)]


def army_of(tile: str | WrittenTile) -> str:
    return TILES[tile].army if isinstance(tile, str) else tile.army


def tile_of(tile: str | WrittenTile) -> Tile:
    """The engine's view of a scenario's tile."""
    return TILES[tile] if isinstance(tile, str) else tile.as_tile
