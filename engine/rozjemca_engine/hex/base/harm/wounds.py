"""Lands the hits of one instant, and takes the dead off the board together."""

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.harm.medics import assign, tell_no_rescue, tell_rescue
from rozjemca_engine.hex.base.marks import MEDIC
from rozjemca_engine.hex.state import Game, Unit
from rozjemca_engine.hex.state.blows import Harm, Hit
from rozjemca_engine.hex.state.events import Event
from rozjemca_engine.hex.state.influence import reached_by


def aim(harm: Harm, victim: Unit, event: Event, source: Unit | None = None) -> list[Hit]:
    """The hit that `harm` deals to `victim`, if any."""
    if victim.is_hq and "hq" in harm.against:
        event.add("harm.spares_hq", harm.against["hq"], victim=victim)
        return []
    return [Hit(harm, victim, event, source, destroys=harm.destroys)]


def strike(game: Game, hits: list[Hit]) -> None:
    # Hooks change the list, and the caller keeps its own.
    table, hits = game.table, [*hits]
    while hits:
        for ability in table.hooks.on_hit:
            ability.on_hit(game, hits)
        for ability in table.hooks.before_medics:
            ability.before_medics(game, hits)
        landed = _land_all(game, hits)
        hits = []
        for ability in table.hooks.on_wounds:
            hits += ability.on_wounds(game, landed) or ()
    dead, table.dying = table.dying, []
    for unit in dead:
        table.remove(unit)
    for ability in table.hooks.on_death:
        for unit in dead:
            ability.on_death(game, unit)


def kill(game: Game, unit: Unit, event: Event) -> None:
    """`unit` leaves with the rest of the dead, when `strike` ends this instant."""
    if unit in game.table.dying:
        return
    game.table.dying.append(unit)
    game.tally.dead.append(unit)
    event.removed.append(unit.cell)
    if unit.tile.is_vital:
        game.fallen.append(unit)


def _land_all(game: Game, hits: list[Hit]) -> list[Hit]:
    """Returns those that no Medic took."""
    has_medics = _meets_medics(game, hits)
    rescues = assign(game, hits) if has_medics else {}
    for hit in hits:
        if hit in rescues:
            tell_rescue(game, rescues[hit], hits)
            game.tally.saved.append(hit.victim)
            kill(game, rescues[hit].payer, hit.event)
        elif hit.victim in game.table.dying:
            hit.event.add("harm.already_dying", victim=hit.victim)
        else:
            if has_medics and hit.harm.medic_rule:
                tell_no_rescue(game, hit, {rescue.payer for rescue in rescues.values()})
            _land(game, hit)
        if game.look:
            game.look_again(hit.event)
    return [hit for hit in hits if hit not in rescues] if rescues else hits


def _meets_medics(game: Game, hits: list[Hit]) -> bool:
    """Whether a Medic reaches any victim, working or not."""
    if game.table.hooks.grants:
        return True
    for unit in game.table.units.values():
        if MEDIC in unit.tile.effects and reached_by(
            unit, {hit.victim.cell: hit.victim for hit in hits}
        ):
            return True
    return False


def _land(game: Game, hit: Hit) -> None:
    victim, wounds = hit.victim, 0 if hit.destroys else hit.wounds
    for ability in game.table.hooks.absorbs:
        wounds -= ability.absorbs(game, hit, wounds)
    if hit.destroys:
        tough = game.table.toughness_left(victim) > 1
        hit.event.add("harm.destroyed_though_tough" if tough else "harm.destroyed", victim=victim)
        kill(game, victim, hit.event)
    elif wounds:
        wound(game, victim, wounds, hit.event)


def wound(game: Game, victim: Unit, wounds: int, event: Event) -> None:
    """Past all Medics and markers. Call it directly only for a cost, and then call `strike`."""
    left, total = game.table.toughness_left(victim), victim.wounds + wounds
    if nature := victim.tile.nature:
        key = "harm.vital_falls" if wounds >= left else "harm.vital_wounded"
        event.add(key, nature.rule, victim=victim, wounds=wounds, before=left, after=left - wounds)
    elif wounds < left:
        key = "harm.wounded_again" if victim.wounds else "harm.wounded"
        fatal = victim.wounds + left
        event.add(key, rules.TOUGHNESS, victim=victim, wounds=wounds, total=total, fatal=fatal)
    elif victim.wounds:
        event.add("harm.killed_at_last", rules.TOUGHNESS, victim=victim, wounds=wounds, total=total)
        if victim.first_wounded_in not in (None, game.battles_begun if game.in_battle else None):
            event.add("harm.old_wounds", rules.OLD_WOUNDS)
    else:
        event.add("harm.killed", victim=victim, wounds=wounds)
    if wounds >= left:
        kill(game, victim, event)
        return
    victim.wounds = total
    game.tally.wounds[victim] = game.tally.wounds.get(victim, 0) + wounds
    if game.in_battle and victim.first_wounded_in is None:
        victim.first_wounded_in = game.battles_begun
