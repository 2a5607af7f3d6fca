"""Bytes as text, however the file was saved."""

import codecs
import re
import unicodedata
from contextlib import suppress

from rozjemca_corpus.imports import lexicon
from rozjemca_corpus.imports.limits import MOST_CHARACTERS, RulebookError, refuse_past

_SAMPLE = 200_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Western comes first, so that it stands when no reading gives a Polish word.
_CODE_PAGES = ("cp1252", "cp1250", "iso8859-2", "cp852", "mac-latin2")
_WORD = re.compile(r"[^\W\d_]{2,}")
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
    # DOS editors end a file with Ctrl-Z, and some tools pad it with zeros.
    text = _decoded(data).rstrip("\x00\x1a")
    if is_garbled(text) or not data.strip(b"\x00"):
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


def unscramble(text: str) -> str:
    """Undo an earlier program's misreading, as in "pu³apka" or "puÅ‚apka"."""
    text = unicodedata.normalize("NFC", text).lstrip("\ufeff")
    for misread_as in ("cp1252", "cp1250"):
        with suppress(UnicodeError):
            table = str.maketrans(_signs(misread_as), _signs("latin-1"))
            text = text.translate(table).encode("latin-1").decode("utf-8-sig")
    tables = [{}, *(_corrections(meant) for meant in ("cp1250", "iso8859-2"))]
    sample = text[:_SAMPLE]
    return text.translate(max(tables, key=lambda table: _polishness(sample.translate(table))))


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if unmarked := _unmarked_utf16(data[:_SAMPLE]):
        return data.decode(unmarked, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    # Line by line, since a file pasted together from two sources has two encodings.
    lines = [(line, line.decode("utf-8", errors="replace")) for line in data.splitlines(True)]
    legacy = b"".join(line for line, text in lines if not _is_utf8(text))[:_SAMPLE]
    signs = max(
        map(_signs, _CODE_PAGES), key=lambda signs: _polishness(_in_code_page(legacy, signs))
    )
    return "".join(text if _is_utf8(text) else _in_code_page(line, signs) for line, text in lines)


def _unmarked_utf16(sample: bytes) -> str | None:
    """Latin text in UTF-16 has a zero in most pairs of bytes, always on the same side."""
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) < len(sample) * 0.3 or min(even, odd) > len(sample) * 0.02:
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _is_utf8(line: str) -> bool:
    """True also for UTF-8 with a spoilt byte, as where a file was cut short."""
    spoilt = line.count("\ufffd")
    return not spoilt or len(line) - len(line.encode("ascii", errors="ignore")) > 3 * spoilt


def _signs(code_page: str) -> str:
    """A code page's 256 signs. Windows reads a byte that has none as the control of that number."""
    return "".join(bytes([byte]).decode(code_page, "ignore") or chr(byte) for byte in range(256))


def _in_code_page(data: bytes, signs: str) -> str:
    return data.decode("latin-1").translate(str.maketrans(_signs("latin-1"), signs))


def _corrections(meant: str) -> dict[int, int]:
    return str.maketrans(_signs("latin-1") + _signs("cp1252"), _signs(meant) * 2)


def _polishness(text: str) -> float:
    """The weight of the words that have a Polish letter and are Polish words."""
    words = {word for word in _WORD.findall(text) if not word.isascii()}
    # Two letters are often chance: "m³" is no "mł". A capital inside a word is chance too.
    return sum(
        weight
        for word in words
        if (word[1:].islower() or word.isupper()) and not lexicon.POLISH_LETTERS.isdisjoint(word)
        if (weight := lexicon.polish(word.lower())) >= (2.5 if len(word) > 3 else 4.5)
    )
