"""The model-written, model-labelled questions in benchmarks/questions."""

import json
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent / "questions"


@dataclass(frozen=True)
class Labelled:
    q: str
    kind: str
    topics: tuple[str, ...]
    """The rules that settle it; empty if none does."""

    def accepts(self, id: str) -> bool:
        """One of those rules, or a finer one under it."""
        return any(f"{id}.".startswith(f"{topic}.") for topic in self.topics)


def read_questions(name: str) -> list[Labelled]:
    """`name` is a set in FOLDER or the path of a file like them."""
    path = Path(name) if name.endswith(".jsonl") else FOLDER / f"{name}.jsonl"
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [Labelled(row["q"], row["kind"], tuple(row["topics"])) for row in rows]
