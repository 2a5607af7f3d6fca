"""Medics: which hits they take, and why one that is linked does not help."""

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.base.harm.triage import Plan, Rescue, Triage, medics_of
from rozjemca_engine.hex.base.marks import MEDIC
from rozjemca_engine.hex.state import Game, Unit
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.events import Pick, say
from rozjemca_engine.hex.state.holds import reachable
from rozjemca_engine.hex.state.influence import Influence, reached_by
from rozjemca_engine.phrases import Phrase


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
        plans = Triage(medics, concerned, lost, influence, game.spend).plans()
        plan = plans[0] if len(plans) == 1 else _ask(game, medics, plans)
        rescues.update({rescue.hit: rescue for rescue in plan})
    return rescues


def _groups(hits: list[Hit], influence: Influence) -> list[list[Unit]]:
    """The Medics concerned, in groups that decide apart: by army, and captured ones last."""
    partners: dict[Unit, set[Unit]] = {}
    waiting = [medics_of(hit.victim, influence) for hit in hits]
    for together in waiting:
        for medic in together:
            if medic not in partners and medic not in influence.captured:
                waiting.append([medic, *medics_of(medic, influence)])
            partners.setdefault(medic, set()).update(together)
    groups = {frozenset(reachable(medic, partners)) for medic in partners}
    return sorted(
        (sorted(group, key=lambda medic: medic.cell) for group in groups),
        key=lambda group: (
            any(medic in influence.captured for medic in group),
            influence.side_served_by(group[0]),
            group[0].cell,
        ),
    )


def _ask(game: Game, medics: list[Unit], plans: list[Plan]) -> Plan:
    by_value = {",".join(sorted(map(_value, plan))): plan for plan in plans}
    options = [
        Pick(value, say("choice.medic_plan", rescues=[*map(_label, plan)]), _cells(plan))
        for value, plan in by_value.items()
    ]
    side = game.table.influence.side_served_by(medics[0])
    cells = [medic.cell for medic in medics]
    prompt = say("choice.medic", army=side, medics=medics)
    plan = by_value[game.choose(f"medic.{'-'.join(cells)}", side, prompt, options, cells)]
    plan[0].hit.event.add("medic.chosen", rules.MEDIC_CHOICE, army=side)
    return plan


def option_of(rescue: Rescue) -> Pick:
    return Pick(_value(rescue), _label(rescue), _cells((rescue,)))


def _value(rescue: Rescue) -> str:
    hit = rescue.hit
    origin = hit.source.cell if hit.source else hit.harm.cause.partition(".")[2]
    return f"{rescue.payer.cell}:{origin}-{hit.victim.cell}"


def _cells(plan: Plan) -> list[str]:
    units = (unit for each in plan for unit in (each.hit.source, each.hit.victim, each.payer))
    return list(dict.fromkeys(unit.cell for unit in units if unit))


def cause_of(hit: Hit) -> Phrase:
    return say(hit.harm.cause, source=hit.source, wounds=hit.wounds)


def _label(rescue: Rescue) -> Phrase:
    hit = rescue.hit
    return say("choice.medic_option", payer=rescue.payer, victim=hit.victim, cause=cause_of(hit))


def tell_rescue(game: Game, rescue: Rescue, hits: list[Hit]) -> None:
    hit, medic, victim, table = rescue.hit, rescue.medic, rescue.hit.victim, game.table
    event = hit.event.arrow(medic.cell, victim.cell, "medic")
    key = "medic.takes" if rescue.payer is medic else "medic.takes_and_stays"
    cited = (hit.harm.medic_rule or rules.MEDIC, rules.MEDIC)
    event.add(key, *cited, medic=medic, victim=victim, cause=cause_of(hit))
    if rescue.payer is not medic:
        event.add("medic.relieved", rules.MEDIC_CHAIN, medic=medic, payer=rescue.payer)
    if capture := table.influence.captured.get(medic):
        event.add("medic.captured_helps", capture.rule, medic=medic, captor=capture.by)
    if sum(other not in table.dying for other in medics_of(victim, table.influence)) > 1:
        event.add("medic.one_of_several", rules.MEDIC_TWO)
    if hit.harm.has_many_victims and sum(other.source is hit.source for other in hits) > 1:
        event.add("medic.one_victim", rules.MEDIC_HIT_BY_HIT)
    if hit.harm.medic_rule == rules.MEDIC_WIDER or (hit.source and hit.source.side == victim.side):
        event.add("medic.wider", rules.MEDIC_WIDER)
    for ability in table.hooks.on_rescue:
        ability.on_rescue(game, hit)
    if not (hit.destroys or victim.tile.is_vital) and hit.wounds < table.toughness_left(victim):
        event.add("medic.compulsory", rules.MEDIC_COMPULSORY)


def tell_no_rescue(game: Game, hit: Hit, payers: set[Unit]) -> None:
    """Say why each of the victim's own Medics that is linked to it lets the hit land."""
    for medic in linked_medics(game, hit.victim):
        if found := bar(game, medic, "protect"):
            hit.event.add("medic.barred", *found.rules, medic=medic, why=found.why)
        elif capture := game.table.influence.captured.get(medic):
            key = "medic.captured" if capture.side else "medic.switched_off"
            hit.event.add(key, capture.rule, medic=medic, captor=capture.by)
        elif medic in payers:
            hit.event.add("medic.spent", rules.MEDIC, medic=medic)
        elif hit.victim not in payers:
            hit.event.add("medic.killed", rules.MEDIC_KILLED, medic=medic)


def linked_medics(game: Game, unit: Unit) -> list[Unit]:
    """The Medics of its side that are linked to `unit`, working or not."""
    working = medics_of(unit, game.table.influence)
    return [
        medic
        for medic in game.table.units.values()
        if MEDIC in medic.tile.effects and medic.side == unit.side and medic is not unit
        if medic in working
        or any(MEDIC in link.printed for _, link in reached_by(medic, {unit.cell: unit}))
    ]
