"""What the model learns from: the questions in questions/, and the rules' own words."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from rozjemca_corpus.rule import Rule
from rozjemca_corpus.search.model import OFF_TOPIC, UNCOVERED
from rozjemca_corpus.search.question import Analyser, Question
from rozjemca_corpus.search.words import sentences

FOLDER = Path(__file__).parent / "questions"
FOLDS = 5


@dataclass(frozen=True, slots=True)
class Example:
    question: Question
    labels: tuple[str, ...]
    """The rules that settle it, any one of them; or `UNCOVERED`, or `OFF_TOPIC`."""
    fold: int | None
    """None for a rule's own words, which are never held out."""

    @property
    def is_covered(self) -> bool:
        return self.labels[0] not in (UNCOVERED, OFF_TOPIC)


def examples(rules: Mapping[str, Rule], analyser: Analyser) -> Iterator[Example]:
    for rule in rules.values():
        for text in (rule.title, *rule.names, *rule.questions, *sentences(rule.text)):
            yield Example(analyser.read(text), (rule.id,), None)
    for path in sorted(FOLDER.glob("*.jsonl")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            row = json.loads(line)
            if unknown := [id for id in row["topics"] if id not in rules]:
                raise ValueError(f"{path.name}:{number}: there is no rule {unknown[0]}")
            labels = row["topics"] or [OFF_TOPIC if row["kind"] == OFF_TOPIC else UNCOVERED]
            # One author's questions on a rule are alike, so they are held out together.
            group = f"{path.stem} {labels[0]}" if row["topics"] else row["q"]
            yield Example(analyser.read(row["q"]), tuple(labels), crc32(group.encode()) % FOLDS)
