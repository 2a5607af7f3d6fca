import shlex
from html import unescape
from re import findall
from urllib.parse import urlsplit

from jsonschema import validate
from openapi_spec_validator import OpenAPIV31SpecValidator

CONTRACT = {
    "/healthz",
    "/api/v1/search",
    "/api/v1/ask",
    "/api/v1/rules",
    "/api/v1/rules/{id}",
    "/api/v1/hex/tiles",
    "/api/v1/hex/rulings",
    "/api/v1/hex/outcomes",
    "/api/v1/boss-monster/score",
    "/api/v1/boss-monster/bait",
}


def test_the_document_is_valid_and_has_the_contracts_routes(client):
    document = client.get("/openapi.json").json
    OpenAPIV31SpecValidator(document).validate()
    assert set(document["paths"]) >= CONTRACT


def test_every_parameters_example_fits_its_schema(client):
    document = client.get("/openapi.json").json
    operations = [each for methods in document["paths"].values() for each in methods.values()]
    shown = [p for operation in operations for p in operation["parameters"] if "example" in p]
    assert "limit" in {parameter["name"] for parameter in shown}
    for parameter in shown:
        validate(parameter["example"], parameter["schema"] | {"components": document["components"]})


def test_every_api_route_is_in_the_document(app, client):
    routes = {rule.rule for rule in app.url_map.iter_rules() if "/api/v1/" in rule.rule}
    assert len(routes) == sum("/api/" in path for path in client.get("/openapi.json").json["paths"])


def test_every_curl_line_in_the_docs_is_answered(client):
    lines = findall(r'<pre class="command">(.*?)</pre>', client.get("/docs").text)
    assert len(lines) >= len(CONTRACT)
    for line in lines:
        _, address, *options = shlex.split(unescape(line))
        assert urlsplit(address).netloc == "localhost"
        response = client.post(address, data=options[-1]) if options else client.get(address)
        assert response.status_code == 200, line
