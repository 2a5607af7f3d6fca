"""`rozjemca score`: the verdict on a Boss Monster turn."""

import click

from rozjemca_service.terminal import (
    file_argument,
    json_option,
    read_json_file,
    say,
    say_json,
    say_steps,
    say_warnings,
)


@click.command("score")
@file_argument
@json_option
def command(file: str, as_json: bool) -> None:
    """Podlicz koniec tury w Boss Monsterze.

    PLIK to JSON z graczami, taki jak dla API; „-” oznacza standardowe wejście.
    """
    from rozjemca_engine.boss_monster import score
    from rozjemca_engine.boss_monster.wording import shown

    answer = score(read_json_file(file))
    if as_json:
        say_json(answer)
        return
    say(answer.summary)
    say_steps(answer.steps)
    editions = [other.text for other in answer.other_editions]
    say_warnings(dict.fromkeys([*answer.warnings, *editions]))
    say("\nMiejsce  Dusze  Rany  Bilans  Gracz")
    for line in answer.ranking:
        counts = f"{line.place:7}  {line.souls:5}  {line.wounds:4}  {line.score:6}"
        say(f"{counts}  {shown(line.name)}{' (poza grą)' if line.out else ''}")
