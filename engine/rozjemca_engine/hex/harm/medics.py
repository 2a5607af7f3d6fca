"""Medics: which hits they take, and why one that is linked does not help."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.events import words
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.harm.hits import Hit
from rozjemca_engine.hex.harm.triage import Plan, Rescue, Triage, medics_of
from rozjemca_engine.hex.holds import reachable
from rozjemca_engine.hex.influence import Influence, reached_by
from rozjemca_engine.hex.ruling import Option
from rozjemca_engine.hex.terms import MEDPACK
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import army_name


def assign(game: Game, hits: list[Hit]) -> dict[Hit, Rescue]:
    """The hits that Medics take. Their player is asked wherever the ending depends on it."""
    influence = game.table.influence
    rescues: dict[Hit, Rescue] = {}
    for medics in _groups(hits, influence):
        concerned = [
            hit
            for hit in hits
            if hit not in rescues
            if hit.victim in medics or any(m in medics for m in medics_of(hit.victim, influence))
        ]
        lost = {*game.table.dying, *(rescue.payer for rescue in rescues.values())}
        plans = Triage(medics, concerned, lost, influence, game.log.spend).plans()
        plan = plans[0] if len(plans) == 1 else _ask(game, medics, plans)
        rescues.update({rescue.hit: rescue for rescue in plan})
    return rescues


def _groups(hits: list[Hit], influence: Influence) -> list[list[Unit]]:
    """The Medics concerned, in groups that decide apart: by army, and captured ones last."""
    partners: dict[Unit, set[Unit]] = {}
    waiting = [medics_of(hit.victim, influence) for hit in hits]
    for together in waiting:
        for medic in together:
            if medic not in partners and medic not in influence.captors:
                waiting.append([medic, *medics_of(medic, influence)])
            partners.setdefault(medic, set()).update(together)
    groups = {frozenset(reachable(medic, partners)) for medic in partners}
    return sorted(
        (sorted(group, key=lambda medic: medic.cell) for group in groups),
        key=lambda group: (
            any(medic in influence.captors for medic in group),
            influence.side_served_by(group[0]),
            group[0].cell,
        ),
    )


def _ask(game: Game, medics: list[Unit], plans: list[Plan]) -> Plan:
    by_value = {_value(plan): plan for plan in plans}
    options = [
        Option(
            value=value,
            label="; ".join(map(_label, plan)),
            cells=list(dict.fromkeys(cell for rescue in plan for cell in _cells(rescue))),
        )
        for value, plan in by_value.items()
    ]
    side = game.table.influence.side_served_by(medics[0])
    cells = [medic.cell for medic in medics]
    prompt = words("choice.medic", army=army_name(side), medics=medics)
    plan = by_value[game.chooser.choose(f"medic.{'-'.join(cells)}", side, prompt, options, cells)]
    plan[0].hit.event.add("medic.chosen", rules.MEDIC_CHOICE, army=army_name(side))
    return plan


def _value(plan: Plan) -> str:
    return ",".join(sorted(f"{r.payer.cell}:{r.hit.origin}-{r.hit.victim.cell}" for r in plan))


def _cells(rescue: Rescue) -> list[str]:
    return [unit.cell for unit in (rescue.hit.source, rescue.hit.victim, rescue.payer) if unit]


def _label(rescue: Rescue) -> str:
    hit = rescue.hit
    cause = words(hit.harm.cause, source=hit.source, wounds=hit.wounds)
    return words("choice.medic_option", payer=rescue.payer, victim=hit.victim, cause=cause)


def tell_rescue(game: Game, rescue: Rescue, hits: list[Hit]) -> None:
    hit, medic, victim = rescue.hit, rescue.medic, rescue.hit.victim
    influence = game.table.influence
    cause = words(hit.harm.cause, source=hit.source, wounds=hit.wounds)
    cited = (hit.harm.medic_rule or rules.MEDIC, rules.MEDIC)
    event = hit.event.arrow(medic.cell, victim.cell, "medic")
    if rescue.payer is medic:
        event.add("medic.takes", *cited, medic=medic, victim=victim, cause=cause)
    else:
        event.add("medic.takes_and_stays", *cited, medic=medic, victim=victim, cause=cause)
        event.add("medic.relieved", rules.MEDIC_CHAIN, medic=medic, payer=rescue.payer)
    if scoper := influence.captors.get(medic):
        event.add("medic.captured_helps", rules.SCOPER, medic=medic, scoper=scoper)
    if sum(other not in game.table.dying for other in medics_of(victim, influence)) > 1:
        event.add("medic.one_of_several", rules.MEDIC_TWO)
    if influence.is_netted(victim):
        event.add("medic.netted_patient", rules.MEDIC_NETTED_PATIENT)
    if hit.harm.has_many_victims and sum(other.source is hit.source for other in hits) > 1:
        event.add("medic.one_victim", rules.MEDIC_HIT_BY_HIT)
    if hit.harm.medic_rule == rules.MEDIC_WIDER or (hit.source and hit.source.side == victim.side):
        event.add("medic.wider", rules.MEDIC_WIDER)
    if MEDPACK in victim.markers:
        event.add("medic.before_medpack", rules.MEDPACK_MEDIC)
    elif not (hit.destroys or victim.tile.is_vital) and hit.wounds < victim.toughness_left:
        event.add("medic.compulsory", rules.MEDIC_COMPULSORY)


def tell_no_rescue(game: Game, hit: Hit, payers: set[Unit]) -> None:
    """Say why each of the victim's own Medics that is linked to it lets the hit land."""
    table = game.table
    for medic in linked_medics(game, hit.victim):
        if medic.cell == table.sandstorm:
            hit.event.add("medic.covered", rules.SANDSTORM, medic=medic)
        elif table.influence.is_netted(medic):
            hit.event.add("medic.netted", rules.MEDIC_NETTED, medic=medic)
        elif scoper := table.influence.captors.get(medic):
            hit.event.add("medic.captured", rules.SCOPER, medic=medic, scoper=scoper)
        elif medic in payers:
            hit.event.add("medic.spent", rules.MEDIC, medic=medic)
        elif hit.victim not in payers:
            hit.event.add("medic.killed", rules.MEDIC_KILLED, medic=medic)


def linked_medics(game: Game, unit: Unit) -> list[Unit]:
    """The Medics of its side that are linked to `unit`, working or not."""
    return [
        medic
        for medic in game.table.units.values()
        if medic.tile.is_medic and medic.side == unit.side and medic is not unit
        if any(effects.medic for _, effects in reached_by(medic, {unit.cell: unit}))
    ]
