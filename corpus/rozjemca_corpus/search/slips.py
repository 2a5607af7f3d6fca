"""Tell a slip of the thumb from another Polish word that happens to be spelt almost alike."""

from rapidfuzz.distance import OSA

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {
    key: (row, column) for row, keys in enumerate(_KEYBOARD) for column, key in enumerate(keys)
}
_SOUND_ALIKE = tuple(
    map(frozenset, ("ou", "iy", "ij", "ck", "vw", "fw", "dt", "bp", "gk", "sz", "ae"))
)
# A word this long has few neighbours, so any one mistake in it is safe to mend.
_DISTINCTIVE = 7
_TWO_MISTAKES_FROM = 10
_SHORTEST_MENDABLE = 5


def most_mistakes(word: str) -> int:
    return 2 if len(word) >= _TWO_MISTAKES_FROM else 1


def is_a_slip(typed: str, meant: str, root_length: int) -> bool:
    """`root_length` is the length of the stem: "sidzie" is no longer than "sid"."""
    if OSA.distance(typed, meant) > most_mistakes(typed):
        return False
    if sorted(typed) == sorted(meant) or _undoubled(typed) == _undoubled(meant):
        return True
    if root_length < _SHORTEST_MENDABLE:
        return False
    if root_length >= _DISTINCTIVE or len(typed) != len(meant):
        return True
    return all(a == b or _are_confusable(a, b) for a, b in zip(typed, meant, strict=True))


def _undoubled(word: str) -> str:
    return "".join(letter for index, letter in enumerate(word) if word[index - 1 : index] != letter)


def _are_confusable(first: str, second: str) -> bool:
    if {first, second} in _SOUND_ALIKE:
        return True
    if first not in _KEYS or second not in _KEYS:
        return False
    return all(abs(a - b) <= 1 for a, b in zip(_KEYS[first], _KEYS[second], strict=True))
