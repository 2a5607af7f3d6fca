"""Text that some program read in the wrong code page, as in "pu³apka" or "puÅ‚apka"."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from rozjemca_corpus.imports import lexicon

POLISH_CODE_PAGES = ("cp1250", "iso8859-2", "cp852", "mac-latin2")

_SAMPLED_WORDS = 1_000
_TOKEN = re.compile(r"[^ \t-\r!-/:-@]+")
_QUOTES = "„”“‚’«»…–—\xa0\ufeff"
_RANGE = re.compile(r"\d*–\d*")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
# UTF-8 for a Latin letter, an accent or punctuation. No Polish word has such a pair of bytes.
_UTF8_OR_BYTE = re.compile("([\xc2-\xc5\xcc][\x80-\xbf]|[\xe2\xef][\x80-\xbf]{2})|.")


@dataclass(frozen=True, slots=True)
class _Misreading:
    read_as: str
    meant: str
    """For what is not UTF-8: a file pasted together from two sources has both."""

    def undone(self, text: str) -> str:
        return _NOT_ASCII.sub(self._run, text)

    def _run(self, run: re.Match[str]) -> str:
        signs = _signs(self.read_as)
        if not all(sign in signs for sign in run[0]):
            return run[0]
        return _UTF8_OR_BYTE.sub(self._sign, "".join(chr(signs.index(sign)) for sign in run[0]))

    def _sign(self, raw: re.Match[str]) -> str:
        return raw[1].encode("latin-1").decode() if raw[1] else _signs(self.meant)[ord(raw[0])]


_MISREADINGS = [
    _Misreading(read_as, meant)
    for read_as in ("cp1252", "latin-1", *POLISH_CODE_PAGES)
    for meant in ("cp1252", *POLISH_CODE_PAGES)
]


def unscramble(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    words = sorted(word for word in set(_TOKEN.findall(text)) if not word.isascii())
    sample = " ".join(words[:: len(words) // _SAMPLED_WORDS + 1])
    best = max(_MISREADINGS, key=lambda each: _sense(each.undone(sample)))
    return best.undone(text) if _sense(best.undone(sample)) > _sense(sample) else text


def _sense(words: str) -> tuple[int, int]:
    """More Polish words, or failing that fewer signs: misread UTF-8 has two or three for one."""
    polish = sum(
        bool(_RANGE.fullmatch(w)) or _is_polish(w.strip(_QUOTES)) for w in words.split(" ")
    )
    return polish, -len(words)


def _is_polish(word: str) -> bool:
    # Two letters are often chance: "m³" is no "mł". A capital inside a word is chance too.
    is_cased = word[1:].islower() or word.isupper()
    is_marked = "ó" in word or not lexicon.POLISH_LETTERS.isdisjoint(word)
    return is_cased and is_marked and lexicon.polish(word.lower()) >= (1 if word[3:] else 4.5)


@cache
def _signs(code_page: str) -> str:
    """Windows reads a byte that has no sign as the control of that number."""
    return "".join(bytes([byte]).decode(code_page, "ignore") or chr(byte) for byte in range(256))
