"""A question as one line of plain words and digits, from which a reader takes what it can."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from rozjemca_corpus.rule_files import read_yaml
from rozjemca_corpus.search.question import Question, Word
from rozjemca_engine.boss_monster.terms import FEWEST_PLAYERS, MOST_PLAYERS

WORDS = read_yaml(Path(__file__).with_name("words.yaml"))
ME = "@"

_PARTS = WORDS["parts"] | {
    kind: "|".join(WORDS[group].values()) for kind, group in (("hero", "heroes"), ("icon", "icons"))
}
# From the plainest: "gramy w 6" outranks "3 graczy", who may be the ones that tie.
_SIZES = (
    r"(?:gra\w+|partia|partii|rozgrywka|siedzimy|bylo|stol\w*)(?: [a-z]+){0,3}? (?:we?|na) (\d)"
    r"(?: <people>)?",
    r"(?:(?<!z )nas(?: (?:jest|bylo))?|there are(?= \d of us)|we are) (\d)(?: of us)?(?! ma)",
    r"(\d) (?:osobow\w+|player game|p)",
    r"(?<!remis )(\d) (?:graczy|graczach|osob\w*|os|players)"
    r"(?! (?:ma\w*|po|z|remis\w*|have|tie\w*|prze\w+|dobi\w+))",
    r"(?:graczy|osob) (?:jest )?(\d)(?! (?:<souls>|<wounds>|<icon>))",
    r"^(?:\w+ )?we? (\d)(?! (?:<souls>|<wounds>|<icon>|tur\w+))",
)
_NO_NAME = "|".join(
    (
        "<me>|<someone>|<rest>|<everyone>|<people>|<hero>|<icon>|<xp>|<souls>|<wounds>|<epic>",
        "<no name>",
        *WORDS["numbers"].values(),
    )
)
_NUMBER = "|".join((r"\d+", *WORDS["numbers"].values()))
_COUNTED = "<souls>|<wounds>|<hero>|<icon>|<treasure>"
_TOLD = "|".join(
    (
        "<small>|<me>|<someone>|<has>|<rest>|<everyone>|<both>|<people>|<xp>|<town>|<epic>",
        "<behind>|<leading>|<decks>|<used up>|<not used up>",
        _COUNTED,
        _NUMBER,
    )
)
_ASKED = "<asks who wins>|<asks who lures>|<opens question>"


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Of whole words, where `<name>` stands for that entry of words.yaml."""
    filled = re.sub(r"(?<![?P])<([a-z -]+)>", lambda part: f"(?:{_PARTS[part[1]]})", source)
    return re.compile(rf"(?<![\w@])(?:{filled})(?!\w)")


def kind_of(group: str, text: str) -> str:
    """The treasure whose entry under `group` the text fits."""
    return str(next(kind for kind, words in WORDS[group].items() if re.fullmatch(words, text)))


class Telling:
    """Clauses are parted by "|", and a player's name is "@" and its place in `names`."""

    def __init__(self, question: Question) -> None:
        self.names: list[str] = []
        self.text = " ".join(self._parts(question))
        for number, words in WORDS["numbers"].items():
            self.text = pattern(words).sub(number, self.text)
        for number, start in WORDS["sizes"].items():
            self.text = pattern(rf"{start}osobow\w+").sub(f"{number} osobowa", self.text)
        self.text = pattern(r"(?:bez|no|nie ma\w*(?: 0)?) (<wounds>|<souls>)").sub(
            r"0 \1", self.text
        )
        self.text = pattern("1 ?vs? ?1|1 na 1").sub("2 osobowa", self.text)
        self.text = pattern(r"nikt(?: z nas)? nie ma(?: ani 1| 0)? (<icon>)").sub(
            r"wszyscy 0 \1", self.text
        )
        self.is_follow_up = bool(pattern("<follow-up>").match(self.text))
        self.is_doubtful = self.has("<doubt>")
        """Whether it has a word that may change the result in a way that we do not read."""
        self.is_doubtful |= not _is_plain(question)
        self.size = next(filter(None, map(self._size, _SIZES)), None)

    def _parts(self, question: Question) -> Iterator[str]:
        words = question.words
        for place, word in enumerate(words):
            if place and word.clause != words[place - 1].clause:
                yield "|"
            if _is_a_name(word, words[place + 1 : place + 2]):
                self.names += {word.written.capitalize()} - set(self.names)
                yield f"@{self.names.index(word.written.capitalize())}x"
            else:
                yield word.folded

    def _size(self, source: str) -> int | None:
        found = pattern(source).search(self.text)
        if not found or not FEWEST_PLAYERS <= int(found[1]) <= MOST_PLAYERS:
            return None
        self.strike_out(found)
        return int(found[1])

    def has(self, source: str) -> bool:
        return bool(pattern(source).search(self.text))

    def take(self, source: str) -> list[re.Match[str]]:
        """Every match, struck out so that nothing is read twice."""
        found = list(pattern(source).finditer(self.text))
        for match in found:
            self.strike_out(match)
        return found

    def strike_out(self, match: re.Match[str]) -> None:
        self.text = self.text[: match.start()] + "_" * len(match[0]) + self.text[match.end() :]

    def owner(self, text: str) -> str:
        """`ME`, a name, or a word such as "żona"."""
        if text.startswith("@"):
            return self.names[int(text[1:-1])]
        return ME if pattern("<me>|i").fullmatch(text) else text


def _is_plain(question: Question) -> bool:
    """Whether each word from the first count on tells of the table, or asks who wins or lures."""
    words = question.words
    asking = [word for word in words if word.sentence in question.asking]
    if not asking:
        return False
    opening = next((w for w in asking if _fits(w, "<opens question>")), asking[-1])
    counted = next((w for w in words if _fits(w, _COUNTED)), opening)
    for word, following in zip(words, (*words[1:], None), strict=True):
        is_apart = word.sentence != counted.sentence and "?" in question.text
        is_asked = word.sentence in question.asking and (is_apart or word.clause >= opening.clause)
        is_told = counted.clause <= word.clause and word.sentence <= asking[-1].sentence
        is_known = _fits(word, _TOLD) or (is_asked and _fits(word, _ASKED))
        if (is_asked or is_told) and not (is_known or _may_name(word, following)):
            return False
    return True


def _fits(word: Word | None, source: str) -> bool:
    return bool(word and pattern(source).fullmatch(word.folded))


def _may_name(word: Word, following: Word | None) -> bool:
    """As in "kuba ma 3" and "Ola i ja"."""
    is_joined = _fits(following, "i|and") and (word.is_strange or word.written.istitle())
    return word.is_proper or is_joined or _fits(following, f"<has>|jest|{_NUMBER}")


def _is_a_name(word: Word, following: tuple[Word, ...]) -> bool:
    if not word.folded.isalpha() or pattern(_NO_NAME).fullmatch(word.folded):
        return False
    then = following[0].folded if following else ""
    has = bool(pattern("<has>").fullmatch(then))
    if word.written.istitle():
        return word.is_proper or has or (word.is_strange and (then.isdigit() or then == "i"))
    return word.is_strange and has
