"""Akcja: one edge of an Object attacks outside a Battle, or heals."""

from rozjemca_engine.hex.abilities.common.actions import ask_target
from rozjemca_engine.hex.abilities.dancer.dance import object_at
from rozjemca_engine.hex.abilities.posterunek.scoper import SCOPER
from rozjemca_engine.hex.abilities.smart.terror import TERROR
from rozjemca_engine.hex.base.asking import require
from rozjemca_engine.hex.base.battle.attacks import aimed, declare
from rozjemca_engine.hex.base.harm.wounds import strike
from rozjemca_engine.hex.state import Ability, Action, Deed, Game, Need, Rank, Shape, Unit, cite
from rozjemca_engine.hex.state.events import IllegalActionError
from rozjemca_engine.hex.state.influence import reached_by

ACTION_RULE = cite("hex.dancer.akcja", "base")
ACTION_ATTACK = cite("hex.dancer.akcja.atak", "interpretation")
ACTION_BARRED = cite("hex.dancer.akcja.siec", "interpretation")
HEALING_DETAILS = cite("hex.dancer.obiekty.leczenie.szczegoly", "interpretation")
HEALING_SCOPER = cite("hex.dancer.obiekty.leczenie.skoper", "base")


class Healing(Ability):
    id, trait, link = "heal", "healing", "heal"
    rule = cite("hex.dancer.obiekty.leczenie", "base")
    amount = "count"
    shape = Shape("M0 6C-11-2-4-9 0-3 4-9 11-2 0 6z", "#ffb3b8", 13)


HEALING = Healing()


def _actor(game: Game, deed: Deed) -> Unit:
    unit = object_at(game, deed.targets[0], ACTION_RULE)
    TERROR.forbid(game, unit.tile.army, "illegal.terror_action")
    if unit.is_taken_over:
        raise IllegalActionError("illegal.action_taken", ACTION_BARRED, unit=unit, army=unit.side)
    require(game, unit, "use", "illegal.no_action", ACTION_BARRED)
    return unit


def _attack(game: Game, deed: Deed) -> None:
    unit = _actor(game, deed)
    require(game, unit, "attack", "illegal.no_action_attack", ACTION_BARRED)
    values = {"unit": unit, "facing": deed.facing}
    if not (arms := [arm for arm in unit.face.arms if arm[0] == deed.facing]):
        raise IllegalActionError("illegal.edge_unarmed", ACTION_BARRED, gap=None, **values)
    event = game.report(Rank.ROUTINE, "action.attacks", ACTION_RULE, **values)
    if attacks := aimed(game, unit, arms):
        event.add("action.ordinary", ACTION_ATTACK)
        strike(game, declare(game, attacks))
    else:
        game.report(Rank.ROUTINE, "action.no_target", ACTION_ATTACK, **values)


def _heal(game: Game, deed: Deed) -> None:
    healer, patient = _actor(game, deed), object_at(game, deed.targets[-1], HEALING.rule)
    amount = _healing_power(game, healer, patient)
    if capture := game.table.influence.captured.get(healer):
        rule = HEALING_SCOPER if capture.rule == SCOPER.rule else capture.rule
        raise IllegalActionError("illegal.healing_blocked", rule, unit=healer, captor=capture.by)
    if patient.side != healer.side:
        raise IllegalActionError("illegal.healing_enemy", HEALING_DETAILS, unit=patient)
    healed, before = min(amount, patient.wounds), game.table.toughness_left(patient)
    patient.wounds -= healed
    if not healed:
        game.report(Rank.ROUTINE, "heal.unhurt", HEALING.rule, HEALING_DETAILS, unit=patient)
        return
    key = "heal.itself" if healer is patient else "heal.other"
    values = {"healer": healer, "unit": patient, "before": before, "after": before + healed}
    event = game.report(Rank.ROUTINE, key, HEALING.rule, ACTION_RULE, wounds=healed, **values)
    if healer is not patient:
        event.arrow(healer.cell, patient.cell, "medic")


def _healing_power(game: Game, healer: Unit, patient: Unit) -> int:
    if HEALING not in healer.tile.effects:
        raise IllegalActionError("illegal.no_healer", HEALING.rule, unit=healer)
    if patient is healer:
        return max(marks.get(HEALING, 0) for marks in (healer.tile.module, *healer.tile.links))
    for unit, link in reached_by(healer, game.table.units):
        if unit is patient and HEALING in link.printed:
            return link.printed[HEALING]
    raise IllegalActionError("illegal.healing_edge", HEALING.rule, unit=patient, healer=healer)


class DancerAction(Ability):
    id = instant = "action"
    rule = ACTION_RULE
    icon = "M-4-7 7 0-4 7z"
    actions = (
        Action(
            "action",
            {"do": "play", "as": "attack"},
            (ask_target("which_object"), Need("facing", "facing", "attack_way", turns="nothing")),
            _attack,
        ),
        Action(
            "action-heal",
            {"do": "play", "as": "heal"},
            (ask_target("healer"), ask_target("patient", is_optional=True)),
            _heal,
        ),
    )
