"""Before the first phase: venom, explosive charges and Ruchome piaski, all at one instant."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.board import NEIGHBOURS, opposite
from rozjemca_engine.hex.events import Event, words
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.harm.hits import Harm, Hit, aim
from rozjemca_engine.hex.harm.medics import linked_medics
from rozjemca_engine.hex.harm.wounds import kill, strike
from rozjemca_engine.hex.summary import Rank
from rozjemca_engine.hex.terms import MEDPACK, PARALYSIS, QUICKSAND, RABIES, VENOM
from rozjemca_engine.hex.unit import Unit

_VENOM = Harm("cause.venom", medic_rule=rules.MEDIC_WIDER)
_QUICKSAND = Harm(
    "cause.quicksand", destroys=True, spares_hq_by=rules.QUICKSAND, medic_rule=rules.MEDIC_WIDER
)
_CHARGE = Harm(
    "cause.charge",
    destroys=True,
    spares_hq_by=rules.CHARGE_HQ,
    object_rule=rules.CHARGE_OBJECT,
    medic_rule=rules.CHARGE_MEDIC,
)


def open_battle(game: Game) -> list[Unit]:
    """Returns the units whose charges a net kept from going off."""
    table = game.table
    game.log.enter(words("heading.opening"))
    units = list(table.active.values())
    venom = [hit for unit in units if unit.markers for hit in _venom(game, unit)]
    drones = [unit for unit in units if unit.face.charges]
    charges = [hit for drone in drones for hit in _charge(game, drone)]
    if len(table.dying) > 1:
        game.log.tell("charge.together", rules.CHARGE_TOGETHER, drones=list(table.dying))
    sands = [hit for cell in sorted(table.foundations) for hit in _quicksand(game, cell)]
    if venom and (table.dying or sands):
        game.log.tell("battle.one_instant", rules.BATTLE_OPENING)
    netted = [drone for drone in drones if table.influence.is_netted(drone)]
    if venom or sands or table.dying:
        strike(game, [*venom, *charges, *sands])
    return netted


def tell_late_charges(game: Game, netted: list[Unit]) -> None:
    """Say of each unit in `netted` that is now free that its moment has passed, and drop it."""
    table = game.table
    for drone in [unit for unit in netted if not table.influence.is_netted(unit)]:
        netted.remove(drone)
        if table.holds(drone):
            event = game.log.tell("charge.too_late", rules.CHARGE_NETTED, drone=drone)
            if victims := [victim for _, victim in _victims(game, drone)]:
                event.add("charge.victim_spared", victims=victims)


def _venom(game: Game, unit: Unit) -> list[Hit]:
    return [
        Hit(_VENOM, unit, game.log.tell("venom.wounds", rules.VENOM, unit=unit))
        for _ in range(unit.markers.count(VENOM))
    ]


def _victims(game: Game, drone: Unit) -> list[tuple[int, Unit]]:
    around = NEIGHBOURS[drone.cell]
    return [
        (direction, victim)
        for direction in drone.face.charges
        if (victim := game.table.active.get(around[direction] or ""))
        if victim.side != drone.side or RABIES in drone.markers
    ]


def _charge(game: Game, drone: Unit) -> list[Hit]:
    victims = _victims(game, drone)
    if dud := _why_dud(game, drone, bool(victims)):
        key, headline, rule = dud
        game.log.tell(key, rule, drone=drone).add_takeover(drone)
        game.summary.headline(Rank.SURPRISING if victims else Rank.NOTABLE, headline, drone=drone)
        return []
    hits = []
    for direction, victim in victims:
        event = game.log.tell("charge.explodes", rules.CHARGE, drone=drone, victim=victim)
        event.arrow(drone.cell, victim.cell, "blast").add_takeover(victim)
        kill(game, drone, event)
        game.log.look_again(event)
        _tell_circumstances(game, drone, victim, event)
        hits += aim(_CHARGE, victim, event, drone)
        if victim.tile.kind == "hq" and linked_medics(game, victim):
            event.add("charge.medic_not_spent", rules.CHARGE_HQ, rules.MEDIC)
        if victim.tile.kind != "hq" and victim.face.edges[opposite(direction)].armor:
            event.add("charge.through_armour", rules.CHARGE_ARMOUR)
        key = "summary.charge_on_hq" if victim.tile.kind == "hq" else "summary.charge"
        game.summary.headline(Rank.SURPRISING, key, drone=drone, victim=victim)
    return hits


def _why_dud(game: Game, drone: Unit, has_victim: bool) -> tuple[str, str, str] | None:
    """The step, the headline and the rule for a charge that does not go off."""
    table = game.table
    if table.influence.is_netted(drone):
        return "charge.netted", "summary.charge_netted", rules.CHARGE_NETTED
    if has_victim:
        if PARALYSIS in drone.markers:
            return "charge.paralysed", "charge.paralysed", rules.CHARGE_PARALYSED
        return None
    aimed_at = [NEIGHBOURS[drone.cell][direction] for direction in drone.face.charges]
    if table.sandstorm in aimed_at and table.sandstorm in table.units:
        return "charge.victim_covered", "charge.victim_covered", rules.CHARGE_SANDSTORM
    if any(cell in table.foundations and cell not in table.units for cell in aimed_at):
        return "charge.only_foundation", "charge.only_foundation", rules.CHARGE_FOUNDATION
    return "charge.no_victim", "charge.no_victim", rules.CHARGE_NO_VICTIM


def _tell_circumstances(game: Game, drone: Unit, victim: Unit, event: Event) -> None:
    if drone.is_taken_over:
        event.add("charge.taken_over", rules.CHARGE_TAKEN, drone=drone)
    if victim.side == drone.side:
        event.add("charge.rabid", rules.CHARGE_RABID)
    if MEDPACK in drone.markers or linked_medics(game, drone):
        event.add("charge.no_rescue", rules.CHARGE_SELF, drone=drone)


def _quicksand(game: Game, cell: str) -> list[Hit]:
    table = game.table
    foundation, unit = table.foundations[cell], table.active.get(cell)
    if foundation.kind != QUICKSAND or unit is None:
        return []
    if unit.side == foundation.army:
        game.log.tell("quicksand.own_unit", rules.QUICKSAND, unit=unit)
        return []
    del table.foundations[cell]
    if unit.tile.kind == "hq":
        game.log.tell("quicksand.under_hq", rules.QUICKSAND, unit=unit)
        game.summary.headline(Rank.NOTABLE, "quicksand.under_hq", unit=unit)
        return []
    event = game.log.tell("quicksand.swallows", rules.QUICKSAND, unit=unit)
    if linked_medics(game, unit):
        event.add("quicksand.goes_anyway", rules.QUICKSAND_DETAILS)
    game.summary.headline(Rank.NOTABLE, "quicksand.swallows", unit=unit)
    return aim(_QUICKSAND, unit, event)
