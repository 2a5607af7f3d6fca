"""The kinds of value in a scenario. Each takes a loose name and keeps its slug."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, Field, StrictInt, StrictStr

from rozjemca_engine.hex.abilities.partyzanci.pool import UNKNOWN
from rozjemca_engine.hex.abilities.partyzanci.trap_kinds import TRAP_KINDS
from rozjemca_engine.hex.catalogue import FOUNDATIONS, MARKERS, army_id
from rozjemca_engine.hex.state import Ability
from rozjemca_engine.hex.state.board import AXIAL, CELLS, DIRECTIONS, WATER
from rozjemca_engine.names import Vocabulary, quoted

MOST_ON_A_TILE = 99
LONGEST_NAME = 100
# Well past any game; it keeps a hopeless list from being checked entry by entry.
MOST_ENTRIES = 1000

Number = Annotated[StrictInt, Field(ge=0, le=MOST_ON_A_TILE)]
Modifier = Annotated[StrictInt, Field(ge=-MOST_ON_A_TILE, le=MOST_ON_A_TILE)]
Name = Annotated[StrictStr, Field(min_length=1, max_length=LONGEST_NAME)]


def _spelt(unknown: str, named: Mapping[str, Ability], *more: str) -> Vocabulary:
    """A trap's English names may end in "trap", also as a marker."""
    spellings = {name: [*each.spellings, name] for name, each in named.items()}
    for name in spellings.keys() & TRAP_KINDS:
        spellings[name] += [f"{other} trap" for other in spellings[name]]
    return Vocabulary(unknown, spellings | {name: [] for name in more})


FIELDS = Vocabulary("Nieznane pole", dict.fromkeys(AXIAL, ()))
FACINGS = Vocabulary("Nieznany kierunek", dict.fromkeys(DIRECTIONS, ()))


def _field(text: str) -> str:
    if cell := FIELDS.get(text):
        return cell
    raise ValueError(
        f"Nieznane pole: {quoted(text)}. Plansza ma pola a1–a3, b1–b4, c1–c5, d1–d4 i e1–e3."
    )


def _land(cell: str) -> str:
    if cell in WATER:
        raise ValueError(f"{quoted(cell)} to pole wodne, a na wodzie nic takiego nie leży.")
    return cell


def _army(text: str) -> str:
    army = army_id(text)
    if not 0 < len(army) <= LONGEST_NAME:
        raise ValueError(f"Nazwa armii musi mieć od 1 do {LONGEST_NAME} liter lub cyfr.")
    return army


_MARKERS = _spelt("Nieznany znacznik", MARKERS)
_KNOWN_TRAPS = _spelt("Nieznany rodzaj pułapki", TRAP_KINDS)
_TRAPS = _spelt("Nieznany rodzaj pułapki", TRAP_KINDS, UNKNOWN)
_FOUNDATIONS = _spelt("Nieznany rodzaj Podłoża", FOUNDATIONS)

# The JSON schema lists the slugs as examples, since other spellings are accepted too.
Hex = Annotated[Name, AfterValidator(_field), Field(examples=[*AXIAL])]
LandHex = Annotated[Name, AfterValidator(_field), AfterValidator(_land), Field(examples=[*CELLS])]
Facing = Annotated[Name, AfterValidator(FACINGS.resolve), Field(examples=[*DIRECTIONS])]
Marker = Annotated[Name, AfterValidator(_MARKERS.resolve), Field(examples=[*MARKERS])]
KnownTrap = Annotated[Name, AfterValidator(_KNOWN_TRAPS.resolve), Field(examples=[*TRAP_KINDS])]
TrapKind = Annotated[Name, AfterValidator(_TRAPS.resolve), Field(examples=[*_TRAPS.names])]
FoundationKind = Annotated[
    Name, AfterValidator(_FOUNDATIONS.resolve), Field(examples=[*FOUNDATIONS])
]
ArmyName = Annotated[Name, AfterValidator(_army)]
