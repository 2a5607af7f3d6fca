"""Odpady: a linked enemy takes one more wound from each hit that wounds it."""

from rozjemca_engine.hex.abilities.iron_gang.chain import CHAIN
from rozjemca_engine.hex.state import Ability, Game, cite
from rozjemca_engine.hex.state.blows import Hit

WASTES_CAPTURED = cite("hex.uranopolis.odpady.skoper", "base")
WASTES_ONE_HIT = cite("hex.uranopolis.odpady.medyk", "interpretation")


class Wastes(Ability):
    id = link = "enemy_extra_wound"
    rule = cite("hex.uranopolis.odpady", "base")
    amount = "count"
    icon = "M-6-8H6V8H-6zM-6-3H6M-6 3H6"
    is_hostile = True

    def before_medics(self, game: Game, hits: list[Hit]) -> None:
        influence = game.table.influence
        for hit in hits:
            if hit.destroys or not hit.wounds or hit.harm is CHAIN.harm:
                continue
            for module, more in influence.given(hit.victim, self):
                values = {"module": module, "wounds": hit.wounds, "more": more}
                hit.wounds += more
                hit.event.add("wastes.add", self.rule, total=hit.wounds, **values)
                if capture := influence.captured.get(module):
                    hit.event.add("wastes.captured", WASTES_CAPTURED, captor=capture.by)

    def on_rescue(self, game: Game, hit: Hit) -> None:
        if any(key == "wastes.add" for key, _, _ in hit.event.sentences):
            hit.event.add("wastes.cancelled", WASTES_ONE_HIT)

    def on_wounds(self, game: Game, landed: list[Hit]) -> None:
        table = game.table
        for victim in (hit.victim for hit in landed if hit.harm is CHAIN.harm):
            if victim not in table.dying and table.influence.given(victim, self):
                game.leave_out("gap.wastes_and_chain")
