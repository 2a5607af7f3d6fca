"""gzip for the answers that are long enough to gain by it."""

import gzip

from flask import Flask, Response, request

# A shorter answer fits the first round trip of a connection, so compressing it only costs time.
SHORTEST_COMPRESSED = 12_000
_QUICK_LEVEL = 3


def install(app: Flask) -> None:
    app.after_request(_compress)


def accepts_gzip() -> bool:
    return request.accept_encodings["gzip"] > 0


def _compress(response: Response) -> Response:
    if (response.content_length or 0) < SHORTEST_COMPRESSED or response.content_encoding:
        return response
    response.vary.add("Accept-Encoding")
    if accepts_gzip():
        response.set_data(gzip.compress(response.get_data(), _QUICK_LEVEL, mtime=0))
        response.content_encoding = "gzip"
    return response
