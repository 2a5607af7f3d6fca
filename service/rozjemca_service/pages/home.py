"""`/`: one box for a question, and its answer."""

from flask import Blueprint, render_template, request

from rozjemca_engine.validation import InputError, parse
from rozjemca_service.assistant.answer import ask
from rozjemca_service.library import get_library
from rozjemca_service.library.answers import MOST_OFFERED
from rozjemca_service.search_query import LONGEST_QUERY, SearchQuery

blueprint = Blueprint("home", __name__)

EXAMPLE_QUESTIONS = {
    "Rozegraj sytuację": (
        "ładunek po zasieciowaniu?",
        "Wycofanie na Obiekt Dancera",
        "Juggernaut wchodzi na minę, a obok stoi medyk",
        "Snajper w rannego Cyborga Charliego",
    ),
    "Sprawdź zasadę": (
        "Czy pułapki liczą się do zapełnienia planszy?",
        "Jak mogę obrócić swój Sztab?",
        "Kto wygrywa przy remisie w Boss Monsterze?",
    ),
}


@blueprint.get("/")
def home() -> str:
    question = request.args.get("q", "").strip()
    game = request.args.get("game") or None
    answer = rule = fault = None
    try:
        query = parse(SearchQuery, {"q": question, "game": game})
    except InputError as error:
        fault = error.errors[0].detail
    else:
        game = query.game
        answer = ask(query.q, query.game) if question else None
    if answer and answer.confidence == "sure":
        rule = get_library().rule(answer.rules[0].id)
    return render_template(
        "home.html",
        question=question[:LONGEST_QUERY],
        game=None if fault else game,
        longest=LONGEST_QUERY,
        fault=fault,
        answer=answer,
        rule=rule,
        most_offered=MOST_OFFERED,
        example_questions=EXAMPLE_QUESTIONS,
    )
