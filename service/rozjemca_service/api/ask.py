"""Ask a question in a player's words."""

from flask.blueprints import BlueprintSetupState

from rozjemca_service.assistant.answer import Answer, ask
from rozjemca_service.assistant.hex import warm_up
from rozjemca_service.search_query import AskQuery
from rozjemca_service.web.routes import ApiBlueprint, Example

blueprint = ApiBlueprint("ask", __name__)


@blueprint.record_once
def _read_the_files(_: BlueprintSetupState) -> None:
    """At the start, so that no player waits for it."""
    warm_up()


@blueprint.operation(
    "GET",
    "/ask",
    summary="Zadaj pytanie",
    description="""
        Podaje zasadę, która odpowiada na pytanie, i mówi, na ile jest jej pewien. Sytuację opisaną
        w pytaniu rozgrywa albo podlicza. Jeśli zasady nie obejmują pytania, mówi to wprost.
    """,
    example=Example(query={"q": "Juggernaut wchodzi na minę, a obok stoi medyk", "limit": "3"}),
)
def answer(query: AskQuery) -> Answer:
    return ask(query.q, query.game, query.limit, query.previous)
