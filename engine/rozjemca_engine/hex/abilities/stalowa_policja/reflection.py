"""Odbicie: an attack through the marked edge goes back one hex."""

from dataclasses import replace

from rozjemca_engine.hex.abilities.common.gauss import GAUSS
from rozjemca_engine.hex.base.marks import ARMOUR, in_line
from rozjemca_engine.hex.state import Ability, Game, Rank, Shape, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.board import RAYS, opposite

OF_A_CHARGE = cite("hex.partyzanci.ladunek-wybuchowy.odbicie", "base")
BETWEEN_TWO = cite("hex.stalowa-policja.odbicie.dwa", "base")
INTO_ARMOUR = cite("hex.stalowa-policja.odbicie.pancerz", "base")
EFFECTS = cite("hex.stalowa-policja.odbicie.skutki", "interpretation")


class Reflection(Ability):
    id = edge = "reflection"
    rule = cite("hex.stalowa-policja.odbicie", "base")
    shape = Shape("M-9-8H-4L0 1 4-8H9L2 8H-2z", "#7dffb0", 19)

    def redirects(self, game: Game, attack: Attack) -> list[Attack] | None:
        if attack.way is None or self not in attack.struck_edge:
            return None
        judge, back, table = attack.victim, opposite(attack.way), game.table
        if table.influence.is_disabled(judge):
            game.leave_out("gap.netted_reflection", unit=judge)
            return None
        if attack.event and attack.event.kind == "reflection":
            attack.event.add("reflection.cancelled", BETWEEN_TWO, unit=judge)
            return []
        is_beam = any(part.weapon is GAUSS for part in attack.parts)
        if is_beam and any(in_line(table, attack.attacker, judge.cell, attack.way)):
            game.leave_out("gap.beam_past_reflection")
        # A charge is the one attack that has no weapon.
        cited = (self.rule,) if attack.parts else (OF_A_CHARGE, self.rule)
        values = {"unit": judge, "attacker": attack.attacker}
        event = game.report(Rank.SURPRISING, "reflection.reflects", *cited, **values)
        cell, way = RAYS[judge.cell][back][0]
        victim = table.active.get(cell)
        if victim is None or victim.side == judge.side:
            event.add("reflection.harmless", at=cell)
            return []
        event.add("reflection.hits", victim=victim).arrow(judge.cell, cell, "melee")
        if victim.is_hq and attack.attacker.is_hq and not attack.wounds_hq:
            event.add("reflection.own_hq", EFFECTS)
            return []
        if ARMOUR in victim.face.edges[way - 3] and any(p.weapon.is_shot for p in attack.parts):
            event.add("reflection.armour", INTO_ARMOUR)
        return [
            replace(attack, victim=victim, origin=judge.cell, direction=back, way=way, event=event)
        ]
