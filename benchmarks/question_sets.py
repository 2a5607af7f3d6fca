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
    """The ids, or leading parts of ids, of the rules that answer it; empty if none does."""

    def accepts(self, id: str) -> bool:
        return id.startswith(self.topics)


def read_questions(name: str) -> list[Labelled]:
    """`name` is a set in FOLDER or the path of a file like them."""
    path = Path(name) if name.endswith(".jsonl") else FOLDER / f"{name}.jsonl"
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [Labelled(row["q"], row["kind"], tuple(row["topics"])) for row in rows]
