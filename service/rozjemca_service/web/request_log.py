"""One line on standard error for each request."""

import logging
import time
from urllib.parse import quote

from flask import Flask, Response, g, request

_LONGEST_SHOWN = 200
_log = logging.getLogger("service.requests")


def install(app: Flask) -> None:
    # A host that has set up logging keeps its own handlers.
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    _log.setLevel(logging.INFO)
    app.before_request(_start_clock)
    app.after_request(_log_response)


def _inert(text: str) -> str:
    return quote(text[:_LONGEST_SHOWN], errors="replace")


def _start_clock() -> None:
    g.started = time.perf_counter()


def _log_response(response: Response) -> Response:
    """The query stays out: it holds players' questions and their face-down traps."""
    method, path = _inert(request.method), _inert(request.root_path + request.path)
    client, taken = request.remote_addr or "-", (time.perf_counter() - g.started) * 1000
    _log.info("%s %s %s %d %.1f ms", client, method, path, response.status_code, taken)
    return response
