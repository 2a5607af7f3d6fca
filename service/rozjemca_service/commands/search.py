"""`rozjemca search`: the rules that match some words."""

import click

from rozjemca_engine.names import quoted
from rozjemca_service.terminal import json_option, say, say_json


@click.command("search")
@click.argument("words", nargs=-1, required=True, metavar="TEKST")
@click.option("--game", metavar="GRA", help="Tylko neuroshima-hex albo tylko boss-monster.")
@click.option("--limit", metavar="ILE", help="Największa liczba wyników, 1–50. Domyślnie 10.")
@json_option
def command(words: tuple[str, ...], game: str | None, limit: str | None, as_json: bool) -> None:
    """Znajdź zasady pasujące do słów albo pytania."""
    from rozjemca_engine.validation import parse
    from rozjemca_service.library import get_library
    from rozjemca_service.search_query import SearchQuery

    query = parse(SearchQuery, {"q": " ".join(words), "game": game, "limit": limit})
    results = get_library().search(query.q, query.game, query.limit)
    if as_json:
        say_json(results)
        return
    if results.suggestion:
        say(f"Wyniki dla {quoted(results.suggestion)}:")
    if not results.hits:
        say("Żadna zasada nie pasuje do tych słów.")
    for number, hit in enumerate(results.hits, 1):
        notes = [
            *([f"z pliku {hit.file}"] if hit.file else []),
            *(["nasza interpretacja"] if hit.source == "interpretation" else []),
            *(["niepotwierdzone"] if hit.unconfirmed else []),
        ]
        title = f"{hit.title} ({', '.join(notes)})" if notes else hit.title
        say(f"{number}. {title} [{hit.id}]")
        say(f"   {hit.plain_snippet()}")
