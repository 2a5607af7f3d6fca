"""The service worker, with the list of all that it must keep."""

import gzip
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from standalone.pages import NOT_FOUND, ROOT

# Hosts disagree about these, and a browser refuses a script of the wrong type.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pack": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
_WORTH_GZIPPING = 100_000


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def offline_files(kept: Mapping[str, bytes], packs: Mapping[str, str]) -> dict[str, bytes]:
    """`sw.js`, and gzipped copies of the large files, since not every host compresses.

    `packs` gives each pack of pages by its first path.
    """
    files, listed = {}, {}
    for path, content in kept.items():
        source, suffix = path, PurePosixPath(path).suffix
        if len(content) > _WORTH_GZIPPING and suffix != ".pack":
            # Not .gz, which some hosts would take for an encoding.
            source = f"{path}.pack"
            files[source] = content = gzip.compress(content, mtime=0)
        listed[path] = {
            "source": source,
            "size": len(content),
            "hash": digest(content),
            "type": _TYPES[suffix],
        }
    version = {"files": listed, "packs": list(packs.items()), "root": ROOT, "notFound": NOT_FOUND}
    script = Path(__file__).with_name("sw.js").read_text("utf-8")
    return files | {"sw.js": f"const VERSION = {json.dumps(version)};\n\n{script}".encode()}
