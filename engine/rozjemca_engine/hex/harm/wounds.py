"""Lands the hits of one instant, and takes the dead off the board together."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.events import Event
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.harm import medics
from rozjemca_engine.hex.harm.hits import Hit
from rozjemca_engine.hex.terms import MEDPACK
from rozjemca_engine.hex.unit import Unit


def strike(game: Game, hits: list[Hit]) -> None:
    table = game.table
    has_medics = any(unit.tile.is_medic for unit in table.units.values())
    rescues = medics.assign(game, hits) if has_medics else {}
    payers = {rescue.payer for rescue in rescues.values()}
    for hit in hits:
        if rescue := rescues.get(hit):
            medics.tell_rescue(game, rescue, hits)
            game.summary.saved.append(hit.victim)
            kill(game, rescue.payer, hit.event)
        else:
            if has_medics and hit.harm.medic_rule and hit.victim not in table.dying:
                medics.tell_no_rescue(game, hit, payers)
            _land(game, hit)
        game.log.look_again(hit.event)
    for unit in table.dying:
        table.remove(unit)
    table.dying.clear()


def kill(game: Game, unit: Unit, event: Event) -> None:
    """`unit` leaves with the rest of the dead, when `strike` ends this instant."""
    if unit in game.table.dying:
        return
    game.table.dying.append(unit)
    game.summary.dead.append(unit)
    event.removed.append(unit.cell)
    if unit.tile.is_vital:
        game.fallen.append(unit)


def _land(game: Game, hit: Hit) -> None:
    victim, event = hit.victim, hit.event
    if victim in game.table.dying:
        event.add("harm.already_dying", victim=victim)
    elif hit.destroys:
        tough = victim.toughness_left > 1
        event.add("harm.destroyed_though_tough" if tough else "harm.destroyed", victim=victim)
        if MEDPACK in victim.markers:
            event.add("harm.medpack_useless", rules.MEDPACK_DESTRUCTION)
        kill(game, victim, event)
    elif wounds := hit.wounds - _soak(game, hit):
        _wound(game, victim, wounds, event)


def _soak(game: Game, hit: Hit) -> int:
    """Take off one Medpack for each wound, and say how many."""
    medpacks = hit.victim.markers.count(MEDPACK)
    soaked = min(medpacks, hit.wounds)
    if soaked:
        for _ in range(soaked):
            hit.victim.markers.remove(MEDPACK)
        hit.event.add("harm.soaked", rules.MEDPACK_WOUND, victim=hit.victim, wounds=soaked)
        game.summary.shielded.append(hit.victim)
        if medpacks > 1:
            hit.event.add("harm.medpacks_stack", rules.MEDPACK_STACK, left=medpacks - soaked)
    return soaked


def _wound(game: Game, victim: Unit, wounds: int, event: Event) -> None:
    left = victim.toughness_left
    if victim.tile.is_vital:
        rule = rules.HQ if victim.tile.kind == "hq" else rules.OBJECT
        key = "harm.vital_falls" if wounds >= left else "harm.vital_wounded"
        event.add(key, rule, victim=victim, wounds=wounds, before=left, after=left - wounds)
    elif wounds < left:
        total, fatal = victim.wounds + wounds, victim.tile.hit_points
        key = "harm.wounded_again" if victim.wounds else "harm.wounded"
        event.add(key, rules.TOUGHNESS, victim=victim, wounds=wounds, total=total, fatal=fatal)
    elif victim.wounds:
        total = victim.wounds + wounds
        event.add("harm.killed_at_last", rules.TOUGHNESS, victim=victim, wounds=wounds, total=total)
        if _bears_wounds_of_an_earlier_battle(game, victim):
            event.add("harm.old_wounds", rules.OLD_WOUNDS)
    else:
        event.add("harm.killed", victim=victim, wounds=wounds)
    if wounds >= left:
        kill(game, victim, event)
        return
    victim.wounds += wounds
    game.summary.wounds[victim] = game.summary.wounds.get(victim, 0) + wounds
    if game.in_battle and victim.first_wounded_in is None:
        victim.first_wounded_in = game.battles_begun


def _bears_wounds_of_an_earlier_battle(game: Game, unit: Unit) -> bool:
    current = game.battles_begun if game.in_battle else None
    return unit.first_wounded_in not in (None, current)
