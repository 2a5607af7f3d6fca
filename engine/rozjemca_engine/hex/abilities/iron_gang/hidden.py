"""Cechy Ukryte: abilities that work only when a Rozkaz or the Szef pays for them."""

from rozjemca_engine.hex.abilities.common.actions import ask_at, using
from rozjemca_engine.hex.base.asking import user
from rozjemca_engine.hex.state import Ability, Action, Deed, Game, Need, Unit, cite
from rozjemca_engine.hex.state.events import IllegalActionError

HIDDEN = cite("hex.iron-gang.cechy-ukryte", "base")


class Order(Ability):
    """It has no action of its own: each hidden feature's action names it in `as`."""

    id = instant = "activate-hidden"
    rule = cite("hex.iron-gang.rozkaz", "base")
    icon = "M0-9V3M0 8v.2M-8-6-5-2M8-6 5-2"


class Boss(Ability):
    id = link = "activate_hidden"
    rule = cite("hex.iron-gang.szef", "base")
    icon = "M-8 6V-6L-4 0 0-7 4 0 8-6V6z"


BOSS = Boss()


def hidden_action(ability: str, *needs: Need) -> Action:
    payment = Need("as", "option", "activated_by", True, ("rozkaz", "szef"))
    return using(ability, ask_at("which_unit"), *needs, payment)


def activate(game: Game, deed: Deed) -> Unit:
    """Pay for a hidden feature, and give the unit that uses it."""
    unit, name = user(game, deed), deed.ability.name
    if deed.keys["as"] != "szef":
        game.tell("hidden.by_order", HIDDEN, Order.rule, army=unit.side, unit=unit, ability=name)
        return unit
    bosses = game.table.influence.givers(unit, BOSS)
    if not (boss := next((each for each in bosses if (each, BOSS) not in game.spent), None)):
        raise IllegalActionError("illegal.boss_spent" if bosses else "illegal.no_boss", BOSS.rule)
    game.spent.add((boss, BOSS))
    game.tell("hidden.by_boss", HIDDEN, BOSS.rule, boss=boss, unit=unit, ability=name)
    return unit
