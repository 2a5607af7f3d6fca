"""Static files, compressed once and cached for good under an address that names their content.

One version covers the whole folder and stands in the path, so a module's relative imports
are versioned with it.
"""

import gzip
import hashlib
import mimetypes
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request

from rozjemca_service.web.compression import accepts_gzip

_FOR_GOOD = "public, max-age=31536000, immutable"
_VERSION = re.compile(r"^v[0-9a-f]{10}/")
# The built-in table alone: the Windows registry can call a script text/plain.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript"}


@dataclass(frozen=True)
class _File:
    content: bytes
    mimetype: str

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


def install(app: Flask, folder: Path) -> None:
    files = {
        path.relative_to(folder).as_posix(): _File(
            path.read_bytes(), _TYPES.get(path.suffix, "application/octet-stream")
        )
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }
    version = _version(files)

    @app.url_defaults
    def add_version(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values["filename"] = f"{version}/{values['filename']}"

    @app.get("/static/<path:filename>")
    def static(filename: str) -> Response:
        file = files.get(_VERSION.sub("", filename)) or abort(404)
        response = Response(file.content, mimetype=file.mimetype)
        if accepts_gzip():
            response.set_data(file.compressed)
            response.content_encoding = "gzip"
        response.vary.add("Accept-Encoding")
        # A page from before an upgrade still gets its files, but nothing keeps them.
        response.headers["Cache-Control"] = (
            _FOR_GOOD if filename.startswith(version) else "no-cache"
        )
        response.set_etag(version, weak=True)
        response.make_conditional(request)
        return response


def _version(files: dict[str, _File]) -> str:
    digest = hashlib.sha256()
    for name, file in files.items():
        digest.update(f"{name}\0{len(file.content)}\0".encode() + file.content)
    return f"v{digest.hexdigest()[:10]}"
