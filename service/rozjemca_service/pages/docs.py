"""/openapi.json, and /docs, which shows it and runs each route's example."""

import json
import shlex
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, Response, current_app, render_template, request

from rozjemca_service.web.openapi import REFERENCE, describe
from rozjemca_service.web.problems import KINDS
from rozjemca_service.web.routes import json_response

blueprint = Blueprint("docs", __name__)


@blueprint.get("/openapi.json")
def openapi() -> Response:
    servers = [{"url": request.script_root or "/"}]
    return json_response({**_document(), "servers": servers})


@blueprint.get("/docs")
def page() -> str:
    return render_template(
        "docs.html",
        api=_document(),
        reference=REFERENCE,
        laid_out=_laid_out,
        curl=_curl,
        errors=KINDS,
    )


def _document() -> dict[str, Any]:
    # Built on first use, to keep it out of the start-up time.
    if "openapi" not in current_app.extensions:
        current_app.extensions["openapi"] = describe(current_app)
    document: dict[str, Any] = current_app.extensions["openapi"]
    return document


def _one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _laid_out(body: dict[str, Any]) -> str:
    """JSON with a line for each key, and for each item of a list."""

    def value(item: object) -> str:
        if isinstance(item, list) and item:
            return "[\n" + ",\n".join(f"    {_one_line(each)}" for each in item) + "\n  ]"
        return _one_line(item)

    return "{\n" + ",\n".join(f'  "{key}": {value(item)}' for key, item in body.items()) + "\n}"


def _curl(path: str, operation: dict[str, Any]) -> str:
    examples = [parameter for parameter in operation["parameters"] if "example" in parameter]
    path = path.format_map({each["name"]: each["example"] for each in examples})
    query = urlencode({each["name"]: each["example"] for each in examples if each["in"] == "query"})
    words = ["curl", f"{request.url_root.rstrip('/')}{path}{'?' if query else ''}{query}"]
    if body := operation.get("requestBody"):
        example = _one_line(body["content"]["application/json"]["example"])
        words += ["-H", "Content-Type: application/json", "-d", example]
    return shlex.join(words)
