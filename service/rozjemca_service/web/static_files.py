"""Static files, cached for good under an address that names their content.

One version covers the whole folder and stands in the path, so a module's relative imports
are versioned with it.
"""

import hashlib
import mimetypes
import re
from pathlib import Path
from typing import Any

from flask import Flask, Response, send_from_directory

_FOR_GOOD = "public, max-age=31536000, immutable"
_VERSION = re.compile(r"^v[0-9a-f]{10}/")


def install(app: Flask, folder: Path) -> None:
    # The Windows registry can call a script text/plain.
    mimetypes.add_type("text/javascript", ".js")
    contents = (path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file())
    version = "v" + hashlib.sha256(b"\0".join(contents)).hexdigest()[:10]

    @app.url_defaults
    def add_version(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values["filename"] = f"{version}/{values['filename']}"

    @app.get("/static/<path:filename>")
    def static(filename: str) -> Response:
        # A page from before an upgrade still gets its files, but nothing keeps them.
        response = send_from_directory(folder, _VERSION.sub("", filename))
        if filename.startswith(version):
            response.headers["Cache-Control"] = _FOR_GOOD
        # Flask-Compress gives a stream no gzip, which is all that browsers take over plain HTTP.
        response.make_sequence()
        return response
