"""Medyk dystansowy: it may die for any unit of its side, and need not."""

from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.base.harm.medics import cause_of, option_of
from rozjemca_engine.hex.base.harm.triage import Rescue, wounds_borne
from rozjemca_engine.hex.base.harm.wounds import kill
from rozjemca_engine.hex.state import Ability, Game, Unit, cite
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.events import Pick, say

RANGED_MEDIC_SCOPE = cite("hex.iron-gang.medyk-dystansowy.zakres", "interpretation")


class RangedMedic(Ability):
    id = trait = "ranged-medic"
    rule = cite("hex.iron-gang.medyk-dystansowy", "base")
    icon = "M0-5V5M-5 0H5M-6-8A10 10 0 0 0-6 8M6-8A10 10 0 0 1 6 8"

    def before_medics(self, game: Game, hits: list[Hit]) -> None:
        bearers = [unit for unit in game.table.bearers(self) if unit not in game.table.dying]
        for side in sorted({unit.side for unit in bearers}):
            ours = [hit for hit in hits if hit.victim.side == side and hit.harm.medic_rule]
            medics = [u for u in bearers if u.side == side and self._can_help(game, u, ours)]
            # Each answer leaves only the Medics after it, so that no ending is reached twice.
            while rescue := self._ask(game, side, medics, ours):
                self._save(game, rescue)
                hits.remove(rescue.hit)
                ours.remove(rescue.hit)
                medics = medics[medics.index(rescue.medic) + 1 :]

    def _can_help(self, game: Game, medic: Unit, hits: list[Hit]) -> bool:
        if not (hit := next((each for each in hits if each.victim is not medic), None)):
            return False
        if found := bar(game, medic, "protect"):
            hit.event.add("medic.barred", *found.rules, medic=medic, why=found.why)
            return False
        if wounds_borne(game.table, medic, hits) is None:
            hit.event.add("medic.killed", self.rule, medic=medic)
            return False
        return True

    def _ask(self, game: Game, side: str, medics: list[Unit], hits: list[Hit]) -> Rescue | None:
        open_hits = (hit for hit in reversed(hits) if hit.victim not in game.table.dying)
        distinct = {(hit.victim, hit.wounds, hit.destroys, hit.riders): hit for hit in open_hits}
        rescues = [
            Rescue(hit, medic, medic)
            for medic in medics
            for hit in reversed(distinct.values())
            if hit.victim is not medic
        ]
        if not rescues:
            return None
        options = [*map(option_of, rescues), Pick("none", say("choice.no_ranged_medic"))]
        prompt = say("choice.ranged_medic", army=side, medics=medics)
        cells, first = [medic.cell for medic in medics], rescues[0].hit
        subject = f"ranged-medic.{'-'.join(cells)}.{options[0].value.partition(':')[2]}"
        answer = game.choose(subject, side, prompt, options, cells)
        if answer == "none":
            first.event.add("medic.ranged_declines", self.rule, army=side)
        return next((r for r, o in zip(rescues, options, strict=False) if o.value == answer), None)

    def _save(self, game: Game, rescue: Rescue) -> None:
        hit, medic = rescue.hit, rescue.medic
        event = hit.event.arrow(medic.cell, hit.victim.cell, "medic")
        event.add("medic.takes", self.rule, medic=medic, victim=hit.victim, cause=cause_of(hit))
        if not hit.attack:
            event.cite(RANGED_MEDIC_SCOPE)
        for ability in game.table.hooks.on_rescue:
            ability.on_rescue(game, hit)
        game.tally.saved.append(hit.victim)
        kill(game, medic, event)
