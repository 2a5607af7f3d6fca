"""Every page that needs no question, drawn by the service's own app."""

import gzip
import json
import re
from collections.abc import Iterator, Mapping

from flask import Flask

from rozjemca_engine.hex import ARMIES
from rozjemca_service.library import get_library

# Stands for the sub-path, which only the browser knows.
ROOT = "/~site-root~"
NOT_FOUND = "404"

# A pack of this size opens in a few milliseconds.
_PACK_SIGNS = 2_000_000
_BETWEEN_PARTS = re.compile(r"(?=<g )|(?<=\n)")
# Most hosts redirect /score to /score/. On the others, relative addresses need this.
_BASE = (
    "<script>/(\\/|\\.html)$/.test(location.pathname)||"
    'document.write(`<base href="${location.pathname}/">`)</script>'
)


def draw_pages(app: Flask) -> dict[str, str]:
    """By path from the site's root."""
    rules = (f"rules/{rule.id}" for rule in get_library().rules())
    paths = ["", "board", "score", "tiles", *(f"tiles/{army}" for army in ARMIES), "rules", *rules]
    client = app.test_client()

    def draw(path: str, status: int) -> str:
        response = client.get(f"/{path}", base_url=f"http://localhost{ROOT}")
        if response.status_code != status:
            raise RuntimeError(f"/{path} answers {response.status_code}")
        return response.text

    return {path: draw(path, 200) for path in paths} | {NOT_FOUND: draw(NOT_FOUND, 404)}


def static_folder(page: str) -> str:
    """Where the pages look for the service's static files."""
    folder: str = re.findall(rf"{ROOT}/(static/\w+)/", page)[0]
    return folder


def for_the_host(pages: Mapping[str, str]) -> Iterator[tuple[str, bytes]]:
    """A file for each page, with relative addresses. Only a first visit reads one."""
    for path, page in pages.items():
        if path != NOT_FOUND:
            up = "/".join([".."] * len(path.split("/"))) if path else "."
            relative = page.replace(ROOT, up).replace("<head>", f"<head>{_BASE}", 1)
            yield f"{path}/index.html".lstrip("/"), relative.encode()


def for_the_service_worker(pages: Mapping[str, str]) -> Iterator[tuple[str, bytes]]:
    """Packs of pages in the order of their paths, each with its first path."""
    pack: dict[str, str] = {}
    paths = sorted(pages)
    for path in paths:
        pack[path] = pages[path]
        if path == paths[-1] or sum(map(len, pack.values())) > _PACK_SIGNS:
            yield next(iter(pack)), _packed(pack)
            pack = {}


def _packed(pages: Mapping[str, str]) -> bytes:
    """Each line and drawn group stands once: they repeat further apart than gzip looks."""
    parts: dict[str, int] = {}
    numbers = {
        path: [parts.setdefault(part, len(parts)) for part in _BETWEEN_PARTS.split(page)]
        for path, page in pages.items()
    }
    text = json.dumps([list(parts), numbers], ensure_ascii=False, separators=(",", ":"))
    return gzip.compress(text.encode(), mtime=0)
