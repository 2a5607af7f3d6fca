"""Serving under a path such as /rozjemca, whether or not the proxy strips it."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_PREFIX = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)


def clean_prefix(text: str) -> str:
    """ "gry/rozjemca/" becomes "/gry/rozjemca", and "/" becomes ""."""
    prefix = f"/{text.strip('/')}".rstrip("/")
    if not _PREFIX.fullmatch(prefix):
        raise ValueError(
            "Przedrostek to ścieżka z liter bez polskich znaków, cyfr i myślników, np. /rozjemca."
        )
    return prefix


def under_prefix(app: WSGIApplication, prefix: str) -> WSGIApplication:
    def prefixed(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        if f"{path}/".startswith(f"{prefix}/"):
            path = path.removeprefix(prefix)
        environ.update(SCRIPT_NAME=prefix, PATH_INFO=path or "/")
        return app(environ, start_response)

    return prefixed
