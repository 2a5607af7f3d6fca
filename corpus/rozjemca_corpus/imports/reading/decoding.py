"""Bytes as text, however the file was saved."""

import re
import unicodedata

import chardet

from rozjemca_corpus.imports.limits import MOST_BYTES, MOST_CHARACTERS, RulebookError, refuse_past
from rozjemca_corpus.imports.mending.misreading import POLISH_CODE_PAGES, unscramble

_SAMPLE = 200_000
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, *POLISH_CODE_PAGES, "cp1252")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\ue000-\uf8ff\ufffd]")
_LINE_END = re.compile("\r{1,2}\n|[\r\v\x85\u2028]")
_ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]*m")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]|\xad(?! *\n)"
)
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def decode(data: bytes) -> str:
    """The file's text, tidied, or a RulebookError if it holds something else."""
    # Some tools pad a file with zeros, and DOS editors end it with Ctrl-Z.
    padding = (len(data) - len(data.rstrip(b"\0"))) // 4 * 4
    data = data[: len(data) - padding].rstrip(b"\x1a")
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MOST_BYTES)["encoding"]
    if not (data and encoding) or is_garbled(text := data.decode(encoding, "replace")):
        raise RulebookError("To plik binarny, a nie PDF, tekst ani Markdown.")
    refuse_past(len(text), MOST_CHARACTERS, "znaków")
    return tidy(unscramble(text))


def is_garbled(text: str) -> bool:
    sample = text[:_SAMPLE]
    return len(_NOT_TEXT.findall(sample)) > max(2, len(sample) * 0.06)


def tidy(text: str) -> str:
    """One form for accents, line ends and spaces, and no invisible or control signs."""
    text = _LINE_END.sub("\n", text).replace("\u2029", "\n\n")
    text = _INVISIBLE.sub("", _TERMINAL_COLOUR.sub("", _ODD_SPACE.sub(" ", text)))
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", text)
