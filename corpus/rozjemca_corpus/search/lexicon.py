"""Lists of words and phrases from corpus/vocabulary, matched in any inflection."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from rozjemca_corpus.rule_files import read_yaml
from rozjemca_corpus.search.words import WORD, fold, stem

VOCABULARY_FOLDER = Path(__file__).parents[1] / "vocabulary"

Labels = tuple[str, ...]


def read_vocabulary(name: str) -> Any:
    return read_yaml(VOCABULARY_FOLDER / f"{name}.yaml")


class Lexicon:
    """Gives a word or a phrase the labels of the lists that hold it.

    A list is patterns parted by commas. `mina` stands for all of its inflections, `=mine` for that
    form alone, `zasieci*` for every word that starts so, and `5|6 osób` for two phrases.
    """

    def __init__(self, lists: Mapping[str, str]) -> None:
        self.spellings: list[str] = []
        self._forms: dict[str, Labels] = {}
        self._stems: dict[str, Labels] = {}
        self._prefixes: dict[str, Labels] = {}
        self._phrases: dict[tuple[str, ...], Labels] = {}
        for label, patterns in lists.items():
            for pattern in filter(None, map(str.strip, patterns.split(","))):
                self._add(label, pattern)
        self._phrase_openers = {phrase[0] for phrase in self._phrases}
        self._longest_phrase = max(map(len, self._phrases), default=0)
        self._longest_prefix = max(map(len, self._prefixes), default=0)

    def _add(self, label: str, pattern: str) -> None:
        folded = fold(pattern)
        if " " in pattern:
            for phrase in product(*(part.split("|") for part in folded.split())):
                _label(self._phrases, tuple(map(stem, phrase)), label)
        elif pattern.endswith("*"):
            _label(self._prefixes, folded[:-1], label)
        else:
            _label(self._forms, folded.removeprefix("="), label)
            if not pattern.startswith("="):
                _label(self._stems, stem(folded), label)
        if not pattern.endswith("*"):
            # The "med" of "med pack" is no word by itself.
            self.spellings += (w for w in WORD.findall(pattern) if len(w) > 3 or " " not in pattern)

    def of_word(self, folded: str) -> Labels:
        """The labels of the most exact pattern that the word fits."""
        if labels := self._forms.get(folded):
            return labels
        root = stem(folded)
        for length in range(min(len(folded), self._longest_prefix), 1, -1):
            if length == len(root) and root in self._stems:
                return self._stems[root]
            if labels := self._prefixes.get(folded[:length]):
                return labels
        return self._stems.get(root, ())

    def phrases(self, folded: Sequence[str]) -> Iterator[tuple[int, int, Labels]]:
        """The start, end and labels of each phrase among these words; the longest wins."""
        stems = tuple(map(stem, folded))
        end = 0
        for start, opener in enumerate(stems):
            if start < end or opener not in self._phrase_openers:
                continue
            for stop in range(min(len(stems), start + self._longest_phrase), start + 1, -1):
                if labels := self._phrases.get(stems[start:stop]):
                    end = stop
                    yield start, end, labels
                    break

    def find(self, folded: Sequence[str]) -> list[str]:
        """Every label that these words or their phrases have, each once."""
        found = [label for word in folded for label in self.of_word(word)]
        found += [label for _, _, labels in self.phrases(folded) for label in labels]
        return list(dict.fromkeys(found))


def _label(table: dict[Any, Labels], key: object, label: str) -> None:
    if label not in table.get(key, ()):
        table[key] = (*table.get(key, ()), label)
