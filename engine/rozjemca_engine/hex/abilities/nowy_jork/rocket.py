"""The rocket: its player steers it over three hexes, to the first enemy that it meets."""

from typing import NamedTuple

from rozjemca_engine.hex.abilities.nowy_jork.shots import FixedShot
from rozjemca_engine.hex.base.marks import ARMOUR
from rozjemca_engine.hex.state import Ability, Game, Shape, Table, Targets, Unit, Weapon, cite
from rozjemca_engine.hex.state.blows import Attack, Part
from rozjemca_engine.hex.state.board import DIRECTIONS, RAYS, WATER, opposite
from rozjemca_engine.hex.state.events import Pick, say

ROCKET_TURNS_BACK = cite("hex.nowy-jork.wyrzutnia-rakiet.zawracanie", "base")
ROCKET_OFF_BOARD = cite("hex.nowy-jork.wyrzutnia-rakiet.skraj", "base")
ROCKET_MISSES = cite("hex.nowy-jork.wyrzutnia-rakiet.pudlo", "base")
ROCKET_PATH = cite("hex.nowy-jork.wyrzutnia-rakiet.tor", "interpretation")

RANGE = 3
MISS = "miss"


class Flight(NamedTuple):
    victim: Unit
    # The hexes flown over, and the direction in which the victim's is entered.
    over: list[str]
    way: int
    # What meets the rocket on the edge that it strikes.
    guards: list[Ability]

    @property
    def value(self) -> str:
        return "-".join([self.victim.cell, *(guard.id for guard in self.guards)])


def _flights(game: Game, unit: Unit, direction: int) -> dict[str, Flight]:
    """The shortest flight to each different ending, by its value in a choice."""
    table, flights = game.table, dict[str, Flight]()
    is_rabid = table.harms_friends(unit, direction)
    reacting = (*table.hooks.redirects, *table.hooks.on_hit)
    guarding = (ARMOUR, *(mark for mark in reacting if not isinstance(mark, Weapon)))
    seen = set[str]()
    waiting = [(list[str](), *entry) for entry in RAYS[unit.cell][direction][:1]]
    for over, cell, way in waiting:
        if cell == table.covered or not _is_in_play(game, cell):
            continue
        victim = table.units.get(cell)
        if victim and victim is not unit and (is_rabid or victim.side != unit.side):
            guards = [mark for mark in victim.face.edges[opposite(way)] if mark in guarding]
            flight = Flight(victim, over, way, guards)
            flights.setdefault(flight.value, flight)
        elif cell not in seen and len(over) + 1 < RANGE:
            seen.add(cell)
            waiting += [([*over, cell], *ray[0]) for ray in RAYS[cell] if ray]
    return dict(sorted(flights.items()))


def _is_in_play(game: Game, cell: str) -> bool:
    return (
        cell not in WATER or "piraci" in game.armies or any(at in game.table.units for at in WATER)
    )


class Rocket(FixedShot):
    id = edge = "rocket"
    rule = cite("hex.nowy-jork.wyrzutnia-rakiet", "base")
    shape = Shape("M0-10C4-6 4-2 4 3L8 9 2 7H-2L-8 9-4 3C-4-2-4-6 0-10z", "#ff9a76", 16)

    def targets(self, table: Table, unit: Unit, direction: int, strength: int) -> Targets:
        """It has none until its player steers it."""
        return ()

    def aims(self, game: Game, unit: Unit, attacks: list[Attack]) -> None:
        for direction, weapon, strength in unit.face.arms:
            if weapon is self and (flight := self._steer(game, unit, direction, strength)):
                self._tell(game, unit, flight)
                parts = [Part(self, strength, [], strength)]
                attacks.append(Attack(unit, flight.victim, parts, unit.cell, direction, flight.way))

    def _steer(self, game: Game, unit: Unit, direction: int, strength: int) -> Flight | None:
        ahead = RAYS[unit.cell][direction]
        if not ahead or not _is_in_play(game, ahead[0][0]):
            game.tell("no-attack.rocket_off_board", ROCKET_OFF_BOARD, unit=unit)
            return None
        flights = _flights(game, unit, direction)
        if not flights:
            game.tell("no-attack.rocket_short", self.rule, unit=unit)
            return None
        options = [_option(flight, strength) for flight in flights.values()]
        if all(flight.over for flight in flights.values()):
            options.append(Pick(MISS, say("choice.rocket_miss")))
        subject = f"rocket.{unit.cell}.{DIRECTIONS[direction]}"
        prompt = say("choice.rocket", army=unit.side, unit=unit)
        answer = game.choose(subject, unit.side, prompt, options, [unit.cell])
        if answer == MISS:
            game.tell("rocket.misses", ROCKET_MISSES, army=unit.side, unit=unit)
        return flights.get(answer)

    def _tell(self, game: Game, unit: Unit, flight: Flight) -> None:
        victim, over = flight.victim, flight.over
        if not over:
            game.tell("rocket.point_blank", ROCKET_PATH, unit=unit, victim=victim)
            return
        event = game.tell("rocket.flies", self.rule, unit=unit, over=over, to=victim.cell)
        if unit.cell in over:
            event.add("rocket.turns_back", ROCKET_TURNS_BACK)
        passed = (game.table.units.get(cell) for cell in over)
        if friends := [each for each in passed if each and each is not unit]:
            event.add("rocket.over_friends", ROCKET_PATH, units=friends)
        if ARMOUR in victim.face.marked:
            key = "rocket.into_armour" if ARMOUR in flight.guards else "rocket.round_armour"
            event.add(key, ROCKET_PATH)


def _option(flight: Flight, strength: int) -> Pick:
    if flight.guards in ([], [ARMOUR]):
        key = "choice.rocket_armoured" if flight.guards else "choice.rocket_hit"
        label = say(key, victim=flight.victim, wounds=strength - len(flight.guards))
    else:
        marks = [say(f"edge.{guard.id}", amount=1) for guard in flight.guards]
        label = say("choice.rocket_guarded", victim=flight.victim, marks=marks)
    return Pick(flight.value, label, [flight.victim.cell])
