"""Users' JSON, from a request or a file: decoded as it was saved, and held to the limits."""

import codecs
import json
import math
import re
from typing import Any

from rozjemca_engine.names import quoted
from rozjemca_engine.validation import Fault, InputError, pointer

MOST_BYTES = 256 * 1024
MOST_DEPTH = 32
MOST_DIGITS = 15

_SURROGATE = re.compile("[\ud800-\udfff]")
_BAD_SIGN = "Tekst zawiera niepoprawny znak Unicode."
_TOO_DEEP = f"Dane są zagnieżdżone zbyt głęboko. Największa liczba poziomów: {MOST_DEPTH}."
_SYNTAX_HINTS = {
    "Expecting property name": "oczekiwano klucza w podwójnym cudzysłowie",
    "Expecting value": "oczekiwano wartości",
    "Expecting ':'": "brakuje dwukropka",
    "Expecting ','": "brakuje przecinka albo zamykającego nawiasu",
    "Illegal trailing comma": "zbędny przecinek",
    "Unterminated string": "brakuje zamykającego cudzysłowu",
    "Invalid control character": "w tekście jest koniec wiersza albo inny znak sterujący",
    "Extra data": "po końcu danych jest coś jeszcze",
    "Invalid \\": "niepoprawny zapis po ukośniku \\",
}


class UnreadableError(ValueError):
    """The input is not JSON. The message says why, in Polish."""


class TooLargeError(UnreadableError):
    def __init__(self) -> None:
        super().__init__(f"Dane są za duże. Limit to {MOST_BYTES // 1024} kB.")


def read_json(raw: bytes) -> Any:
    """Raises UnreadableError for what is not JSON, and InputError for a value that none may use."""
    if len(raw) > MOST_BYTES:
        raise TooLargeError
    # A tool that adds a BOM to a file that has one leaves two.
    text = _decode(raw).lstrip("\ufeff")
    if not text.strip():
        raise UnreadableError("Brak danych: oczekiwano obiektu JSON.")
    try:
        data = json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        raise UnreadableError(_syntax_message(error)) from None
    except RecursionError:
        raise InputError([Fault("", _TOO_DEEP)]) from None
    _check(data, ())
    return data


def _decode(raw: bytes) -> str:
    encoding = json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            name = encoding.removesuffix("-sig").upper()
            raise UnreadableError(f"Dane nie są poprawnym tekstem {name}.") from None
    # What Notepad calls ANSI on a Polish Windows.
    try:
        return codecs.decode(raw, "cp1250")
    except UnicodeDecodeError:
        raise UnreadableError("Dane nie są tekstem w UTF-8, UTF-16 ani Windows-1250.") from None


def _syntax_message(error: json.JSONDecodeError) -> str:
    sign = error.doc[error.pos : error.pos + 1]
    before = error.doc[: error.pos].rstrip()
    hint = next((h for start, h in _SYNTAX_HINTS.items() if error.msg.startswith(start)), "błąd")
    if not sign:
        hint = "dane urywają się przed końcem"
    elif sign in "„“”‘’'":
        hint = f'zamiast znaku {sign} użyj prostego, podwójnego cudzysłowu (")'
    elif sign in "/#":
        hint = "JSON nie dopuszcza komentarzy"
    elif sign in "]}" and before.endswith(","):
        hint = "zbędny przecinek przed nawiasem"
    elif sign == "`":
        hint = "usuń znaki ``` otaczające dane"
    elif sign == "\xa0":
        hint = "zamiast twardej spacji użyj zwykłej"
    return f"To nie jest poprawny JSON (wiersz {error.lineno}, kolumna {error.colno}): {hint}."


class _RepeatedKey(str):
    """Stands in for an object with a repeated key until `_check` knows its path."""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any] | _RepeatedKey:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            return _RepeatedKey(key)
        found[key] = value
    return found


def _integer(digits: str) -> int | float:
    # Converting thousands of digits is slow; `_check` refuses the infinity at its path.
    return int(digits) if len(digits.lstrip("-")) <= MOST_DIGITS else math.inf


def _check(value: object, path: tuple[str | int, ...]) -> None:
    if isinstance(value, _RepeatedKey):
        raise _error((*path, value), f"Klucz {quoted(value)} występuje więcej niż raz.")
    if isinstance(value, str):
        if not value.isascii() and _SURROGATE.search(value):
            raise _error(path, _BAD_SIGN)
    elif isinstance(value, float):
        if not abs(value) < 10**MOST_DIGITS:
            raise _error(
                path, "To nie jest liczba." if math.isnan(value) else "Liczba jest za duża."
            )
    elif isinstance(value, dict | list):
        if len(path) >= MOST_DEPTH:
            raise _error(path, _TOO_DEEP)
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(key, str) and not key.isascii() and _SURROGATE.search(key):
                raise _error((*path, key), _BAD_SIGN)
            _check(item, (*path, key))


def _error(path: tuple[str | int, ...], detail: str) -> InputError:
    return InputError([Fault(pointer(path), detail)])
