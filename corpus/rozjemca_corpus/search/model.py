"""The fitted model, as `make model` writes it: plain data, applied in plain Python."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from math import tanh
from operator import mul
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rozjemca_corpus.search.vectors import Table

MODEL_FILE = Path(__file__).with_name("model.zip")

UNCOVERED, OFF_TOPIC = "uncovered", "off-topic"


@dataclass(frozen=True, slots=True)
class Network:
    """Turns signals into log-odds: a weighted sum, plus a few units for how they combine."""

    signals: Sequence[str]
    direct: Sequence[float]
    hidden: Sequence[Sequence[float]]
    out: Sequence[float]

    def __call__(self, signals: Mapping[str, float]) -> float:
        """Each row of weights ends in its constant."""
        values = [*map(signals.__getitem__, self.signals), 1]
        units = (tanh(sum(map(mul, row, values))) for row in self.hidden)
        return float(sum(map(mul, self.direct, values)) + sum(map(mul, self.out, units)))


@dataclass(frozen=True, slots=True)
class Model:
    features: Table
    rules: Table
    """By rule id, with two more: `UNCOVERED` and `OFF_TOPIC`."""
    good_words: frozenset[str]
    """Real words that the speller would otherwise take for typos."""
    networks: Mapping[str, Network]
    """`order` scores a candidate; `right`, `uncovered` and `foreign` judge the whole answer."""

    @classmethod
    def load(cls, path: Path = MODEL_FILE) -> "Model":
        with ZipFile(path) as archive:
            head = json.loads(archive.read("model.json"))
            tables = (Table(head[name], archive.read(name)) for name in ("features", "rules"))
            networks = {name: Network(**fields) for name, fields in head["networks"].items()}
            return cls(next(tables), next(tables), frozenset(head["good_words"]), networks)

    def save(self, path: Path = MODEL_FILE) -> None:
        head = {
            "networks": {name: asdict(each) for name, each in self.networks.items()},
            "good_words": sorted(self.good_words),
            "features": self.features.keys,
            "rules": self.rules.keys,
        }
        members = {
            "model.json": json.dumps(head).encode(),
            "features": self.features.rows,
            "rules": self.rules.rows,
        }
        with ZipFile(path, "w") as archive:
            for name, content in members.items():
                # A ZipInfo carries no date, so equal models give equal files.
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)
