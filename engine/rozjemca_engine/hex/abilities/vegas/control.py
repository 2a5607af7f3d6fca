"""Who holds whom, when nets, Skopers and takeovers all depend on one another."""

from collections.abc import Mapping
from typing import NamedTuple

from rozjemca_engine.hex.base.ending import leader
from rozjemca_engine.hex.state import Ability, Game, Unit
from rozjemca_engine.hex.state.holds import Aim
from rozjemca_engine.hex.state.influence import Influence


class Grip(NamedTuple):
    """The side that has a taken unit, and the units that hold it for that side."""

    side: str
    takers: list[Unit]


def contacts(edge: Ability, units: Mapping[str, Unit]) -> list[Aim]:
    """Each taker, with the unit at its edge."""
    return [
        (taker, units[cell])
        for taker in units.values()
        if edge in taker.face.marked
        for cell in taker.pointed_at(edge)
        if cell in units
    ]


def claims(edge: Ability, influence: Influence) -> dict[Unit, dict[str, list[Unit]]]:
    """For each unit but an HQ, the working takers that point at it, by the side that they serve."""
    touching = contacts(edge, influence.units)
    found: dict[Unit, dict[str, list[Unit]]] = {}
    for taker, unit in touching:
        # Of two takers face to face, the one that has been taken cannot take its captor back.
        is_captive = (unit, taker) in touching and influence.side_of(taker) != taker.tile.army
        side = influence.side_served_by(taker)
        if side and not (unit.is_hq or is_captive or influence.is_disabled(taker)):
            found.setdefault(unit, {}).setdefault(side, []).append(taker)
    return found


def settle_grips(edge: Ability, game: Game, tracked: list[Unit]) -> dict[Unit, Grip]:
    """From every unit on its own side, until nets and takeovers agree."""
    tried = [{unit: unit.tile.army for unit in tracked}]
    while True:
        game.spend(1)
        grips = {}
        for unit, by_side in claims(edge, Influence(game.table, tried[-1])).items():
            # Opposed takeovers cancel one for one.
            side = leader({side: len(takers) for side, takers in by_side.items()})
            if unit in tracked and side and side != unit.tile.army:
                grips[unit] = Grip(side, by_side[side])
        sides = tried[0] | {unit: grip.side for unit, grip in grips.items()}
        if sides in tried:
            if sides != tried[-1]:
                game.leave_out("gap.takeover_circle")
            return grips
        tried.append(sides)
