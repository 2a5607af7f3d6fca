"""A scenario as the text after "/board#": a version, a dot, and zlib-packed JSON in base64url.

zlib's checksum is what tells a damaged link from a different position.
"""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from rozjemca_engine.validation import InputError
from rozjemca_service.json_input import MOST_BYTES, UnreadableError, read_json

VERSION = 1
LONGEST_LINK = 32_000

_LINK = re.compile(r"([0-9]{1,6})\.(.*)")
_BASE64URL = re.compile(r"[A-Za-z0-9_-]+")
# A link that ends a sentence is often copied with the sentence's punctuation.
_TRAILING_PUNCTUATION = ".,;:!?)]>\"'”"
_DAMAGED = "Link jest uszkodzony albo ucięty. Poproś nadawcę, żeby wysłał go jeszcze raz."
_TOO_LONG = "Ta sytuacja jest za duża, żeby zmieścić się w linku. Przekaż ją jako JSON."


class LinkError(UnreadableError):
    """The link cannot be read or written. The message says why, in Polish."""


def encode(scenario: Mapping[str, Any]) -> str:
    text = json.dumps(scenario, ensure_ascii=False, separators=(",", ":")).encode()
    packed = zlib.compress(text, level=9)
    if len(packed) % 3 == 0:
        # Otherwise the link could end in "-" or "_", which chat apps leave out of it.
        packed += b"\0"
    link = f"{VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
    if len(link) > LONGEST_LINK or len(text) > MOST_BYTES:
        raise LinkError(_TOO_LONG)
    return link


def decode(link: str) -> dict[str, Any]:
    """The JSON object in a link, not yet validated as a scenario."""
    if len(link) > LONGEST_LINK:
        raise LinkError(_TOO_LONG)
    found = _LINK.fullmatch("".join(unquote(link).split()).rstrip(_TRAILING_PUNCTUATION))
    if not found or int(found[1]) < 1:
        raise LinkError(_DAMAGED)
    if int(found[1]) > VERSION:
        raise LinkError(
            "Ten link pochodzi z nowszej wersji Rozjemcy. Zaktualizuj program, żeby go otworzyć."
        )
    text = _unpack(found[2])
    try:
        scenario = read_json(text)
    except (UnreadableError, InputError):
        raise LinkError(_DAMAGED) from None
    if not isinstance(scenario, dict):
        raise LinkError(_DAMAGED)
    return scenario


def _unpack(payload: str) -> bytes:
    if not _BASE64URL.fullmatch(payload):
        raise LinkError(_DAMAGED)
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(payload + "=="), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise LinkError(_DAMAGED) from None
    if len(text) > MOST_BYTES:
        raise LinkError(_TOO_LONG)
    if not inflater.eof:
        raise LinkError(_DAMAGED)
    return text
