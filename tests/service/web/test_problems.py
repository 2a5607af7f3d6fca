import io
import re
from typing import get_args

import pytest

from rozjemca_engine.validation import FaultCode
from rozjemca_service.app import create_app
from rozjemca_service.json_input import MOST_BYTES
from rozjemca_service.web.openapi import operations

RULINGS = "/api/v1/hex/rulings"
SEARCH = "/api/v1/search?q="
REFUSALS = [
    ("POST", RULINGS, b"", 400, "unreadable", ""),
    ("POST", RULINGS, b"{nie json", 400, "unreadable", ""),
    ("GET", "/api/v1/nie-ma", None, 404, "not-found", ""),
    ("GET", "/api/v1/rules/hex.nie-ma", None, 404, "not-found", ""),
    ("GET", "/api//v1/hex/tiles", None, 404, "not-found", ""),
    ("GET", RULINGS, None, 405, "method-not-allowed", ""),
    ("DELETE", "/healthz", None, 405, "method-not-allowed", ""),
    ("POST", RULINGS, b"{}".ljust(MOST_BYTES + 1), 413, "too-large", ""),
    ("POST", RULINGS, b"{}".ljust(MOST_BYTES * 4), 413, "too-large", ""),
    ("POST", RULINGS, b"[]", 422, "wrong-type", ""),
    ("POST", RULINGS, b"null", 422, "wrong-type", ""),
    ("POST", RULINGS, b'{"unit": []}', 422, "unknown-key", "/unit"),
    ("POST", RULINGS, b'{"units": [], "units": []}', 422, "repeated-key", "/units"),
    ("POST", RULINGS, b'{"traps": [{"kind": "mina"}]}', 422, "missing-key", "/traps/0/at"),
    ("POST", RULINGS, b'{"used_traps": ["x"]}', 422, "invalid-value", "/used_traps/0"),
    ("POST", f"{RULINGS}?positions=moze", b"{}", 422, "wrong-type", "/positions"),
    ("POST", f"{RULINGS}?position=true", b"{}", 422, "unknown-key", "/position"),
    ("GET", f"{SEARCH}a&q=b", None, 422, "repeated-key", "/q"),
    ("GET", f"{SEARCH}a&limit=0", None, 422, "out-of-range", "/limit"),
    ("GET", f"{SEARCH}a&limit=51", None, 422, "out-of-range", "/limit"),
    ("GET", f"{SEARCH}a&game=szachy", None, 422, "invalid-value", "/game"),
    ("GET", SEARCH + "a" * 1001, None, 422, "out-of-range", "/q"),
    ("GET", f"/api/v1/ask?q={'a' * 1001}", None, 422, "out-of-range", "/q"),
]


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code", "pointer"),
    REFUSALS,
    ids=lambda value: str(value)[:32],
)
def test_an_api_error_has_a_code_and_points_at_the_field(
    client, method, path, body, status, code, pointer
):
    response = client.open(path, method=method, data=body)
    problem = response.json
    assert (response.status_code, response.content_type) == (status, "application/problem+json")
    assert (problem["status"], problem["code"], problem["type"]) == (status, code, f"/docs#{code}")
    assert problem["errors"] == [{"pointer": pointer, "detail": problem["detail"], "code": code}]


def test_the_address_in_a_problems_type_describes_its_code(client):
    described = set(re.findall(r'<dt id="(.*?)">', client.get("/docs").text))
    assert described >= {*get_args(FaultCode), *(refusal[4] for refusal in REFUSALS)}


def test_allowed_values_are_listed_in_polish(client):
    detail = client.get(f"{SEARCH}a&game=szachy").json["detail"]
    assert detail == "Dozwolone wartości: neuroshima-hex, boss-monster."


def test_the_action_limit_is_inclusive(client):
    def status(count):
        return client.post(RULINGS, json={"actions": [{"do": "end-turn"}] * count}).status_code

    assert (status(500), status(501)) == (200, 422)


def test_an_empty_parameter_is_a_missing_one(client):
    assert client.get("/api/v1/search?q=mina&game=&limit=").json["hits"]


@pytest.mark.parametrize(("length", "status"), [(MOST_BYTES, 200), (MOST_BYTES + 1, 413)])
def test_a_streamed_body_of_unknown_length_is_held_to_the_limit(client, length, status):
    stream = {"wsgi.input": io.BytesIO(b"{}".ljust(length)), "wsgi.input_terminated": True}
    chunked = {"Transfer-Encoding": "chunked"}
    assert client.post(RULINGS, headers=chunked, environ_overrides=stream).status_code == status


def test_a_wrong_method_is_told_the_right_one(client):
    assert "POST" in client.get(RULINGS).headers["Allow"]


def test_a_missing_page_is_a_polish_page(client):
    response = client.get("/nie-ma/<script>")
    assert (response.status_code, response.mimetype) == (404, "text/html")
    assert "<h1>Nie znaleziono</h1>" in response.text


@pytest.mark.parametrize("path", ["/api/v1/broken", "/broken"])
def test_a_fault_of_ours_is_logged_and_never_shown(monkeypatch, caplog, path):
    monkeypatch.setenv("FLASK_DEBUG", "1")
    app = create_app()
    app.add_url_rule(path, "broken", lambda: {}["secret"])
    response = app.test_client().get(path)
    assert response.status_code == 500
    assert "Błąd serwera" in response.text
    assert "secret" not in response.text
    assert "KeyError: 'secret'" in caplog.text


def variations(value, replacement):
    """`value` with each of its parts, in turn, swapped for `replacement`."""
    yield replacement
    if isinstance(value, dict):
        for key, item in value.items():
            yield from ({**value, key: each} for each in variations(item, replacement))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            for each in variations(item, replacement):
                yield [*value[:index], each, *value[index + 1 :]]


@pytest.mark.parametrize(
    "odd",
    [None, True, -1, 1.5, 10**14, "", "\0", "{x}", "ż" * 5000, [], [[]], [None], {}, {"": {}}],
    ids=lambda odd: ascii(odd)[:16],
)
def test_a_wrong_type_anywhere_in_a_body_is_no_server_error(app, client, odd):
    posted = [operation for operation in operations(app) if operation.body]
    assert posted
    for operation in posted:
        for body in variations(operation.example.body, odd):
            response = client.post(operation.rule, json=body)
            assert response.status_code in (200, 400, 422), (operation.rule, body)


@pytest.mark.parametrize(
    "odd",
    ["%00", "%FF%FE", "%ED%A0%80", "%", "\xb3", "%0D%0A", "{{7*7}}", "-1", "9" * 5000, "a+" * 499],
    ids=lambda odd: ascii(odd)[:16],
)
def test_odd_text_in_any_address_is_no_server_error(app, client, odd):
    for rule in app.url_map.iter_rules():
        path = re.sub("<.*?>", odd, rule.rule)
        for key in ("q", "game", "limit"):
            response = client.get(path, environ_overrides={"QUERY_STRING": f"{key}={odd}"})
            assert response.status_code < 500, (path, key)
