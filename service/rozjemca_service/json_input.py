"""Users' JSON, from a request or a file: decoded as it was saved, and held to the limits."""

import json
import math
import re
from typing import Any

from charset_normalizer import from_bytes

from rozjemca_engine.names import quoted
from rozjemca_engine.validation import Fault, FaultCode, InputError, pointer
from rozjemca_service.json_syntax import syntax_message

MOST_BYTES = 256 * 1024
MOST_DEPTH = 32
MOST_DIGITS = 15

_SURROGATE = re.compile("[\ud800-\udfff]")
_BAD_SIGN = "Tekst zawiera niepoprawny znak Unicode."
_TOO_DEEP = f"Dane są zagnieżdżone zbyt głęboko. Największa liczba poziomów: {MOST_DEPTH}."
# Two signs are enough to judge, and leniently: a player's name can look like any misreading.
_BY_THE_OPENING: dict[str, Any] = {
    "steps": 1,
    "chunk_size": 2,
    "threshold": 3,
    "preemptive_behaviour": False,
}


class UnreadableError(ValueError):
    """The input is not JSON. The message says why, in Polish."""

    code = "unreadable"


class TooLargeError(UnreadableError):
    code = "too-large"

    def __init__(self) -> None:
        super().__init__(f"Dane są za duże. Limit to {MOST_BYTES // 1024} kB.")


def read_json(raw: bytes) -> Any:
    """Raises UnreadableError for what is not JSON, and InputError for a value that none may use."""
    if len(raw) > MOST_BYTES:
        raise TooLargeError
    # JSON's own encodings, and what Notepad calls ANSI on a Polish Windows.
    encodings = [json.detect_encoding(raw).removesuffix("-sig"), "cp1250"]
    decoded = from_bytes(raw, cp_isolation=encodings, **_BY_THE_OPENING).best()
    if decoded is None:
        raise UnreadableError("Dane nie są tekstem w UTF-8, UTF-16 ani Windows-1250.")
    # A tool that adds a BOM to a file that has one leaves two.
    text = str(decoded).lstrip("\ufeff")
    if not text.strip():
        raise UnreadableError("Brak danych: oczekiwano obiektu JSON.")
    try:
        data = json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        raise UnreadableError(syntax_message(text, error.pos)) from None
    except RecursionError:
        raise _error((), _TOO_DEEP, "out-of-range") from None
    _check(data, ())
    return data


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
        raise _error(
            (*path, value), f"Klucz {quoted(value)} występuje więcej niż raz.", "repeated-key"
        )
    if isinstance(value, str):
        if not value.isascii() and _SURROGATE.search(value):
            raise _error(path, _BAD_SIGN)
    elif isinstance(value, float):
        if not abs(value) < 10**MOST_DIGITS:
            raise _error(
                path,
                "To nie jest liczba." if math.isnan(value) else "Liczba jest za duża.",
                "out-of-range",
            )
    elif isinstance(value, dict | list):
        if len(path) >= MOST_DEPTH:
            raise _error(path, _TOO_DEEP, "out-of-range")
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(key, str) and not key.isascii() and _SURROGATE.search(key):
                raise _error((*path, key), _BAD_SIGN)
            _check(item, (*path, key))


def _error(
    path: tuple[str | int, ...], detail: str, code: FaultCode = "invalid-value"
) -> InputError:
    return InputError([Fault(pointer(path), detail, code)])
