"""Why a text is not JSON, told from the signs around the place where the parser stopped."""

import re

_STRING = re.compile(r'"(?:\\.|[^"\\\n])*("?)')
_SMART_CLOSING = re.compile(r"[“”’](?=\s*([,:}\]]|$))")
_STRAIGHT_QUOTE = 'zamiast znaku {} użyj prostego, podwójnego cudzysłowu (")'
# What stands at that place.
_HINTS = {
    r"\s*\Z": "dane urywają się przed końcem",
    ".{0,3}\0": "to plik binarny albo uszkodzony tekst UTF-16",
    "[„“”‘’']": _STRAIGHT_QUOTE,
    "[/#]": "JSON nie dopuszcza komentarzy",
    "`": "usuń znaki ``` otaczające dane",
    "\xa0": "zamiast twardej spacji użyj zwykłej",
}


def syntax_message(text: str, place: int) -> str:
    place, hint = _fault_in_a_string(text, place) or (place, _hint(text[:place], text[place:]))
    line, column = text.count("\n", 0, place) + 1, place - text.rfind("\n", 0, place)
    return f"To nie jest poprawny JSON (wiersz {line}, kolumna {column}): {hint}."


def _fault_in_a_string(text: str, place: int) -> tuple[int, str] | None:
    string = next((each for each in _STRING.finditer(text) if each.end() >= place), None)
    if not string or string.start() > place or (string.start() == place and string[1]):
        return None
    # After a curly closing quote, the string runs on to the next straight one.
    if smart := _SMART_CLOSING.search(text, string.start(), string.end() - len(string[1])):
        return smart.start(), _STRAIGHT_QUOTE.format(smart[0])
    if not string[1]:
        return place, "brakuje zamykającego cudzysłowu przed końcem wiersza"
    if place < string.end():
        return place, "w tekście jest znak sterujący albo niepoprawny zapis po ukośniku \\"
    return None


def _hint(before: str, rest: str) -> str:
    for pattern, hint in _HINTS.items():
        if re.match(pattern, rest):
            return hint.format(rest[:1])
    signs = _STRING.sub('"', before).rstrip()
    if re.match(r",\s*[\]}]", rest) or (signs.endswith(",") and rest[0] in "]}"):
        return "zbędny przecinek przed nawiasem"
    if not signs or signs[-1] in ":[":
        return "oczekiwano wartości"
    if signs[-1] in "{,":
        return "oczekiwano klucza w podwójnym cudzysłowie albo wartości"
    if sum(map(signs.count, "{[")) == sum(map(signs.count, "}]")):
        return "po końcu danych jest coś jeszcze"
    return "brakuje przecinka, dwukropka albo zamykającego nawiasu"
