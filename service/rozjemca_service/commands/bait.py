"""`rozjemca bait`: who lures which Boss Monster hero."""

from rozjemca_engine.boss_monster import BaitAnswer, bait
from rozjemca_service.terminal import json_command, say, say_steps, say_warnings


def _say_bait(answer: BaitAnswer) -> None:
    say(answer.summary)
    say_steps(answer.steps)
    say_warnings(answer.warnings)


command = json_command("bait", "Rozegraj fazę przynęty w Boss Monsterze.", bait, _say_bait)
