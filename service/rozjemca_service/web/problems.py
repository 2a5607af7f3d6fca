"""Errors: problem+json (RFC 9457) for programs, a Polish page for people, never a traceback."""

from dataclasses import dataclass

from flask import Flask, Response, render_template, request, url_for
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from rozjemca_engine.validation import Fault, InputError
from rozjemca_service.json_input import TooLargeError, UnreadableError
from rozjemca_service.json_output import write_json

MEDIA_TYPE = "application/problem+json"
API_PATHS = ("/api/", "/healthz", "/openapi.json")
# The key of a WSGI environment by which the server says that it takes no more requests.
STOPPING = "rozjemca.stopping"
_RESTART_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Kind:
    status: int
    title: str
    detail: str


_INVALID = "Niepoprawne dane"
# By code. Programs switch on these, so none is renamed. The first of a status is its default.
KINDS = {
    "unreadable": Kind(400, "Nie można odczytać żądania", "Treść nie jest poprawnym JSON-em."),
    "not-found": Kind(404, "Nie znaleziono", "Pod tym adresem nic nie ma."),
    "method-not-allowed": Kind(
        405, "Niedozwolona metoda", "Ten adres nie przyjmuje żądań tą metodą."
    ),
    "too-large": Kind(413, "Przekroczony limit", str(TooLargeError())),
    "invalid-value": Kind(422, _INVALID, "Nieznana nazwa albo sytuacja niemożliwa w grze."),
    "missing-key": Kind(422, _INVALID, "Brakuje wymaganego klucza."),
    "unknown-key": Kind(422, _INVALID, "Nieznany klucz albo parametr."),
    "repeated-key": Kind(422, _INVALID, "Klucz albo parametr występuje więcej niż raz."),
    "wrong-type": Kind(422, _INVALID, "Wartość ma zły typ, na przykład tekst zamiast liczby."),
    "out-of-range": Kind(422, _INVALID, "Liczba albo długość wykracza poza dozwolony zakres."),
    "server-error": Kind(
        500,
        "Błąd serwera",
        "Coś poszło nie tak po naszej stronie. Szczegóły są w dzienniku serwera.",
    ),
    "unavailable": Kind(
        503, "Serwer niedostępny", "Serwer jest zajęty albo kończy pracę. Spróbuj za chwilę."
    ),
    "refused": Kind(400, "Odrzucone żądanie", "Serwer nie może obsłużyć tego żądania."),
}


@dataclass(frozen=True, slots=True)
class Problem:
    """An error. `code` names its kind, and each of `errors` points into the body or the query."""

    type: str
    code: str
    title: str
    status: int
    detail: str
    errors: list[Fault]


class AbandonedError(HTTPException):
    """The client has gone, so only the log sees this status. nginx logs the same."""

    code = 499


def code_of(status: int) -> str:
    return next((code for code, kind in KINDS.items() if kind.status == status), "refused")


def is_api_request() -> bool:
    return request.path.startswith(API_PATHS) or request.path == "/api"


def install(app: Flask) -> None:
    app.before_request(_refuse_when_stopping)
    app.register_error_handler(InputError, _impossible)
    app.register_error_handler(UnreadableError, _unreadable)
    # Flask logs any other exception, and passes it here as a 500.
    app.register_error_handler(HTTPException, _refused)


def _refuse_when_stopping() -> None:
    if request.environ.get(STOPPING):
        raise ServiceUnavailable(retry_after=_RESTART_SECONDS)


def _impossible(error: InputError) -> Response:
    return _respond(KINDS[error.code].status, error.errors)


def _unreadable(error: UnreadableError) -> Response:
    return _respond(KINDS[error.code].status, [Fault("", str(error), error.code)])


def _refused(error: HTTPException) -> Response:
    status = error.code or 500
    code = code_of(status)
    # Werkzeug's own descriptions are English; one given to `abort` is ours.
    detail = vars(error).get("description") or KINDS[code].detail
    response = _respond(status, [Fault("", detail, code)])
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _respond(status: int, errors: list[Fault]) -> Response:
    code, detail = errors[0].code, errors[0].detail
    described_at = url_for("docs.page", _anchor=code)
    found = Problem(described_at, code, KINDS[code].title, status, detail, errors)
    if is_api_request():
        return Response(write_json(found), status, mimetype=MEDIA_TYPE)
    return Response(render_template("error.html", problem=found), status)
