"""Ładunek Wybuchowy: before the first phase it destroys the enemy at its edge, and its bearer."""

from collections.abc import Iterator

from rozjemca_engine.hex.abilities.partyzanci.trap_kinds import MEDPACK
from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.asking import bar, tell_side
from rozjemca_engine.hex.base.battle.attacks import redirected
from rozjemca_engine.hex.base.harm.medics import linked_medics
from rozjemca_engine.hex.base.harm.wounds import aim, kill
from rozjemca_engine.hex.base.marks import ARMOUR, MELEE
from rozjemca_engine.hex.state import Ability, Game, Rank, Shape, Table, Unit, cite, fresh
from rozjemca_engine.hex.state.blows import Attack, Harm, Hit
from rozjemca_engine.hex.state.influence import Influence

CHARGE_MEDIC = cite("hex.partyzanci.ladunek-wybuchowy.medyk", "rulebook")
CHARGE_HQ = cite("hex.partyzanci.ladunek-wybuchowy.sztab", "rulebook")
CHARGE_OBJECT = cite("hex.partyzanci.ladunek-wybuchowy.obiekt", "rulebook")
CHARGE_TOGETHER = cite("hex.partyzanci.ladunek-wybuchowy.kilka", "interpretation")
CHARGE_NETTED = cite("hex.partyzanci.ladunek-wybuchowy.siec", "rulebook")
CHARGE_PARALYSED = cite("hex.partyzanci.ladunek-wybuchowy.paraliz", "interpretation")
CHARGE_SANDSTORM = cite("hex.partyzanci.ladunek-wybuchowy.burza", "interpretation")
CHARGE_FOUNDATION = cite("hex.partyzanci.ladunek-wybuchowy.podloze", "interpretation")
CHARGE_NO_VICTIM = cite("hex.partyzanci.ladunek-wybuchowy.brak-ofiary", "rulebook")
CHARGE_TAKEN = cite("hex.partyzanci.ladunek-wybuchowy.przejecie", "rulebook")
CHARGE_RABID = cite("hex.partyzanci.ladunek-wybuchowy.wscieklizna", "interpretation")
CHARGE_SELF = cite("hex.partyzanci.ladunek-wybuchowy.ratunek-drona", "interpretation")
CHARGE_ARMOUR = cite("hex.partyzanci.ladunek-wybuchowy.pancerz", "interpretation")

# The units whose charges a net kept from going off in this Battle.
_LATE = fresh(list[Unit])


class Charge(Ability):
    id = trait = "explosive-charge"
    edge = "explosive"
    rule = cite("hex.partyzanci.ladunek-wybuchowy", "rulebook")
    shape = Shape(
        "M0-9 3-4 9-6 6 0 11 4 4 4 3 9-1 5-6 9-5 3-11 1-6-2-8-7-3-5z",
        "#ff5d4f",
        22,
        "M0 0v.1",
        "#ffd84a",
        6,
    )
    harm = Harm("cause.charge", CHARGE_MEDIC, True, {"hq": CHARGE_HQ, "object": CHARGE_OBJECT})

    def at_opening(self, game: Game) -> Iterator[Hit]:
        table = game.table
        drones = [unit for unit in table.active.values() if self in unit.face.marked]
        table.memory(_LATE)[:] = filter(table.influence.is_disabled, drones)
        for drone in drones:
            attacks = self._attacks(table, drone)
            if dud := self._why_dud(game, drone, bool(attacks)):
                key, headline, rule = dud
                tell_side(game.tell(key, rule, drone=drone), drone)
                game.headline(Rank.SURPRISING if attacks else Rank.NOTABLE, headline, drone=drone)
            else:
                yield from (hit for attack in attacks for hit in self._explode(game, attack))
        if len(exploded := [drone for drone in drones if drone in table.dying]) > 1:
            game.tell("charge.together", CHARGE_TOGETHER, drones=exploded)

    def explains(self, game: Game, before: Influence | None) -> None:
        table, late = game.table, game.table.memory(_LATE)
        for drone in [unit for unit in late if not table.influence.is_disabled(unit)]:
            late.remove(drone)
            if game.heading and table.holds(drone):
                event = game.tell("charge.too_late", CHARGE_NETTED, drone=drone)
                if victims := [attack.victim for attack in self._attacks(table, drone)]:
                    event.add("charge.victim_spared", victims=victims)

    def _attacks(self, table: Table, drone: Unit) -> list[Attack]:
        return [
            Attack(drone, victim, [], drone.cell, direction, way)
            for direction in drone.face.marked[self]
            for victim, way, _ in MELEE.targets(table, drone, direction, 1)
        ]

    def _why_dud(self, game: Game, drone: Unit, has_victim: bool) -> tuple[str, str, str] | None:
        """The step, the headline and the rule for a charge that does not go off."""
        table = game.table
        if table.influence.is_disabled(drone):
            return "charge.netted", "summary.charge_netted", CHARGE_NETTED
        if has_victim:
            is_barred = bar(game, drone, "attack")
            return ("charge.paralysed", "charge.paralysed", CHARGE_PARALYSED) if is_barred else None
        aimed_at = drone.pointed_at(self)
        if table.covered in aimed_at and table.covered in table.units:
            return "charge.victim_covered", "charge.victim_covered", CHARGE_SANDSTORM
        if any(cell in table.foundations and cell not in table.units for cell in aimed_at):
            return "charge.only_foundation", "charge.only_foundation", CHARGE_FOUNDATION
        return "charge.no_victim", "charge.no_victim", CHARGE_NO_VICTIM

    def _explode(self, game: Game, made: Attack) -> Iterator[Hit]:
        drone, victim = made.attacker, made.victim
        # Sharrash's tile has the charge's own name.
        is_namesake = drone.tile.data.get("id") == "ladunek-wybuchowy"
        key = "charge.explodes_itself" if is_namesake else "charge.explodes"
        event = game.tell(key, self.rule, drone=drone, victim=victim)
        tell_side(event.arrow(drone.cell, victim.cell, "blast"), victim)
        kill(game, drone, event)
        game.look_again(event)
        if drone.is_taken_over:
            event.add("charge.taken_over", CHARGE_TAKEN, drone=drone)
        if victim.side == drone.side:
            event.add("charge.rabid", CHARGE_RABID)
        if MEDPACK in drone.markers or linked_medics(game, drone):
            event.add("charge.no_rescue", CHARGE_SELF, drone=drone)
        key = "summary.charge_on_hq" if victim.is_hq else "summary.charge"
        game.headline(Rank.SURPRISING, key, drone=drone, victim=victim)
        for attack in (each for each in redirected(game, made) if each.victim is not drone):
            victim, told = attack.victim, attack.event or event
            for hit in aim(self.harm, victim, told, drone):
                hit.attack = attack
                yield hit
            if victim.is_hq and linked_medics(game, victim):
                told.add("charge.medic_not_spent", CHARGE_HQ, rules.MEDIC)
            if not victim.is_hq and ARMOUR in attack.struck_edge:
                told.add("charge.through_armour", CHARGE_ARMOUR)
