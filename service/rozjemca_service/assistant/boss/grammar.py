"""Patterns over a line of tags, in the notation that grammar.yaml explains."""

import re
from functools import cache
from itertools import count
from pathlib import Path

from rozjemca_corpus.rule_files import read_yaml

GRAMMAR: dict[str, dict[str, str]] = read_yaml(Path(__file__).with_name("grammar.yaml"))
_PIECE = re.compile(r"!?\(|[)|?<>]|\{\d+,\d+\}|[^\s()|?<>{]+")
_PART = re.compile(r"([A-Z][A-Z_]*)\d?")
_SIGNS = {"(": "(?:", "!(": "(?!", "<": "(?P<target>", ">": ")(?="}
_BUILT_IN = {
    "N": r"\d+(?:[+-]\d+){0,5} ",
    # By the endings of Polish and English verbs and adverbs.
    "VERB": r"~\w+(?:[aiy][lł][oi]|uj[eęaą]|[eaiś]my|ć|owo|ing|ed|[^aeiouy]nie) ",
    "LOWER_NAME": r"@(?!me |s?he |gracz_)[a-ząćęłńóśźż]\w* ",
}


def has(source: str, text: str) -> bool:
    return bool(pattern(source).search(text))


def find(source: str, text: str) -> list[str]:
    return [match[0] for match in pattern(source).finditer(text)]


def parse(text: str) -> str:
    for rule in GRAMMAR["rules"].values():
        text = rewrite(rule, text)
    # A name that opens a sentence is known by its other mentions.
    names = re.findall(r"@(\w+)", text)
    return re.sub(r"~(\w+)", lambda word: f"@{word[1]}" if word[1] in names else word[0], text)


def rewrite(rule: str, text: str) -> str:
    source, _, result = rule.partition("=>")

    def rewritten(match: re.Match[str]) -> str:
        parts = {key.split("__")[0]: tags for key, tags in match.groupdict().items() if tags}
        filled = _PART.sub(lambda name: parts.get(name[0], "").strip(), result)
        before = text[match.start() : match.start("target")] if "<" in source else ""
        return before + "".join(f"{tag} " for tag in filled.replace("@~", "@").split())

    return pattern(source, result).sub(rewritten, text)


@cache
def pattern(source: str, result: str = "") -> re.Pattern[str]:
    """It captures the parts that `result` names."""
    numbers, groups = count(), dict[str, str]()

    def translated(piece: str, captured: list[str]) -> str:
        if piece[0] in "()|?<>{" or piece == "!(":
            return _SIGNS.get(piece, piece)
        if piece[0] == "!":
            return f"(?!{translated(piece[1:], [])})"
        if piece[0] == "=":
            return f"(?P={groups[piece[1:]]})"
        if not (part := _PART.fullmatch(piece)):
            return "(?:{} )".format(re.escape(piece).replace(r"\*", r"[^\s=]*"))
        pieces = _PIECE.findall(GRAMMAR["parts"].get(part[1], ""))
        body = "".join(translated(each, []) for each in pieces) or _BUILT_IN[part[1]]
        if piece not in captured:
            return f"(?:{body})"
        groups[piece] = f"{piece}__{next(numbers)}"
        return f"(?P<{groups[piece]}>{body})"

    named = [match[0] for match in _PART.finditer(result)]
    body = "".join(translated(piece, named) for piece in _PIECE.findall(source))
    return re.compile(rf"(?<!\S)(?:{body}{')' * ('>' in source)})")
