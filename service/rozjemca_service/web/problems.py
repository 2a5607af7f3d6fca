"""Errors: problem+json (RFC 9457) for programs, a Polish page for people, never a traceback."""

from dataclasses import dataclass

from flask import Flask, Response, render_template, request
from werkzeug.exceptions import HTTPException

from rozjemca_engine.validation import Fault, InputError
from rozjemca_service.json_input import TooLargeError, UnreadableError
from rozjemca_service.json_output import write_json

MEDIA_TYPE = "application/problem+json"
API_PATHS = ("/api/", "/healthz", "/openapi.json")

TITLES = {
    400: "Nie można odczytać żądania",
    404: "Nie znaleziono",
    405: "Niedozwolona metoda",
    413: "Przekroczony limit",
    422: "Niepoprawne dane",
    500: "Błąd serwera",
}
_DETAILS = {
    404: "Pod tym adresem nic nie ma.",
    405: "Ten adres nie przyjmuje żądań tą metodą.",
    413: str(TooLargeError()),
    500: "Coś poszło nie tak po naszej stronie. Szczegóły są w dzienniku serwera.",
}


@dataclass(frozen=True, slots=True)
class Problem:
    """An error. Each of `errors` has a JSON pointer into the body or the query."""

    type: str
    title: str
    status: int
    detail: str
    errors: list[Fault]


def problem(status: int, detail: str | None = None, errors: list[Fault] | None = None) -> Problem:
    detail = detail or _DETAILS.get(status, "Serwer nie może obsłużyć tego żądania.")
    title = TITLES.get(status, "Odrzucone żądanie")
    return Problem("about:blank", title, status, detail, errors or [Fault("", detail)])


def is_api_request() -> bool:
    return request.path.startswith(API_PATHS) or request.path == "/api"


def install(app: Flask) -> None:
    app.register_error_handler(InputError, _impossible)
    app.register_error_handler(UnreadableError, _unreadable)
    # Flask logs any other exception, and passes it here as a 500.
    app.register_error_handler(HTTPException, _refused)


def _impossible(error: InputError) -> Response:
    return _respond(problem(422, error.errors[0].detail, error.errors))


def _unreadable(error: UnreadableError) -> Response:
    return _respond(problem(413 if isinstance(error, TooLargeError) else 400, str(error)))


def _refused(error: HTTPException) -> Response:
    # Werkzeug's own descriptions are English; one given to `abort` is ours.
    is_ours = error.description != type(error).description
    response = _respond(problem(error.code or 500, error.description if is_ours else None))
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _respond(found: Problem) -> Response:
    if is_api_request():
        return Response(write_json(found), found.status, mimetype=MEDIA_TYPE)
    return Response(render_template("error.html", problem=found), found.status)
