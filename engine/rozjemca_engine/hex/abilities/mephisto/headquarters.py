"""Mephisto's HQ: it wounds HQs, nets only slow it, it turns any unit, and Paszcza arms it."""

from rozjemca_engine.hex.abilities.common.actions import FACING, ask_at, ask_target, using
from rozjemca_engine.hex.abilities.common.net import net_markers
from rozjemca_engine.hex.abilities.common.traits import TURN_ICON
from rozjemca_engine.hex.base.asking import own_unit_at, require, spend_once, unit_at, user
from rozjemca_engine.hex.base.marks import MELEE
from rozjemca_engine.hex.state import Ability, Arms, Arrival, Deed, Game, Rank, Retiming, Unit, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.events import Event
from rozjemca_engine.hex.state.holds import Claims
from rozjemca_engine.hex.state.influence import Influence

NETTED_HQ_MOVES = cite("hex.mephisto.sztab.siec.ruch", "interpretation")
HQ_REFLECTED = cite("hex.mephisto.sztab.odbicie", "base")


def settle_again(influence: Influence, claims: Claims, changed_by: Ability) -> None:
    """Settle changed claims, and let the abilities that come earlier withdraw theirs anew."""
    influence.settle(claims)
    earlier = influence.table.hooks.restores
    for ability in earlier[: earlier.index(changed_by)]:
        ability.restores(influence, claims)


class WoundsHq(Ability):
    id = trait = "wounds-hq"
    rule = cite("hex.mephisto.sztab", "base")
    icon = "M-8 7-9-6-4-1 0-8 4-1 9-6 8 7zM1 0-1 3l2 4"

    def aims(self, game: Game, unit: Unit, attacks: list[Attack]) -> None:
        for attack in attacks:
            attack.wounds_hq |= self in unit.tile.traits

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        if attack.victim.is_hq and self in attack.attacker.tile.traits:
            if attack.victim is attack.attacker:
                event.add("attack.hq_wounds_itself", HQ_REFLECTED)
            else:
                event.add("attack.hq_wounds_hq", self.rule)


class SlowedByNets(Ability):
    id = trait = "slowed-by-nets"
    rule = cite("hex.mephisto.sztab.siec", "base")
    icon = "M-9-5H3M-9 1H3M-6-8V4M0-8V4M7-2V8M4 5l3 3 3-3"

    def restores(self, influence: Influence, claims: Claims) -> None:
        for netter, unit in claims.aims:
            # Two nets aimed at each other cancel instead.
            if self in unit.tile.traits and (unit, netter) not in claims.aims:
                influence.void.add((netter, unit))
        for unit in [unit for unit in claims.marked if self in unit.tile.traits]:
            nets: list[Ability] = [*net_markers(unit)]
            claims.marked[unit] = [cause for cause in claims.marked[unit] if cause not in nets]
            if not claims.marked[unit]:
                del claims.marked[unit]
        if any(self in unit.tile.traits for unit in influence.holds.holders):
            settle_again(influence, claims, self)

    def _nets_on(self, influence: Influence, unit: Unit) -> int:
        if self not in unit.tile.traits:
            return 0
        netters = (netter for netter, victim in influence.void if victim is unit)
        return sum(not influence.is_disabled(each) for each in netters) + len(net_markers(unit))

    def retimes(self, influence: Influence, unit: Unit) -> Retiming | None:
        nets = self._nets_on(influence, unit)
        return Retiming("words.slowed_by_nets", self.rule, shift=-nets) if nets else None

    def explains(self, game: Game, before: Influence | None) -> None:
        for unit in game.table.bearers(self):
            was_netted = before and any(victim is unit for _, victim in before.void)
            is_new = before is None or not (was_netted or net_markers(unit))
            if is_new and self._nets_on(game.table.influence, unit):
                game.tell("net.only_slows", self.rule, unit=unit)

    def on_arrival(self, game: Game, arrival: Arrival) -> None:
        before, unit = game.explained, arrival.unit
        if before and unit and arrival.event.kind != "place" and self._nets_on(before, unit):
            arrival.event.add("net.does_not_hold", NETTED_HQ_MOVES)


SLOWED_BY_NETS = SlowedByNets()


class RotateAny(Ability):
    id = trait = "rotate-any"
    rule = cite("hex.mephisto.sztab.obrot", "base")
    icon = f"{TURN_ICON}M-3 0h6M0-3v6"
    actions = (using(id, ask_at("which_unit"), ask_target("turned_by_hq"), FACING),)

    def run(self, game: Game, deed: Deed) -> None:
        # Two armies have it, each under a rule of its own.
        rule = unit_at(game, deed.at, self.rule).tile.data.get("turning_rule", self.rule)
        hq = user(game, deed, rule)
        spend_once(game, (hq, self), "illegal.turning_spent", rule, hq=hq)
        unit = own_unit_at(game, deed.targets[0], hq.side, rule)
        require(game, unit, "move", "illegal.cannot_move", rule)
        game.table.turn(unit, deed.facing)
        key = "move.hq_turns_itself" if unit is hq else "move.turned_by_hq"
        game.report(Rank.ROUTINE, key, rule, hq=hq, unit=unit, facing=unit.facing)


class Muzzle(Ability):
    id = link = "muzzle"
    rule = cite("hex.mephisto.paszcza", "base")
    icon = "M-9 0a9 9 0 1 0 18 0A9 9 0 1 0-9 0M-6-6l3 5 3-5 3 5 3-5M-5 6l2.5-3L0 7l2.5-4L5 6"

    def sources(self, influence: Influence, unit: Unit) -> list[Unit]:
        """The Paszcze that would arm `unit` if they were free and served their own side."""
        if not (unit.is_hq and unit.tile.army == "mephisto"):
            return []
        side, units = influence.side_of(unit), influence.units.values()
        return [u for u in units if self in u.tile.effects and influence.side_of(u) == side]

    def rearms(self, game: Game, unit: Unit, arms: Arms) -> Arms:
        influence = game.table.influence
        if not (influence.given(unit, self) and self.sources(influence, unit)):
            return arms
        armed = {way for way, _, _ in arms}
        strength = max((n for _, _, n in arms), default=1)
        return [*arms, *((way, MELEE, strength) for way in range(6) if way not in armed)]

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        hq = attack.attacker
        is_added = attack.direction not in hq.face.marked.get(MELEE, ()) and attack.way is not None
        if is_added and not attack.event and self.sources(game.table.influence, hq):
            event.add("attack.by_muzzle", self.rule)


MUZZLE = Muzzle()
