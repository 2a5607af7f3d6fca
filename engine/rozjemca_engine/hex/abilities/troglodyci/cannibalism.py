"""Kanibalizm and Skanibalizowanie Wroga: a neighbour is eaten, for a marker of Sytość."""

from rozjemca_engine.hex.abilities.common.actions import ask_at, ask_target, playing, using
from rozjemca_engine.hex.abilities.troglodyci.satiety import (
    GOURMAND,
    SATIETIES,
    Satiety,
    pool,
    satieties_of,
)
from rozjemca_engine.hex.base.asking import bar, require, unit_at
from rozjemca_engine.hex.base.harm.medics import linked_medics
from rozjemca_engine.hex.base.harm.wounds import aim, kill, strike
from rozjemca_engine.hex.state import Ability, Deed, Game, Need, Rank, Unit, cite
from rozjemca_engine.hex.state.blows import Harm
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.events import Event, IllegalActionError, Pick, say

EATING_VICTIM = cite("hex.troglodyci.kanibalizm.ofiara", "interpretation")
EATING_REACH = cite("hex.troglodyci.kanibalizm.zasieg", "base", unconfirmed=True)
EATING_LIMIT = cite("hex.troglodyci.kanibalizm.limit", "interpretation")
EATING_BARRED = cite("hex.troglodyci.kanibalizm.paraliz-i-siec", "base")
EATING_TAKEN_OVER = cite("hex.troglodyci.kanibalizm.przejecie", "base")
EATING_FOILED = cite("hex.troglodyci.skanibalizowanie-wroga.medyk", "base")
EATING_ADRIFT = cite("hex.piraci.dryf.pozarcie", "base")
GOURMAND_NETTED = cite("hex.troglodyci.sztab.siec", "base")
SATIETY_PICK = cite("hex.troglodyci.wybor-sytosci", "base")
SATIETY_SWAP = cite("hex.troglodyci.wymiana-sytosci", "base")
HEART_LOST = cite("hex.troglodyci.serce", "interpretation")

_VICTIM = ask_target("eaten")
_MARKER = Need("as", "option", "satiety", is_optional=True, options=tuple(SATIETIES))


class _Eating(Ability):
    harm: Harm

    def diners(self, game: Game, at: str, victim_cell: str) -> tuple[Unit, Unit]:
        """The eater and its victim, or the action is illegal."""
        eater, victim = unit_at(game, at, self.rule), unit_at(game, victim_cell, self.rule)
        if CANNIBALISM not in eater.tile.traits:
            name = CANNIBALISM.name
            raise IllegalActionError("illegal.lacks", self.rule, unit=eater, ability=name)
        require(game, eater, "use", "illegal.cannot_eat", EATING_BARRED)
        if victim is eater:
            raise IllegalActionError("illegal.eats_itself", CANNIBALISM.rule, unit=eater)
        if victim.is_hq:
            raise IllegalActionError("illegal.eats_hq", EATING_VICTIM)
        if victim.cell not in TOUCHING[eater.cell]:
            raise IllegalActionError("illegal.eats_far", EATING_REACH, unit=eater, victim=victim)
        return eater, victim

    def eat(self, game: Game, eater: Unit, victim: Unit, wanted: str | None) -> None:
        # What may be taken is settled as the eating begins.
        earned = _earned(game, eater, victim, SATIETIES.get(wanted or ""))
        other = EAT_ENEMY if self is CANNIBALISM else CANNIBALISM
        if (eater.side, other) in game.spent:
            game.leave_out("gap.eating_limit")
        if victim.tile.is_vital:
            game.leave_out("gap.eaten_object")
        game.spent.add((eater.side, self))
        event = game.tell(f"eating.{self.id}", self.rule, unit=eater, victim=victim)
        self._remark(game, eater, victim, event.arrow(eater.cell, victim.cell, "melee"))
        netted_hq = _netted_gourmand(game, eater)
        strike(game, aim(self.harm, victim, event, eater))
        if game.table.holds(victim):
            game.report(Rank.SURPRISING, "eating.foiled", EATING_FOILED, unit=eater, victim=victim)
            return
        if netted_hq:
            event.add("eating.hq_netted", GOURMAND_NETTED, hq=netted_hq)
        if game.table.holds(eater):
            _sate(game, eater, victim, earned)

    def _remark(self, game: Game, eater: Unit, victim: Unit, event: Event) -> None:
        if bar(game, eater, "attack"):
            event.add("eating.no_attack", EATING_BARRED)
        if eater.is_taken_over:
            event.add("eating.taken_over", EATING_TAKEN_OVER, army=eater.side)
        if not self.harm.medic_rule and linked_medics(game, victim):
            event.add("eating.no_medic", EATING_VICTIM)


