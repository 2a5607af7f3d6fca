"""Asking and searching from Python, held to the routes' own limits."""

from rozjemca_engine.validation import parse
from rozjemca_service.assistant import answer
from rozjemca_service.library import Results, get_library
from rozjemca_service.search_query import AskQuery, SearchQuery


def ask(
    question: str, *, game: str | None = None, limit: int = 10, previous: str = ""
) -> answer.Answer:
    """The rules that answer a Polish question, with the situation played if it describes one."""
    asked = parse(AskQuery, {"q": question, "game": game, "limit": limit, "previous": previous})
    return answer.ask(asked.q, asked.game, asked.limit, asked.previous)


def search(query: str, *, game: str | None = None, limit: int = 10) -> Results:
    """The rules that match some words, best first."""
    asked = parse(SearchQuery, {"q": query, "game": game, "limit": limit})
    return get_library().search(asked.q, asked.game, asked.limit)
