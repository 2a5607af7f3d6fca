"""Search the rules."""

from flask.blueprints import BlueprintSetupState

from rozjemca_service.library import Results, get_library
from rozjemca_service.search_query import SearchQuery
from rozjemca_service.web.routes import ApiBlueprint, Example

blueprint = ApiBlueprint("search", __name__)


@blueprint.record_once
def _build_the_index(_: BlueprintSetupState) -> None:
    """At the start, so that no player waits for it."""
    get_library()


@blueprint.operation(
    "GET",
    "/search",
    summary="Szukaj w zasadach",
    description="Rozumie odmianę, brak polskich liter, literówki, żargon i nazwy angielskie.",
    example=Example(query={"q": "ladunku wybuchowego", "limit": "3"}),
)
def search(query: SearchQuery) -> Results:
    return get_library().search(query.q, query.game, query.limit)