def _netted_gourmand(game: Game, eater: Unit) -> Unit | None:
    hqs = (hq for hq in game.table.bearers(GOURMAND) if hq.cell in TOUCHING[eater.cell])
    return next((hq for hq in hqs if hq.side == eater.side and bar(game, hq, "use")), None)


def _earned(game: Game, eater: Unit, victim: Unit, wanted: Satiety | None) -> list[Satiety]:
    """The markers to pick from."""
    left = pool(game.table, eater, victim)
    is_gourmand = bool(game.table.influence.given(eater, GOURMAND))
    allowed = [marker for marker in left if is_gourmand or not marker.is_greater]
    gap = say("gap.sated_victim") if satieties_of(victim) and allowed != left else None
    if wanted is None:
        if gap:
            game.leave_out(gap.key)
        return allowed
    if wanted not in left:
        raise IllegalActionError("illegal.satiety_gone", SATIETY_PICK, marker=wanted.name)
    if wanted not in allowed:
        rule = GOURMAND_NETTED if _netted_gourmand(game, eater) else GOURMAND.rule
        raise IllegalActionError("illegal.satiety_greater", rule, gap=gap, marker=wanted.name)
    return [wanted]


def _sate(game: Game, eater: Unit, victim: Unit, earned: list[Satiety]) -> None:
    old = satieties_of(eater)
    kept = [marker for marker in eater.markers if marker not in old]
    values: dict[str, object] = {"unit": eater, "victim": victim}
    if earned:
        options = [Pick(each.id, say(f"choice.{each.id}")) for each in earned]
        new = SATIETIES[game.ask(eater, "satiety", "choice.satiety", options)]
        game.table.set_markers(eater, [*kept, new])
        values |= {"marker": new.name, "effect": say(f"satiety.{new.id}")}
        event = game.tell("satiety.gains", new.rule, SATIETY_PICK, **values)
        if new.is_greater:
            event.add("satiety.greater", GOURMAND.rule)
    else:
        game.table.set_markers(eater, kept)
        event = game.tell("satiety.none", SATIETY_PICK, unit=eater)
    game.headline(Rank.NOTABLE, "summary.sated" if earned else "summary.ate", victim, **values)
    if old:
        event.add("satiety.replaces", SATIETY_SWAP, marker=old[0].name)
    if SATIETIES["serce"] in old and game.table.toughness_left(eater) <= 0:
        kill(game, eater, event.add("satiety.heart_lost", HEART_LOST, unit=eater))
        strike(game, [])


class Cannibalism(_Eating):
    id = trait = "cannibalism"
    rule = cite("hex.troglodyci.kanibalizm", "base")
    icon = "M7-5A8.5 8.5 0 1 0 7 5L-1 0z"
    harm = Harm("cause.eating", None, destroys=True, against={"hq": EATING_VICTIM})
    actions = (using(id, ask_at("eater"), _VICTIM, _MARKER),)

    def run(self, game: Game, deed: Deed) -> None:
        eater, victim = self.diners(game, deed.at, deed.targets[0])
        if victim.side != eater.side:
            raise IllegalActionError("illegal.eats_enemy", self.rule, EAT_ENEMY.rule, unit=victim)
        if (eater.side, self) in game.spent:
            cited = [] if (eater, self) in game.spent else [EATING_LIMIT]
            raise IllegalActionError("illegal.eaten_already", self.rule, *cited, army=eater.side)
        game.spent.add((eater, self))
        self.eat(game, eater, victim, deed.keys["as"])


class EatEnemy(_Eating):
    id = instant = "cannibalize-enemy"
    rule = cite("hex.troglodyci.skanibalizowanie-wroga", "base")
    icon = "M4-5A7.5 7.5 0 1 0 4 5L-3 0zM8 0h.2"
    harm = Cannibalism.harm._replace(medic_rule=EATING_FOILED)
    actions = (playing(id, ask_target("eater"), _VICTIM, _MARKER),)

    def run(self, game: Game, deed: Deed) -> None:
        eater, victim = self.diners(game, *deed.targets)
        if victim.side == eater.side:
            raise IllegalActionError("illegal.eats_friend", self.rule, unit=victim)
        if victim.tile.floats:
            raise IllegalActionError("illegal.eats_adrift", EATING_ADRIFT, unit=victim)
        require(game, victim, "be-targeted", "illegal.cannot_be_targeted", self.rule)
        self.eat(game, eater, victim, deed.keys["as"])


CANNIBALISM, EAT_ENEMY = Cannibalism(), EatEnemy()
