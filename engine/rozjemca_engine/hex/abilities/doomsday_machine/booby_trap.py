"""The Pułapka module: a hit through its marked edge blasts all its neighbours."""

from rozjemca_engine.hex.abilities.common.damage import BLAST, blast
from rozjemca_engine.hex.abilities.troglodyci.thrower import THROW
from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.base.harm.triage import medics_of
from rozjemca_engine.hex.base.marks import ARMOUR
from rozjemca_engine.hex.state import Ability, Game, Rank, Shape, cite
from rozjemca_engine.hex.state.blows import Hit

NO_MEDIC = cite("hex.doomsday-machine.pulapka.medyk", "base")
TRIGGER = cite("hex.doomsday-machine.pulapka.zapalnik", "interpretation")
SPLINTERS = cite("hex.doomsday-machine.pulapka.odlamki", "interpretation")
SWITCHED_OFF = cite("hex.doomsday-machine.pulapka.siec", "interpretation")


class BoobyTrap(Ability):
    id = trait = "booby-trap"
    edge = "trigger"
    rule = cite("hex.doomsday-machine.pulapka", "base")
    shape = Shape("M0-10 11 8H-11z", "#ffd84a", 22, "M0-3V1M0 5v.1", line_width=3)

    def on_hit(self, game: Game, hits: list[Hit]) -> None:
        # The list grows, since one blast may set off another.
        for hit in hits:
            trap = hit.victim
            is_armed = self in trap.face.marked and (trap, self) not in game.spent
            if is_armed and self._is_triggered(hit) and self._goes_off(game, hit):
                hits += self._explode(game, hit)
        for hit in hits:
            if (hit.victim, self) in game.spent:
                hit.harm = hit.harm._replace(medic_rule=None)
            elif self in hit.victim.face.marked and not self._is_triggered(hit):
                hit.event.add("booby-trap.missed", TRIGGER, trap=hit.victim)

    def _is_triggered(self, hit: Hit) -> bool:
        trap = hit.victim
        if hit.attack:
            corner = THROW.struck_edges(hit.attack) if hit.attack.parts else []
            return bool(hit.wounds) and any(self in e for e in (hit.attack.struck_edge, *corner))
        faced = trap.pointed_at(self)
        return bool(hit.harm.cause == BLAST.cause and hit.source and hit.source.cell in faced)

    def _goes_off(self, game: Game, hit: Hit) -> bool:
        trap = hit.victim
        capture = game.table.influence.captured.get(trap)
        if found := bar(game, trap, "attack"):
            hit.event.add("booby-trap.barred", SWITCHED_OFF, *found.rules, trap=trap, why=found.why)
            return False
        if capture and not capture.side:
            hit.event.add("booby-trap.switched_off", capture.rule, trap=trap, captor=capture.by)
            return False
        if hit.attack and hit.attack.attacker.side == trap.side:
            game.leave_out("gap.friendly_trigger")
            return False
        if capture:
            game.leave_out("gap.captured_trap")
        return True

    def _explode(self, game: Game, hit: Hit) -> list[Hit]:
        trap, hit.destroys = hit.victim, True
        is_plain = hit.attack and hit.attack.parts
        hit.event.add("booby-trap.explodes", self.rule, *[TRIGGER] * (not is_plain), trap=trap)
        if medics_of(trap, game.table.influence):
            hit.event.add("booby-trap.no_medic", NO_MEDIC)
        game.spent.add((trap, self))
        splinters = blast(game, trap, "booby-trap.reaches", self.rule)
        for each in splinters:
            if trap.cell in each.victim.pointed_at(ARMOUR):
                each.event.add("booby-trap.through_armour", SPLINTERS)
        return splinters

    def on_wounds(self, game: Game, landed: list[Hit]) -> None:
        for trap in (hit.victim for hit in landed if (hit.victim, self) in game.spent):
            game.headline(Rank.SURPRISING, "summary.booby_trap", trap, trap=trap)
