"""Bytes that a client left unescaped in an address. Werkzeug raises on those that are not UTF-8."""

import re

from flask import Flask, request

_BEYOND_ASCII = re.compile(rb"[\x80-\xff]")


def escape_beyond_ascii(address: bytes) -> bytes:
    return _BEYOND_ASCII.sub(lambda byte: b"%%%02X" % byte[0][0], address)


def install(app: Flask) -> None:
    app.before_request(_escape_query)


def _escape_query() -> None:
    request.query_string = escape_beyond_ascii(request.query_string)
