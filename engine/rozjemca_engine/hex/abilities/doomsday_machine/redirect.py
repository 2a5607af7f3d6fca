"""Redirecting units: a friend's shot goes in at an inlet and out of every outlet."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from rozjemca_engine.hex.abilities.common.gauss import GAUSS
from rozjemca_engine.hex.abilities.nowy_jork.sharpshooter import SHARPSHOOTER
from rozjemca_engine.hex.abilities.sharrash.mortar import SHELL
from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.base.battle.attacks import attacks_of, part_of
from rozjemca_engine.hex.base.harm.triage import medics_of
from rozjemca_engine.hex.base.marks import ARMOUR, MELEE, RANGED
from rozjemca_engine.hex.state import Ability, Arms, Game, Rank, Shape, Unit, Weapon, cite
from rozjemca_engine.hex.state.blows import Attack, Hit
from rozjemca_engine.hex.state.board import RAYS
from rozjemca_engine.hex.state.events import Event, say
from rozjemca_engine.hex.state.holds import reachable

REDIRECTING = cite("hex.doomsday-machine.przekierowanie", "base")
EVERY_SHOT = cite("hex.doomsday-machine.przekierowanie.gauss", "base")
FLIGHT = cite("hex.doomsday-machine.przekierowanie.lot", "interpretation")
WHOSE = cite("hex.doomsday-machine.przekierowanie.czyje", "interpretation")
NETTED = cite("hex.doomsday-machine.przekierowanie.siec", "base")
RABID = cite("hex.doomsday-machine.przekierowanie.wscieklizna", "interpretation")
COMBO = cite("hex.doomsday-machine.combo", "base")
COMBO_EFFECT = cite("hex.doomsday-machine.combo.skutki", "interpretation")


class Inlet(Ability):
    id = edge = "inlet"
    shape = Shape("M-7-7H7L0 4z", "#8fd0ff", 14)


class Outlet(Ability):
    id = edge = "outlet"
    shape = Shape("M0-9 9 1H4V8H-4V1H-9z", "#8fd0ff", 18)


INLET, OUTLET = Inlet(), Outlet()


class Leg(NamedTuple):
    """A straight stretch of a shot: whom it hits, and the unit whose inlet ends it."""

    attacks: list[Attack]
    relay: Unit | None


class Flight:
    """One shot of one unit, through all the redirecting units that it reaches."""

    def __init__(self, game: Game, shooter: Unit, weapon: Weapon, strength: int) -> None:
        self.game, self.shooter, self.weapon, self.strength = game, shooter, weapon, strength
        self.legs: dict[Unit, list[Leg]] = {}

    def leg(self, origin: Unit, direction: int) -> Leg:
        table, shooter, weapon = self.game.table, self.shooter, self.weapon
        # A weapon aims from its bearer's hex, so a stand-in takes it to the outlet.
        stand_in = copy(shooter)
        stand_in.cell = origin.cell
        line, aiming = RAYS[origin.cell][direction], weapon
        if weapon is SHELL:
            line, aiming = (line[:2], weapon) if origin is shooter else (line[:1], MELEE)
        struck = {
            victim: Attack(
                shooter, victim, [part_of(table, shooter, weapon, n)], origin.cell, direction, way
            )
            for victim, way, n in aiming.targets(table, stand_in, direction, self.strength)
        }
        attacks: list[Attack] = []
        for cell, way in line:
            if cell == table.covered or (attacks and not weapon.has_many_victims):
                break
            if unit := table.units.get(cell):
                if self._takes_in(unit, way):
                    return Leg(attacks, unit)
                attacks += [struck[unit]] if unit in struck else []
        if attacks and table.influence.has(shooter, SHARPSHOOTER):
            beyond = (table.units.get(cell) for cell, _ in RAYS[attacks[0].victim.cell][direction])
            if any(u and u.side == shooter.side and OUTLET in u.face.marked for u in beyond):
                self.game.leave_out("gap.aim_past_inlet", unit=shooter)
        return Leg(attacks, None)

    def _takes_in(self, unit: Unit, way: int) -> bool:
        if unit.side != self.shooter.side or OUTLET not in unit.face.marked:
            return False
        game, values = self.game, {"shooter": self.shooter, "relay": unit}
        if INLET not in unit.face.edges[way - 3]:
            game.tell("redirect.no_inlet", WHOSE, **values)
            return False
        if found := bar(game, unit, "use"):
            game.tell("redirect.barred", NETTED, *found.rules, why=found.why, **values)
        return not found

    def follow(self, origin: Unit, relay: Unit) -> None:
        """Tell how it passes `relay` and all after it, each once."""
        if relay in self.legs:
            self.game.tell("redirect.again", REDIRECTING, origin=origin, relay=relay).arrow(
                origin.cell, relay.cell, self.weapon.arrow
            )
            return
        outlets = relay.face.marked[OUTLET]
        ways = [say("words.way", facing=outlet) for outlet in outlets]
        values = {"shooter": self.shooter, "relay": relay, "ways": ways}
        key = "redirect.enters" if origin is self.shooter else "redirect.enters_next"
        event = self.game.tell(key, REDIRECTING, **values)
        event.arrow(origin.cell, relay.cell, self.weapon.arrow)
        if not self.legs:
            self._tell_of_the_weapon(event)
        self.legs[relay] = [self.leg(relay, outlet) for outlet in outlets]
        for onward in self._onward(relay):
            self.follow(relay, onward)

    def _tell_of_the_weapon(self, event: Event) -> None:
        if self.weapon is GAUSS:
            event.add("redirect.beam", EVERY_SHOT)
        elif self.weapon is SHELL:
            event.add("redirect.shell", EVERY_SHOT)
        elif self.weapon is not RANGED:
            self.game.leave_out("gap.redirected_weapon", unit=self.shooter)
        if self.game.table.harms_friends(self.shooter, 0):
            event.add("redirect.rabid", RABID)

    def _onward(self, relay: Unit) -> list[Unit]:
        return [leg.relay for leg in self.legs[relay] if leg.relay]

    def attacks(self, first: Unit) -> list[Attack]:
        """One for each path to a victim; or one for all, where a loop feeds the path."""
        onward = {relay: self._onward(relay) for relay in self.legs}
        circling = [r for r in onward if any(r in reachable(n, onward) for n in onward[r])]
        loops = [relay for relay in circling if len(self.legs[relay]) > 1]
        endless = {fed for relay in loops for fed in reachable(relay, onward)}
        if loops:
            self.game.report(Rank.SURPRISING, "redirect.combo", COMBO, relays=loops)
        if ring := [relay for relay in circling if relay not in endless]:
            self.game.tell("redirect.ring", COMBO_EFFECT, relays=ring)
            if any(self._fired_by(relay) for relay in ring):
                self.game.leave_out("gap.circling_beam")
        repeated = [each for relay in onward if relay in endless for each in self._fired_by(relay)]
        for attack in repeated:
            attack.is_endless = True
        return [*self._paths(first, endless), *repeated]

    def _fired_by(self, relay: Unit) -> list[Attack]:
        return [attack for leg in self.legs[relay] for attack in leg.attacks]

    def _paths(self, relay: Unit, passed: set[Unit]) -> Iterator[Attack]:
        if relay not in passed:
            self.game.spend(1)
            yield from map(copy, self._fired_by(relay))
            for onward in self._onward(relay):
                yield from self._paths(onward, passed | {relay})


class Redirect(Ability):
    id = trait = "redirect"
    rule = REDIRECTING

    def bends(self, game: Game, unit: Unit, arms: Arms, attacks: list[Attack]) -> list[Attack]:
        straight, bent = [], []
        for direction, weapon, strength in arms:
            flight = Flight(game, unit, weapon, strength)
            if weapon.is_shot and (leg := flight.leg(unit, direction)).relay:
                flight.follow(unit, leg.relay)
                bent += leg.attacks + flight.attacks(leg.relay)
            else:
                straight.append((direction, weapon, strength))
        if len(straight) == len(arms):
            return attacks
        return attacks_of(game.table, unit, straight) + bent

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        relay = game.table.units.get(attack.origin)
        if relay and relay is not attack.attacker and OUTLET in relay.face.marked:
            event.add("redirect.comes_from", self.rule, relay=relay)
            if ARMOUR in attack.victim.face.marked or any(part.bonuses for part in attack.parts):
                event.add("redirect.as_usual", FLIGHT)
        elif INLET in attack.struck_edge and attack.victim.side != attack.attacker.side:
            is_shot = any(part.weapon.is_shot for part in attack.parts)
            if is_shot:
                event.add("redirect.not_for_enemies", WHOSE)

    def on_hit(self, game: Game, hits: list[Hit]) -> None:
        hits[:] = [each for hit in hits for each in self._series(game, hit)]

    def _series(self, game: Game, hit: Hit) -> list[Hit]:
        """An endless attack is a hit for each Medic to take, and then one that destroys."""
        if not (hit.attack and hit.attack.is_endless and hit.wounds):
            return [hit]
        influence, victim = game.table.influence, hit.victim
        medics = reachable(victim, {unit: medics_of(unit, influence) for unit in influence.grants})
        series = [hit]
        for _ in medics - {victim}:
            series.append(copy(hit))
            series[-1].event = game.tell("redirect.next_attack", COMBO, victim=victim)
        last = series[-1]
        last.harm, last.destroys = hit.harm._replace(medic_rule=None), True
        last.event.add("redirect.endless", COMBO_EFFECT)
        return series
