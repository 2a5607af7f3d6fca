"""The two hidden features that cost a unit its life: the Fanatyk's blast and Poświęcenie."""

from rozjemca_engine.hex.abilities.common.damage import blast, perish
from rozjemca_engine.hex.abilities.iron_gang.hidden import activate, hidden_action
from rozjemca_engine.hex.base.asking import require
from rozjemca_engine.hex.base.harm.wounds import strike
from rozjemca_engine.hex.state import Ability, Deed, Game, Rank, Unit, cite


def _give_life(game: Game, deed: Deed, key: str) -> Unit:
    unit, rule = activate(game, deed), deed.ability.rule
    require(game, unit, "attack", "illegal.cannot_use", rule)
    perish(game, unit, Rank.NOTABLE, key, rule)
    return unit


class HiddenExplosion(Ability):
    id = trait = "hidden-explosion"
    rule = cite("hex.iron-gang.fanatyk", "interpretation")
    icon = "M0-9v5M0 9V4M-9 0h5M9 0H4M-6.5-6.5l3 3M6.5 6.5l-3-3M6.5-6.5l-3 3M-6.5 6.5l3-3"
    actions = (hidden_action(id),)

    def run(self, game: Game, deed: Deed) -> None:
        hits = blast(game, _give_life(game, deed, "fanatic.explodes"), "fanatic.reaches", self.rule)
        for hit in hits:
            if hit.victim.is_hq:
                hit.event.add("fanatic.hq_unknown")
                game.leave_out("gap.blast_on_hq")
        strike(game, [hit for hit in hits if not hit.victim.is_hq])


class Sacrifice(Ability):
    id = trait = "sacrifice"
    rule = cite("hex.iron-gang.hak", "base")
    icon = "M3-9V3A5 5 0 0 1-7 3V-1L-4 2"
    actions = (hidden_action(id),)

    def run(self, game: Game, deed: Deed) -> None:
        _give_life(game, deed, "sacrifice.dies")
        game.leave_out("gap.sacrifice")
        strike(game, [])
