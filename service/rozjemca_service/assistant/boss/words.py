"""A question as a line of tags, by the vocabulary of words.yaml."""

import re
from functools import cache, lru_cache
from pathlib import Path

from rozjemca_corpus.rule_files import read_yaml
from rozjemca_corpus.search.question import Question
from rozjemca_corpus.search.words import WORD, fold
from rozjemca_engine.boss_monster.bosses import BOSSES, Boss

WORDS: dict[str, str] = read_yaml(Path(__file__).with_name("words.yaml"))
_TOKEN = re.compile(rf"{WORD.pattern}|(?<=\s)(?<!\d\s)-(?=\d)\d|[-,;:()/+–—.!?\n<>~%]")
_SIGNS = {".!\n": ".", ",;()": ",", "-–—/": "-", ":": "colon", "?": "query", "+": "plus"}
_LONGEST_PHRASE = 4
_TOPICAL = re.compile("souls|icons|cleric|mage|fighter|thief|explorer|town")
# The speller knows the rules and not the table, so it would mend names and small words too.
_MENDED = re.compile(f"{_TOPICAL.pattern}|wounds|epic|wins")
_ALSO_NAMES = {"Bo", "Ida", "Kim", "Maja", "Maks", "Max", "Sam"}
_FIRST_PERSON = re.compile(r"\w+[aeiyzd]l[ae]m")
_ENGLISH = {"souls", "wounds", "town", "the", "have", "players"}
_FALSE_FRIENDS = {"i": "me", "on": "at", "a": "an"}


def may_be_table(question: Question) -> bool:
    """By single words, which spares most other questions the search for phrases. "10d" is souls."""
    words = {*WORD.findall(fold(question.text)), *(word.folded for word in question.words)}
    return "d" in words or any(_TOPICAL.search(_tag(word)) for word in words)


def tags(question: Question) -> str:
    """Each tag ends in a space. A word with none is kept: "@Ola" if a name, or else "~ola"."""
    tokens = [".", *_TOKEN.findall(question.text), "."]
    # Folded, "ją" would be "ja".
    folded = ["go" if each == "ją" else fold(each) for each in tokens]
    if _ENGLISH.intersection(folded):
        folded = [_FALSE_FRIENDS.get(each, each) for each in folded]
    mended = dict(zip(WORD.findall(question.text), question.words, strict=False))
    found, at = ["cased"] * question.text[:1].isupper(), 0  # whether the player uses capitals
    while at < len(tokens):
        phrases = ((n, _tag("_".join(folded[at : at + n]))) for n in range(_LONGEST_PHRASE, 0, -1))
        length, tag = next(((n, tag) for n, tag in phrases if tag), (1, ""))
        word = tokens[at]
        if word in _ALSO_NAMES or (not tag and word.istitle() and tokens[at - 1] not in ".!?\n"):
            length, tag = 1, f"@{word}"
        elif not tag and word in mended and _MENDED.search(respelt := _tag(mended[word].folded)):
            tag = respelt
        if length == 1 and tag[:1] != "@" and _FIRST_PERSON.fullmatch(folded[at]):
            tag = f"@me {_tag(folded[at][:-2]) or tag or _untagged(word)}"
        found.append(f"@_{folded[at]}" if tag == "someone" else tag or _untagged(word))
        at += length
    return "".join(f"{tag} " for tag in " ".join(found).split() if tag != "filler")


def _untagged(token: str) -> str:
    if token.isascii() and token.isdigit() and len(token) < 5:
        return token
    sign = next((tag for signs, tag in _SIGNS.items() if token in signs), "doubt")
    return f"~{token}" if token.isalpha() else sign


@lru_cache(maxsize=16_384)
def _tag(phrase: str) -> str:
    vocabulary, names = _vocabulary()
    match = vocabulary.fullmatch(phrase)
    return names[match.lastindex - 1] if match and match.lastindex else ""


@cache
def _vocabulary() -> tuple[re.Pattern[str], list[str]]:
    """One group for each tag. A word written in full outranks one that ends in a star."""
    entries = [*map(_boss, BOSSES.values()), *WORDS.items()]
    groups = [
        (str(tag), "|".join(each for each in words.split() if each.endswith("*") == is_open))
        for is_open in (False, True)
        for tag, words in entries
    ]
    sources = (each.replace("(", "(?:").replace("*", "[a-z]*") for _, each in groups)
    return re.compile("|".join(f"({each})" for each in sources)), [tag for tag, _ in groups]


def _boss(boss: Boss) -> tuple[str, str]:
    """By the longest word of either name, in any case."""
    stems = (max(fold(name).split(), key=len).rstrip("aeo") for name in (boss.name, boss.name_en))
    name = "_".join(WORD.findall(boss.name))
    tag = f"{'doubt ' * boss.unconfirmed}named @{name} xp={boss.xp}:{boss.treasure}"
    return tag, f"(krol*_|king_|doc_)?({'|'.join(stems)})(|a|e|i|o|u|y|i?em|owi)".replace("'", "_")
