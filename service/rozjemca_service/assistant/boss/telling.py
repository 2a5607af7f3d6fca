"""A question as one line of marks and plain words, rewritten by the rules of grammar.yaml."""

import re
from pathlib import Path

from rozjemca_corpus.rule_files import read_yaml
from rozjemca_corpus.search.question import Question, Word
from rozjemca_corpus.search.words import WORD, fold
from rozjemca_service.assistant.boss.words import WORDS, has, pattern

GRAMMAR = read_yaml(Path(__file__).with_name("grammar.yaml"))
_TOKEN = re.compile(rf"{WORD.pattern}|(?<=\s)(?<!\d\s)-\d+|[-,;:()/+–—.!?\n<>~%]")
_MARKS = {";": ",", "–": "-", "—": "-", "!": ".", "\n": ".", **dict.fromkeys("<>~%", "DOUBT")}


def tell(question: Question) -> str:
    """A word that is not a known one has a "*" before it, unless it is taken for a name."""
    mended = dict(zip(WORD.findall(question.text), question.words, strict=False))
    tokens = _TOKEN.findall(question.text)
    text = _rewritten("idioms", " ".join(_token(each, mended.get(each)) for each in tokens))
    for number, words in WORDS["numbers"].items():
        text = pattern(words).sub(number, text)
    written = {fold(each): each for each in tokens}

    def marked(word: re.Match[str]) -> str:
        if has("<known>|<doubt>", word[0]):
            return word[0]
        return f"*{'-' if has('<no name>', word[0]) else ''}{written.get(word[0], word[0])}"

    text = pattern(r"[^\W\dA-Z_]+").sub(marked, _rewritten("phrases", f"{text} ."))
    text = _rewritten("names", text)
    # A name that opens a sentence is known by its other mentions.
    names = re.findall(r"@(\w+)", text)
    return re.sub(r"\*-?(\w+)", lambda word: f"@{word[1]}" if word[1] in names else word[0], text)


def _token(written: str, word: Word | None) -> str:
    if not word:
        return "DOUBT" if written[1:] else _MARKS.get(written, written)
    # Folded, "ją" would be "ja".
    folded = "go" if written == "ją" else fold(written)
    is_known = has("<known>|<doubt>", folded)
    if word.is_proper and (not is_known or has("<also names>", folded)):
        return f"@{written}"
    # The speller knows the rules and not the table, so it would mend names and small words too.
    return word.folded if not is_known and has("<noun>|<wins>", word.folded) else folded


def _rewritten(stage: str, text: str) -> str:
    for rule in GRAMMAR[stage].values():
        text = rewrite(rule, text)
    return text


def rewrite(rule: str, text: str) -> str:
    """A rule with "{kind}" in it stands for one for each treasure."""
    for kind in WORDS["heroes"] if "{kind}" in rule else [""]:
        source, result = rule.replace("{kind}", kind).split("=> ")
        text = " ".join(pattern(source.strip()).sub(result, text).split())
    return text
