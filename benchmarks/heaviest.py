"""How long the heaviest requests that we could devise hold a worker, and the memory they take."""

import json
import random
import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from string import ascii_lowercase
from urllib.parse import urlencode

import psutil

from benchmarks.positions import random_battle
from benchmarks.service_process import running_service
from benchmarks.traffic import Request
from rozjemca_engine.hex import CELLS, DIRECTIONS
from rozjemca_service.json_input import MOST_BYTES

HEX_ROUTES = (
    "/api/v1/hex/rulings",
    "/api/v1/hex/rulings?positions=true",
    "/api/v1/hex/outcomes",
    "/api/board/view",
)


def scenarios() -> dict[str, object]:
    battles = [{"do": "battle"}] * 500
    armour = {side: {"armor": True, "ranged": 1} for side in DIRECTIONS}
    tireless = [
        {"tile": {"army": f"a{n}", "initiative": list(range(100)), "edges": armour}, "at": cell}
        for n, cell in enumerate(CELLS)
    ]
    walker = {"tile": {"army": "moloch", "toughness": 99}, "at": "c1"}
    minefield = [{"at": cell, "kind": "unknown"} for cell in CELLS[-8:]]
    landings = [{"do": "place", **walker, "at": trap["at"]} for trap in minefield]
    turns = [{"do": "move", "from": "c1", "facing": DIRECTIONS[n % 6]} for n in range(490)]
    traps = {"units": [walker], "traps": minefield}
    return {
        "500 Battles, full board": {**random_battle(random.Random(1), 19), "actions": battles},
        "500 Battles of 100 phases": {"units": tireless, "actions": battles},
        "500 turns, full board": {"units": tireless, "actions": turns},
        "8 face-down traps": {**traps, "actions": landings},
        "the same after 490 turns": {**traps, "actions": turns + landings},
        "the same with a stale choice": {**traps, "actions": landings, "choices": {"x": "y"}},
        "8 traps and long piles": {
            **traps,
            "actions": landings,
            "draw_piles": {f"a{n}": [{"army": "a"}] * 1000 for n in range(15)},
        },
        "1,000 unknown tiles": {"units": [{"tile": f"x{n}", "at": "c3"} for n in range(1000)]},
        "unknown tiles in piles": {"draw_piles": {f"a{n}": ["xy"] * 1000 for n in range(40)}},
        "15,000 piles": {"draw_piles": {f"a{n}": [] for n in range(15_000)}},
        "unknown markers": {"units": [{**walker, "markers": ["xy"] * 99}] * 380},
        "unknown keys": {"units": [dict.fromkeys(ascii_lowercase[:20], 0)] * 1000},
    }


def requests() -> Iterator[tuple[str, Request]]:
    for name, scenario in scenarios().items():
        yield from ((name, Request(path, json.dumps(scenario).encode())) for path in HEX_ROUTES)
    yield "deep nesting", Request(HEX_ROUTES[0], b"[" * MOST_BYTES)
    yield "a long list", Request(HEX_ROUTES[0], b"[" + b"0," * (MOST_BYTES // 2 - 2) + b"0]")
    yield "10 MB", Request(HEX_ROUTES[0], bytes(10_000_000))
    players = [{"name": str(n), "xp": n + 1, "treasure": {"mage": 1}} for n in range(6)]
    for heroes in (100, 20_000):
        town = json.dumps({"players": players, "town": ["mage"] * heroes})
        yield f"{heroes} heroes", Request("/api/v1/boss-monster/bait", town.encode())
    chance = random.Random(1)
    questions = {
        "several stories at once": (
            "gladiator siedzi w sieci sieciarza molocha i lowca go bije, ginie? Na moim Blokerze "
            "są dwie rany. Zabójca strzela do niego z daleka. Uniwersalny Żołnierz bije Sida."
        ),
        "140 made-up words": " ".join(
            "".join(chance.sample(ascii_lowercase, 6)) for _ in range(140)
        ),
        "one long word": "".join(chance.choices(ascii_lowercase, k=1000)),
        "many names": "wycofanie mina sztab medyk sieć klaun na bloker boss remis " * 16,
    }
    for name, text in questions.items():
        for path in ("/api/v1/search", "/api/v1/ask", "/"):
            yield name, Request(f"{path}?{urlencode({'q': text})}")


def main() -> None:
    print("wall ms  CPU ms  HTTP  resident MB  request")
    with running_service() as service:
        process = psutil.Process(service.process.pid)
        for name, request in requests():
            with closing(HTTPConnection("127.0.0.1", service.port, timeout=120)) as connection:
                started, cpu_before = time.perf_counter(), sum(process.cpu_times())
                status, _ = request.send(connection)
                wall, cpu = time.perf_counter() - started, sum(process.cpu_times()) - cpu_before
            megabytes = process.memory_info().rss / 1e6
            figures = f"{wall * 1000:7.0f}{cpu * 1000:8.0f}{status:6}{megabytes:13.0f}"
            print(f"{figures}  {name}: {request.path.partition('?q=')[0]}")


if __name__ == "__main__":
    main()
