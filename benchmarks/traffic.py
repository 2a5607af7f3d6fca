"""Requests for the HTTP benchmarks: seeded, and no two of a kind alike."""

import gzip
import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

from benchmarks.positions import random_battle

_QUESTIONS = Path(__file__).parent / "questions"
# As a browser sends them, so that compression is part of what is measured.
_HEADERS = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}


@dataclass(frozen=True, slots=True)
class Request:
    path: str
    body: bytes | None = None

    def send(self, connection: HTTPConnection) -> tuple[int, bytes]:
        connection.request("POST" if self.body else "GET", self.path, self.body, _HEADERS)
        response = connection.getresponse()
        body = response.read()
        is_packed = response.headers["Content-Encoding"] == "gzip"
        return response.status, gzip.decompress(body) if is_packed else body


HEALTH = Request("/healthz")
_TRAPPED = ("c5", "d1", "d2")
_ONTO_THREE_TRAPS = {
    "traps": [{"at": cell, "kind": "unknown"} for cell in _TRAPPED],
    "actions": [{"do": "place", "tile": "moloch/juggernaut", "at": cell} for cell in _TRAPPED],
}
_MANY_BATTLES = {**random_battle(random.Random(1), 19), "actions": [{"do": "battle"}] * 150}
HEAVY = {
    "outcomes": Request("/api/v1/hex/outcomes", json.dumps(_ONTO_THREE_TRAPS).encode()),
    "ruling": Request("/api/v1/hex/rulings?positions=true", json.dumps(_MANY_BATTLES).encode()),
    "view": Request("/api/board/view", json.dumps(_MANY_BATTLES).encode()),
}


def requests_by_kind(count: int) -> dict[str, list[Request]]:
    """`count` requests of each kind. Searches and questions share no text."""
    chance = random.Random(1)
    texts = _questions()
    chance.shuffle(texts)
    if len(texts) < 2 * count:
        raise ValueError(f"There are questions for {len(texts) // 2} requests of a kind.")

    def posts(path: str, make: Callable[[random.Random], object]) -> list[Request]:
        return [Request(path, json.dumps(make(chance)).encode()) for _ in range(count)]

    def gets(path: str, queries: list[str]) -> list[Request]:
        return [Request(f"{path}?{urlencode({'q': query})}") for query in queries]

    return {
        "battle": posts("/api/v1/hex/rulings", lambda chance: random_battle(chance, 10)),
        "score": posts("/api/v1/boss-monster/score", _table),
        "search": gets("/api/v1/search", texts[:count]),
        "answer": gets("/api/v1/ask", texts[count : 2 * count]),
    }


def _questions() -> list[str]:
    files = _QUESTIONS.glob("*.jsonl")
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    return sorted({json.loads(line)["q"] for line in lines})


def _table(chance: random.Random) -> object:
    return {
        "players": [
            {
                "name": f"Gracz {xp}",
                "xp": xp,
                "souls": chance.randrange(12),
                "wounds": chance.randrange(6),
            }
            for xp in chance.sample(range(50, 1000, 25), chance.randint(2, 6))
        ]
    }
