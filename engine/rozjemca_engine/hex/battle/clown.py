"""The Klaun's blast, which its player may choose instead of its attack."""

from dataclasses import replace

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.board import ADJACENT
from rozjemca_engine.hex.events import words
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.harm.hits import Harm, Hit, aim
from rozjemca_engine.hex.harm.wounds import kill
from rozjemca_engine.hex.ruling import Option
from rozjemca_engine.hex.summary import Rank
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import army_name

_BLAST = Harm("cause.blast", spares_hq_by=rules.CLOWN_HQ, has_many_victims=True)
_BLAST_ON_ALL = replace(_BLAST, spares_hq_by=None)


def chooses_to_explode(game: Game, clown: Unit, phase: int) -> bool:
    options = [
        Option(value="attack", label=words("choice.clown_attacks")),
        Option(value="explode", label=words("choice.clown_explodes")),
    ]
    prompt = words("choice.clown", army=army_name(clown.side), clown=clown, phase=phase)
    answer = game.chooser.choose(f"clown.{clown.cell}", clown.side, prompt, options, [clown.cell])
    return answer == "explode"


def explode(game: Game, clown: Unit) -> list[Hit]:
    event = game.log.tell("clown.explodes", rules.CLOWN, clown=clown)
    kill(game, clown, event)
    game.log.look_again(event)
    game.summary.headline(Rank.NOTABLE, "summary.clown", clown, clown=clown)
    harm = _BLAST_ON_ALL if game.options.clown_wounds_hq else _BLAST
    hits = []
    for cell in ADJACENT[clown.cell]:
        if victim := game.table.active.get(cell):
            event = game.log.tell("clown.reaches", rules.CLOWN, clown=clown, victim=victim)
            if victim.tile.kind == "hq" and harm is _BLAST_ON_ALL:
                event.add("clown.wounds_hq", rules.CLOWN_HQ)
            hits += aim(harm, victim, event.arrow(clown.cell, cell, "blast"), clown)
    return hits
