"""`/`: one box for a question, and its answer."""

from flask import Blueprint, render_template, request

from rozjemca_engine.validation import InputError, parse
from rozjemca_service.assistant.answer import ask
from rozjemca_service.assistant.boss.links import score_link
from rozjemca_service.library import get_library
from rozjemca_service.library.answers import MOST_OFFERED
from rozjemca_service.search_query import LONGEST_PREVIOUS, LONGEST_QUERY, AskQuery

blueprint = Blueprint("home", __name__)

EXAMPLE_QUESTIONS = {
    "Rozegraj sytuację": (
        "ładunek po zasieciowaniu?",
        "Wycofanie na Obiekt Dancera",
        "Juggernaut wchodzi na minę, a obok stoi medyk",
        "Snajper w rannego Cyborga Charliego",
        "Gramy w 5. Mam 11 dusz i 4 rany, Ola 9 dusz i 1 ranę, reszta mniej. Kto wygrał?",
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
    # A form sends a line break as two signs.
    previous = request.args.get("previous", "").replace("\r", "")
    game = request.args.get("game") or None
    answer = rule = fault = None
    try:
        query = parse(AskQuery, {"q": question, "game": game, "previous": previous})
    except InputError as error:
        fault = error.errors[0].detail
    else:
        game = query.game
        answer = ask(query.q, query.game, previous=query.previous) if question else None
    if answer and answer.confidence == "sure":
        rule = get_library().rule(answer.rules[0].id)
    earlier = previous.splitlines() if answer and answer.follows_up else []
    thread = "\n".join([*earlier, " ".join(question.split())])
    return render_template(
        "home.html",
        question=question[:LONGEST_QUERY],
        game=None if fault else game,
        longest=LONGEST_QUERY,
        earlier=earlier,
        thread=thread if answer and len(thread) <= LONGEST_PREVIOUS else "",
        score_link=score_link,
        fault=fault,
        answer=answer,
        rule=rule,
        most_offered=MOST_OFFERED,
        example_questions=EXAMPLE_QUESTIONS,
    )
