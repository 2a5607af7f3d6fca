"""The kinds of value in a scenario. Each takes a loose name and keeps its slug."""

from collections.abc import Callable
from typing import Annotated

from pydantic import AfterValidator, Field, GetJsonSchemaHandler, StrictInt, StrictStr
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from rozjemca_engine.hex import terms
from rozjemca_engine.hex.catalogue import army_id
from rozjemca_engine.names import Vocabulary, quoted

MOST_ON_A_TILE = 99
LONGEST_NAME = 100
# Well past any game; it keeps a hopeless list from being checked entry by entry.
MOST_ENTRIES = 1000

Number = Annotated[StrictInt, Field(ge=0, le=MOST_ON_A_TILE)]
Modifier = Annotated[StrictInt, Field(ge=-MOST_ON_A_TILE, le=MOST_ON_A_TILE)]
Name = Annotated[StrictStr, Field(min_length=1, max_length=LONGEST_NAME)]


class Slugs:
    """Lists the slugs in the JSON schema; other spellings are accepted too."""

    def __init__(self, *vocabularies: Vocabulary) -> None:
        self._names = [name for vocabulary in vocabularies for name in vocabulary.names]

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return {**handler(schema), "examples": self._names}


def _land_hex(text: str) -> str:
    if cell := terms.HEXES.get(text):
        return cell
    if terms.WATER_FIELDS.get(text):
        raise ValueError(f"{quoted(text)} to pole wodne, a wody Rozjemca nie modeluje.")
    raise ValueError(
        f"Nieznane pole: {quoted(text)}. Plansza ma pola a1–a3, b1–b4, c1–c5, d1–d4 i e1–e3."
    )


def _hex_or_water(text: str) -> str:
    return terms.WATER_FIELDS.get(text) or _land_hex(text)


def _army(text: str) -> str:
    army = army_id(text)
    if not 0 < len(army) <= LONGEST_NAME:
        raise ValueError(f"Nazwa armii musi mieć od 1 do {LONGEST_NAME} liter lub cyfr.")
    return army


def one_of(vocabulary: Vocabulary) -> Callable[[object], object]:
    """For a Literal field: turns a loose name into the slug, and leaves other types to pydantic."""
    return lambda value: vocabulary.resolve(value) if isinstance(value, str) else value


Hex = Annotated[Name, AfterValidator(_land_hex), Slugs(terms.HEXES)]
HexOrWater = Annotated[Name, AfterValidator(_hex_or_water), Slugs(terms.HEXES, terms.WATER_FIELDS)]
Facing = Annotated[Name, AfterValidator(terms.FACINGS.resolve), Slugs(terms.FACINGS)]
Marker = Annotated[Name, AfterValidator(terms.MARKERS.resolve), Slugs(terms.MARKERS)]
KnownTrap = Annotated[Name, AfterValidator(terms.TRAPS.resolve), Slugs(terms.TRAPS)]
TrapKind = Annotated[
    Name, AfterValidator(terms.TRAPS_OR_UNKNOWN.resolve), Slugs(terms.TRAPS_OR_UNKNOWN)
]
FoundationKind = Annotated[
    Name, AfterValidator(terms.FOUNDATIONS.resolve), Slugs(terms.FOUNDATIONS)
]
ArmyName = Annotated[Name, AfterValidator(_army)]
