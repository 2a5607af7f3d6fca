"""`rozjemca score`: the verdict on a Boss Monster turn."""

from rozjemca_engine.boss_monster import ScoreAnswer, score
from rozjemca_engine.boss_monster.wording import shown
from rozjemca_service.terminal import json_command, say, say_steps, say_warnings


def _say_score(answer: ScoreAnswer) -> None:
    say(answer.summary)
    say_steps(answer.steps)
    editions = [other.text for other in answer.other_editions]
    say_warnings(dict.fromkeys([*answer.warnings, *editions]))
    say("\nMiejsce  Dusze  Rany  Bilans  Gracz")
    for line in answer.ranking:
        counts = f"{line.place:7}  {line.souls:5}  {line.wounds:4}  {line.score:6}"
        say(f"{counts}  {shown(line.name)}{' (poza grą)' if line.out else ''}")


command = json_command("score", "Podlicz koniec tury w Boss Monsterze.", score, _say_score)
