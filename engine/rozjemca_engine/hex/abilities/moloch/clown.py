"""The Klaun's blast, which its player may choose instead of its attack."""

from functools import partial

from rozjemca_engine.hex.abilities.common.damage import BLAST, blast
from rozjemca_engine.hex.base.harm.wounds import kill
from rozjemca_engine.hex.state import Ability, Game, Instead, Key, Rank, Unit, cite
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.events import Pick, say

CLOWN_HQ = cite("hex.moloch.klaun.sztab", "base", switch="clown_wounds_hq")


class Clown(Ability):
    id = trait = "clown-explosion"
    rule = cite("hex.moloch.klaun", "base")
    icon = "M-7 3a6 6 0 1 0 12 0 6 6 0 1 0-12 0M3-2l4-5M9-9v.2"
    keys = (Key("options", "clown_wounds_hq", bool, True),)
    acts_in_phase = True

    def instead_of_attack(self, game: Game, unit: Unit) -> Instead | None:
        if self not in unit.tile.traits:
            return None
        options = [Pick(value, say(f"choice.clown_{value}s")) for value in ("attack", "explode")]
        answer = game.ask(unit, "clown", "choice.clown", options, clown=unit)
        return partial(self._explode, game, unit) if answer == "explode" else None

    def _explode(self, game: Game, clown: Unit) -> list[Hit]:
        event = game.tell("clown.explodes", self.rule, clown=clown)
        kill(game, clown, event)
        game.look_again(event)
        game.headline(Rank.NOTABLE, "summary.clown", clown, clown=clown)
        harm = BLAST._replace(against={} if game.options["clown_wounds_hq"] else {"hq": CLOWN_HQ})
        hits = blast(game, clown, "clown.reaches", self.rule, harm)
        for hit in hits:
            if hit.victim.is_hq:
                hit.event.add("clown.wounds_hq", CLOWN_HQ)
        return hits


CLOWN = Clown()
