import io
import re

import pytest

from rozjemca_service.app import create_app
from rozjemca_service.json_input import MOST_BYTES
from rozjemca_service.web.openapi import operations

RULINGS = "/api/v1/hex/rulings"


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "pointer"),
    [
        ("POST", RULINGS, b"", 400, ""),
        ("POST", RULINGS, b"{nie json", 400, ""),
        ("GET", "/api/v1/nie-ma", None, 404, ""),
        ("GET", "/api//v1/hex/tiles", None, 404, ""),
        ("GET", RULINGS, None, 405, ""),
        ("DELETE", "/healthz", None, 405, ""),
        pytest.param("POST", RULINGS, b"{}".ljust(MOST_BYTES + 1), 413, "", id="a byte too long"),
        pytest.param("POST", RULINGS, b"{}".ljust(MOST_BYTES * 4), 413, "", id="far too long"),
        ("POST", RULINGS, b"[]", 422, ""),
        ("POST", RULINGS, b"null", 422, ""),
        ("POST", RULINGS, b'{"unit": []}', 422, "/unit"),
        ("POST", RULINGS, b'{"units": [], "units": []}', 422, "/units"),
        ("POST", RULINGS, b'{"units": [{"tile": "klaun", "at": "z9"}]}', 422, "/units/0/at"),
        ("POST", f"{RULINGS}?positions=moze", b"{}", 422, "/positions"),
        ("POST", f"{RULINGS}?position=true", b"{}", 422, "/position"),
        ("GET", "/api/v1/search?q=a&q=b", None, 422, "/q"),
        ("GET", "/api/v1/search?q=a&limit=0", None, 422, "/limit"),
        ("GET", "/api/v1/search?q=a&limit=51", None, 422, "/limit"),
        ("GET", "/api/v1/search?q=a&game=szachy", None, 422, "/game"),
        pytest.param("GET", f"/api/v1/search?q={'a' * 1001}", None, 422, "/q", id="long search"),
        pytest.param("GET", f"/api/v1/ask?q={'a' * 1001}", None, 422, "/q", id="long question"),
    ],
)
def test_an_api_error_is_a_problem_that_points_at_the_field(
    client, method, path, body, status, pointer
):
    response = client.open(path, method=method, data=body)
    assert (response.status_code, response.content_type) == (status, "application/problem+json")
    assert response.json["status"] == status
    assert response.json["errors"] == [{"pointer": pointer, "detail": response.json["detail"]}]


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
