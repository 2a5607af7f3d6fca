"""A scenario: a position, what is played on it, and the decisions already made."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, StrictBool, StrictStr, model_validator

from rozjemca_engine.hex.abilities import NO_HOOKS
from rozjemca_engine.hex.abilities.common.unmodelled import PlainFoundation
from rozjemca_engine.hex.abilities.partyzanci.pool import TRAP_MARKERS, UNKNOWN
from rozjemca_engine.hex.catalogue import ARMIES, MARKERS, army_id, likely_army
from rozjemca_engine.hex.explanation.wording import WORDS, name_of
from rozjemca_engine.hex.scenario.actions import PostedAction
from rozjemca_engine.hex.scenario.declared import with_keys
from rozjemca_engine.hex.scenario.deeds import deed_of
from rozjemca_engine.hex.scenario.fields import (
    MOST_ENTRIES,
    MOST_ON_A_TILE,
    ArmyName,
    Facing,
    FoundationKind,
    Hex,
    KnownTrap,
    LandHex,
    Marker,
    Number,
    TrapKind,
)
from rozjemca_engine.hex.scenario.tile import AnyTile, UnitTile, WrittenTile, entries, tile_of
from rozjemca_engine.hex.state import Deed
from rozjemca_engine.hex.state.board import WATER
from rozjemca_engine.names import quoted
from rozjemca_engine.validation import InputModel, Path, faults_at

MOST_ACTIONS = 500
# More than the board holds, so that a slip is reported at its entry.
MOST_LISTED = 100


class UnitEntry(InputModel):
    tile: UnitTile
    at: Hex
    facing: Facing = "N"
    wounds: Number = 0
    markers: list[Marker] = Field(default_factory=list, max_length=MOST_ON_A_TILE, fail_fast=True)
    controller: ArmyName | None = None


class TrapEntry(InputModel):
    at: LandHex
    kind: TrapKind


class FoundationEntry(InputModel):
    at: LandHex
    army: ArmyName
    kind: FoundationKind = PlainFoundation.id


@with_keys("options")
class Options(InputModel):
    """Switches for disputed rules. The defaults are our readings."""


Pile = Annotated[list[AnyTile], Field(max_length=MOST_ENTRIES, fail_fast=True)]


def _few_enough(piles: object) -> object:
    lists = piles.values() if isinstance(piles, dict) else ()
    if sum(len(pile) for pile in lists if isinstance(pile, list)) > MOST_ENTRIES:
        raise ValueError(f"Za dużo żetonów w stosach. Największa liczba: {MOST_ENTRIES}.")
    return piles


Piles = Annotated[dict[ArmyName, Pile], entries(army_id), BeforeValidator(_few_enough)]


@with_keys("position")
class Scenario(InputModel):
    """A Neuroshima Hex position and the actions to rule on. Every key is optional."""

    units: list[UnitEntry] = Field(default_factory=list, max_length=MOST_LISTED)
    traps: list[TrapEntry] = Field(default_factory=list, max_length=MOST_LISTED)
    used_traps: list[KnownTrap] = Field(default_factory=list, max_length=MOST_LISTED)
    foundations: list[FoundationEntry] = Field(default_factory=list, max_length=MOST_LISTED)
    draw_piles: Piles = Field(default_factory=dict)
    last_tile_drawn: StrictBool = False
    options: Options = Field(default_factory=Options)
    actions: list[PostedAction] = Field(default_factory=list, max_length=MOST_ACTIONS)
    choices: Annotated[dict[StrictStr, StrictStr], entries(str)] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _is_reachable(self) -> Self:
        faults = [
            *self._clashes(),
            *self._misplaced_units(),
            *self._surplus_traps(),
            *self._misspelt_armies(),
        ]
        if faults:
            raise faults_at(*faults)
        return self

    def deeds(self) -> list[Deed]:
        return [*map(deed_of, self.actions)]

    def tiles_in_play(self) -> list[str | WrittenTile]:
        """The tiles that start on the board or are placed."""
        placed = (action.tile for action in self.actions if action.do == "place")
        return [*(unit.tile for unit in self.units), *placed]

    def named_armies(self) -> Iterator[tuple[Path, str]]:
        """Each army that is named outside a tile, with where."""
        for index, unit in enumerate(self.units):
            if unit.controller:
                yield ("units", index, "controller"), unit.controller
        for index, foundation in enumerate(self.foundations):
            yield ("foundations", index, "army"), foundation.army
        for army in self.draw_piles:
            yield ("draw_piles", army), army
        for index, action in enumerate(self.actions):
            if player := vars(action).get("army"):
                yield ("actions", index, "army"), player

    def _clashes(self) -> Iterator[tuple[Path, str]]:
        units: set[str] = set()
        foundations: set[str] = set()
        traps: set[str] = set()
        for index, unit in enumerate(self.units):
            if unit.at in units:
                yield ("units", index, "at"), f"Na polu {unit.at} stoi już inna jednostka."
            units.add(unit.at)
        for index, tile in enumerate(self.foundations):
            if tile.at in foundations:
                yield ("foundations", index, "at"), f"Na polu {tile.at} leży już inne Podłoże."
            foundations.add(tile.at)
        for index, trap in enumerate(self.traps):
            if trap.at in units or trap.at in foundations or trap.at in traps:
                detail = f"Pole {trap.at} jest zajęte, a pułapka może leżeć tylko na pustym."
                yield ("traps", index, "at"), detail
            traps.add(trap.at)

    def _misplaced_units(self) -> Iterator[tuple[Path, str]]:
        for index, unit in enumerate(self.units):
            tile = tile_of(unit.tile)
            if (unit.at in WATER) != tile.floats and (tile.id or not tile.floats):
                key = "illegal.land" if tile.floats else "illegal.water"
                yield ("units", index, "at"), WORDS.say(key, at=unit.at, tile=tile)
            # Borrowed toughness depends on the position, and is checked when that is set up.
            if unit.wounds >= tile.hit_points and not self.lends_toughness():
                detail = WORDS.say("error.fatal_wounds", tile=tile, most=tile.hit_points - 1)
                yield ("units", index, "wounds"), detail

    def lends_toughness(self) -> bool:
        markers = {MARKERS[name] for unit in self.units for name in unit.markers}
        present = markers.union(*(tile_of(unit.tile).abilities for unit in self.units))
        return bool(NO_HOOKS.admitting(present).toughens)

    def _surplus_traps(self) -> Iterator[tuple[Path, str]]:
        listed: list[tuple[Path, str]] = [
            *((("used_traps", index), kind) for index, kind in enumerate(self.used_traps)),
            *((("traps", index, "kind"), trap.kind) for index, trap in enumerate(self.traps)),
        ]
        left = list(TRAP_MARKERS)
        for count, (path, kind) in enumerate(listed, start=1):
            if kind != UNKNOWN and kind not in left:
                owned = TRAP_MARKERS.count(kind)
                yield path, f"Za dużo znaczników {name_of(kind).gen}: w grze jest ich {owned}."
            elif count > len(TRAP_MARKERS):
                yield path, f"Za dużo pułapek: w grze jest ich {len(TRAP_MARKERS)}."
            elif kind != UNKNOWN:
                left.remove(kind)

    def _misspelt_armies(self) -> Iterator[tuple[Path, str]]:
        """Any army may be named, but a slip of the finger must not make a new side."""
        strangers = [(path, army) for path, army in self.named_armies() if army not in ARMIES]
        if not strangers:
            return
        piled = (tile for pile in self.draw_piles.values() for tile in pile)
        tiles = (*self.tiles_in_play(), *piled)
        written = {tile.army for tile in tiles if isinstance(tile, WrittenTile)}
        for path, army in strangers:
            if army not in written and (likely := likely_army(army)):
                yield path, f"Nieznana armia: {quoted(army)}. Czy chodziło o {quoted(likely)}?"
