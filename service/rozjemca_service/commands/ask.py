"""`rozjemca ask`: the answer to a question, as the page gives it."""

from typing import TYPE_CHECKING

import click

from rozjemca_service.terminal import json_option, say, say_json, say_steps

if TYPE_CHECKING:
    from rozjemca_service.assistant.answer import Answer

_MOST_RELATED = 4


@click.command("ask")
@click.argument("words", nargs=-1, required=True, metavar="TEKST")
@click.option("--game", metavar="GRA", help="Tylko neuroshima-hex albo tylko boss-monster.")
@click.option("--previous", metavar="TEKST", default="", help="Pytanie, do którego to nawiązuje.")
@json_option
def command(words: tuple[str, ...], game: str | None, previous: str, as_json: bool) -> None:
    """Odpowiedz na pytanie o zasady i rozegraj opisaną sytuację."""
    from rozjemca_service.questions import ask

    answer = ask(" ".join(words), game=game, previous=previous)
    if as_json:
        say_json(answer)
        return
    if answer.follows_up:
        say("Czytam to razem z poprzednim pytaniem.\n")
    if answer.suggestion:
        say(f"Czytam to jako: {answer.suggestion}\n")
    if answer.confidence == "likely":
        _say_offers(answer)
    elif answer.confidence == "sure":
        _say_situation(answer)
        _say_rule(answer.rules[0].id)
        _say_example(answer)
        _say_list("Zobacz też:", answer, start=1)
    else:
        say(answer.reason or "")
        _say_list("Najbliższe tematy:", answer, start=0)


def _say_offers(answer: "Answer") -> None:
    from rozjemca_service.assistant.labels import source_label
    from rozjemca_service.library.answers import MOST_OFFERED

    say("Rozjemca nie ma pewności. O to chodzi?")
    if answer.reason:
        say(answer.reason)
    for reading in answer.readings:
        say(f"\n- {reading.understood}\n  {reading.summary()}")
    for hit in answer.rules[:MOST_OFFERED]:
        say(f"\n- {hit.title} ({source_label(hit.source, hit.unconfirmed)}) [{hit.id}]")
        say(f"  {hit.plain_snippet()}")


def _say_situation(answer: "Answer") -> None:
    from rozjemca_service.commands.ruling import say_ruling

    if answer.ruling:
        for earlier in answer.ruling.summaries[:-1]:
            say(earlier)
        say_ruling(answer.ruling)
    if answer.boss_monster:
        say(answer.boss_monster.answer.summary)
        say_steps(answer.boss_monster.answer.steps)
    if answer.understood:
        say(f"\nRozegrana sytuacja: {answer.understood}")
        for assumption in answer.assumptions:
            say(f"- {assumption}")
        say()


def _say_rule(rule_id: str) -> None:
    from rozjemca_service.assistant.labels import source_label
    from rozjemca_service.library import get_library

    if rule := get_library().rule(rule_id):
        say(f"{rule.title} [{rule.id}]")
        say(rule.text)
        say(f"Źródło ({source_label(rule.source, rule.unconfirmed)}): {rule.where}")


def _say_example(answer: "Answer") -> None:
    from rozjemca_service.commands.ruling import say_ruling

    if answer.reason:
        say(f"\n{answer.reason}")
    if answer.example:
        say(f"\nPrzykład do tej zasady, nie sytuacja z pytania: {answer.example.title}")
        say_ruling(answer.example.ruling)


def _say_list(heading: str, answer: "Answer", start: int) -> None:
    if hits := answer.rules[start : start + _MOST_RELATED]:
        say(f"\n{heading}")
    for hit in hits:
        file = f" (z pliku {hit.file})" if hit.file else ""
        say(f"- {hit.title}{file} [{hit.id}]")
