"""The fitted network, in plain Python. Its twin, training/situations/network.py, explains it."""

import json
from collections.abc import Iterable, Sequence
from functools import cache, partial, reduce
from itertools import permutations
from math import exp, log1p, tanh
from operator import add, mul
from pathlib import Path
from zipfile import ZipFile

from rozjemca_corpus.search.vectors import Table
from rozjemca_service.assistant.hex.cues import Text, Token, bearings
from rozjemca_service.assistant.hex.decisions import Decision, Option, address, decisions
from rozjemca_service.assistant.hex.mentions import Named

MODEL_FILE = Path(__file__).with_name("model.zip")
ROLES = 8
_STEPS = 2048.0
_LANE = 4
_MIDDLE = 1 << 8 * _LANE - 1
_FAINT = 0.003

Vector = Sequence[float]
Scores = dict[tuple[Named, ...], Vector]
Odds = dict[Decision, dict[Option, float]]


class Layer:
    """A matrix of signed bytes, a scale and a bias. Each column is packed into one long integer,
    so that a product runs in C, and not in a loop over floats."""

    def __init__(self, columns: bytes, scales: Vector, bias: Vector) -> None:
        self.width = width = len(bias)
        lanes = bytearray(_LANE * width)
        ones = int.from_bytes(b"\1".ljust(_LANE, b"\0") * width, "little")
        self._columns, self._start, self._size = [], ones * _MIDDLE, len(lanes)
        for at in range(0, len(columns), width):
            lanes[::_LANE] = columns[at : at + width]
            self._columns.append((int.from_bytes(lanes, "little") ^ ones * 128) - ones * 128)
        self._scales = [scale / _STEPS for scale in scales]
        self._bias = [b - _MIDDLE * scale for b, scale in zip(bias, self._scales, strict=True)]

    def __call__(self, values: Iterable[float]) -> list[float]:
        steps = map(float.__trunc__, map(_STEPS.__mul__, values))
        total = sum(map(mul, steps, self._columns), self._start)
        sums = memoryview(total.to_bytes(self._size, "little")).cast("I")
        return [*map(add, map(mul, sums, self._scales), self._bias)]


class Network:
    def __init__(self, path: Path) -> None:
        with ZipFile(path) as archive:
            head = json.loads(archive.read("model.json"))
            self._cues, self._scale = Table(head["cues"], archive.read("cues")), head["scale"]
            self._layers = {n: Layer(archive.read(n), *each) for n, each in head["layers"].items()}
        self._by_tokens, self._by_names = head["by_tokens"], head["by_names"]

    def odds(self, text: Text) -> Odds:
        scores = self._scores(text)
        odds: Odds = {}
        for decision, options in decisions(text.named).items():
            places = (address(decision, option) for option in options)
            shares = _softmax([scores[whose][place] for whose, place in places])
            odds[decision] = dict(zip(options, shares, strict=True))
        return odds

    def _scores(self, text: Text) -> Scores:
        layers, places = self._layers, {named: text.places(named) for named in text.named}
        states = self._both_ways("first", [self._embedded(token) for token in text.tokens])
        for own in places.values():
            shared = _highest(states[at] for at in own)
            for at in own:
                states[at] = _sum(states[at], shared)
        states = self._both_ways("second", states)
        names = {named: _highest(states[at] for at in own) for named, own in places.items()}
        roles = self._roles(text, states, names)
        whole = _positive(_highest(map(layers["gist"], states)))
        told = [_positive(layers["told"](state)) for state in states]
        scores: Scores = {(): layers["text_out"](_positive(layers["text"](whole)))}
        units = {}
        for a, name in names.items():
            said = _gathered(told, roles[a][::2])
            units[a] = _positive(layers["unit"]([*name, *said, *whole]))
            scores[a,] = layers["unit_out"](units[a])
        firsts, seconds = ({a: layers[n](units[a]) for a in units} for n in ("as_a", "as_b"))
        for a, b in permutations(names, 2):
            both = [[*map(mul, *each)] for each in zip(roles[a][::2], roles[b][1::2], strict=True)]
            pair = _sum(layers["pair"](_gathered(told, both)), firsts[a], seconds[b])
            scores[a, b] = layers["pair_out"](_positive(pair))
        return scores

    def _embedded(self, token: Token) -> Vector:
        letters, cues = (
            [self._cues[c] for c in each if c in self._cues]
            for each in (token.spelling, token.cues)
        )
        blank, weight = [0] * self._cues.width, token.spelling_weight
        sums = zip(_sum(blank, *letters), _sum(blank, *cues), strict=True)
        return [(x * weight + y) * self._scale for x, y in sums]

    def _both_ways(self, name: str, inputs: list[Vector]) -> list[Vector]:
        ahead = self._recur(f"{name}_ahead", inputs)
        back = self._recur(f"{name}_back", inputs[::-1])[::-1]
        return [*map(add, ahead, back)]

    def _recur(self, name: str, inputs: list[Vector]) -> list[list[float]]:
        """A long short-term memory. Its gates' weights are stored halved, so that tanh serves."""
        layer, states = self._layers[name], []
        size = layer.width // 4
        state, memory = [0.0] * size, [0.0] * size
        for each in inputs:
            gates = [*map(tanh, layer([*each, *state]))]
            rows = zip(memory, gates, gates[size:], gates[2 * size :], strict=False)
            memory = [(old + old * keep + new + new * let) / 2 for old, let, keep, new in rows]
            pairs = zip(map(tanh, memory), gates[3 * size :], strict=True)
            states.append(state := [(kept + kept * show) / 2 for kept, show in pairs])
        return states

    def _roles(
        self, text: Text, states: list[Vector], names: dict[Named, list[float]]
    ) -> dict[Named, list[list[float]]]:
        """By name, role and token: how far the name has that role for the token."""
        keys = [self._layers["key"](state) for state in states]
        size = (len(keys[0]) - ROLES) // ROLES
        seen = [(self._layers["query"](names[a]), bearings(text, a)) for a in names]
        roles: dict[Named, list[list[float]]] = {a: [[] for _ in range(ROLES)] for a in names}
        for at, key in enumerate(keys):
            rows = [key[-ROLES:]]
            for query, where in seen:
                fits = map(sum, zip(*[map(mul, query, key)] * size, strict=True))
                rows.append(_sum(fits, self._by_tokens[where[at][0]], self._by_names[where[at][1]]))
            for role, scores in enumerate(zip(*rows, strict=True)):
                for a, share in zip(names, _softmax(scores)[1:], strict=True):
                    roles[a][role].append(share)
        return roles


@cache
def network() -> Network:
    return Network(MODEL_FILE)


def _gathered(told: list[list[float]], weights: Sequence[Vector]) -> list[float]:
    """For each row of weights, the weighted sum of its own slice of what the tokens tell."""
    size = len(told[0]) // len(weights)
    sums: list[float] = []
    for start, row in zip(range(0, len(told[0]), size), weights, strict=True):
        parts = (
            [w * x for x in each[start : start + size]]
            for w, each in zip(row, told, strict=True)
            if w > _FAINT
        )
        sums += map(log1p, _sum([0] * size, *parts))
    return sums


def _sum(*vectors: Iterable[float]) -> list[float]:
    return [*reduce(partial(map, add), vectors)]


def _highest(vectors: Iterable[Vector]) -> list[float]:
    return [*map(max, zip(*vectors, strict=True))]


def _positive(vector: Vector) -> list[float]:
    return [x if x > 0 else 0 for x in vector]


def _softmax(scores: Vector) -> list[float]:
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]
