"""The WSGI application."""

import importlib
import os
import pkgutil
import sys
from collections.abc import Iterator
from pathlib import Path
from string import punctuation
from urllib.parse import quote

from flask import Blueprint, Flask, request

from rozjemca_service import api, pages
from rozjemca_service.json_input import MOST_BYTES
from rozjemca_service.web import headers, problems, request_log, static_files
from rozjemca_service.web.prefix import clean_prefix, under_prefix


def create_app(prefix: str | None = None) -> Flask:
    """`prefix` is the path that the service stands under; by default, ROZJEMCA_PREFIX."""
    app = Flask("rozjemca_service", static_folder=None)
    # FLASK_DEBUG in the host's environment must not show a traceback to a visitor.
    app.debug = False
    # Werkzeug cuts a chunked body at this length; one byte more shows that it was too long.
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES + 1
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    # The redirect that merges slashes would name the host behind the proxy.
    app.url_map.merge_slashes = False
    for part in (request_log, problems, headers):
        part.install(app)
    app.before_request(_escape_query)
    # In a browser's worker, no answer crosses a network.
    if sys.platform != "emscripten":
        _compress_answers(app)
    static_files.install(app, Path(app.root_path, "static"))
    for blueprint in _blueprints():
        app.register_blueprint(blueprint)
    if prefix := clean_prefix(os.environ.get("ROZJEMCA_PREFIX", "") if prefix is None else prefix):
        app.wsgi_app = under_prefix(app.wsgi_app, prefix)  # type: ignore[method-assign,assignment]
    return app


def _escape_query() -> None:
    """Werkzeug raises on bytes that a client left unescaped, unless they are UTF-8."""
    request.query_string = quote(request.query_string, punctuation).encode()


def _compress_answers(app: Flask) -> None:
    from flask_compress import Compress

    # A shorter answer fits one packet.
    app.config.update(COMPRESS_ALGORITHM="gzip", COMPRESS_LEVEL=3, COMPRESS_MIN_SIZE=1000)
    Compress(app)


def _blueprints() -> Iterator[Blueprint]:
    for package in (api, pages):
        for module in pkgutil.iter_modules(package.__path__):
            found = importlib.import_module(f"{package.__name__}.{module.name}")
            if hasattr(found, "blueprint"):
                yield found.blueprint
