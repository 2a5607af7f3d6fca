import gzip

import pytest


@pytest.mark.parametrize("path", ["/docs", "/healthz", "/nie-ma", "/api/x", "/static/site.css"])
def test_every_answer_has_the_strict_policy(client, path):
    headers = client.get(path).headers
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"


@pytest.mark.parametrize(
    ("path", "allowed"),
    [("/api/v1/hex/tiles", "*"), ("/api/x", "*"), ("/openapi.json", "*"), ("/docs", None)],
)
def test_any_site_may_read_the_api_and_its_errors(client, path, allowed):
    assert client.get(path).headers.get("Access-Control-Allow-Origin") == allowed


def test_a_preflight_allows_posting_json(client):
    response = client.options("/api/v1/hex/rulings")
    assert response.status_code == 200
    assert "POST" in response.headers["Access-Control-Allow-Methods"]
    assert response.headers["Access-Control-Allow-Headers"] == "*"


def test_a_long_answer_is_compressed_and_a_short_one_is_not(client):
    accepts = {"Accept-Encoding": "gzip"}
    packed = client.get("/openapi.json", headers=accepts)
    assert gzip.decompress(packed.data) == client.get("/openapi.json").data
    assert client.get("/healthz", headers=accepts).json == {"status": "ok"}
