"""Weigh the signals, on questions that the vectors were fitted without."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

from rozjemca_corpus.rule import Rule
from rozjemca_corpus.search.judgement import doubts, ranked
from rozjemca_corpus.search.model import OFF_TOPIC, Network
from rozjemca_corpus.search.signals import Evidence, Signals
from training.examples import Example

Numbers = NDArray[np.float64]
Trial = tuple[Example, Evidence]
Choice = Sequence[tuple[Signals, bool]]
"""Options, each with whether it is right."""

UNITS = 12
DIRECT_PENALTY = 1e-4
HIDDEN_PENALTY = 4e-3
ITERATIONS = 150
DIGITS = 4


def fit_networks(trials: Sequence[Trial], rules: Mapping[str, Rule]) -> dict[str, Network]:
    order = fit_network(
        [
            [(signals, rule.id in example.labels) for rule, signals in evidence.candidates]
            for example, evidence in trials
        ]
    )
    judged = [
        (example, found[0].rule.id, doubts(evidence, found))
        for example, evidence in trials
        if (found := ranked(evidence, order, rules))
    ]
    verdicts: dict[str, Callable[[Example, str], bool]] = {
        "right": lambda example, first: first in example.labels,
        "uncovered": lambda example, _: not example.is_covered,
        "foreign": lambda example, _: OFF_TOPIC in example.labels,
    }
    return {"order": order} | {
        name: fit_network(
            [[(signals, holds(example, first))] for example, first, signals in judged]
        )
        for name, holds in verdicts.items()
    }


def fit_network(choices: Sequence[Choice]) -> Network:
    """A softmax over each choice's options. A lone option is set against "no", which scores 0."""
    is_yes_or_no = all(len(choice) == 1 for choice in choices)
    choices = [c for c in choices if is_yes_or_no or any(is_right for _, is_right in c)]
    names = list(choices[0][0][0])
    raw = np.array([[signals[name] for name in names] for c in choices for signals, _ in c], float)
    mean, spread = raw.mean(0), raw.std(0) + 1e-3
    values = np.column_stack([(raw - mean) / spread, np.ones(len(raw))])
    places = tuple(np.array([(n, k) for n, c in enumerate(choices) for k in range(len(c))]).T)
    blank = np.full((len(choices), max(map(len, choices)) + 1), -np.inf)
    right = np.zeros(blank.shape)
    right[places] = [is_right for choice in choices for _, is_right in choice]
    if is_yes_or_no:
        blank[:, 1], right[:, 1] = 0, 1 - right[:, 0]
    width = values.shape[1]
    penalty = np.repeat([DIRECT_PENALTY, HIDDEN_PENALTY], [width, UNITS * (width + 1)])

    def parts(flat: Numbers) -> tuple[Numbers, Numbers]:
        return flat[:-UNITS].reshape(UNITS + 1, width), flat[-UNITS:]

    def loss(flat: Numbers) -> tuple[float, Numbers]:
        rows, out = parts(flat)
        sums = values @ rows.T
        units = np.tanh(sums[:, 1:])
        scores = blank.copy()
        scores[places] = sums[:, 0] + units @ out
        belief = softmax(scores, axis=1)
        in_right = (belief * right).sum(1, keepdims=True) + 1e-12
        error = (belief - belief * right / in_right)[places] / len(choices)
        of_sums = np.column_stack([error, np.outer(error, out) * (1 - units**2)])
        slope = np.concatenate([(of_sums.T @ values).ravel(), error @ units])
        return -np.log(in_right).mean() + penalty @ flat**2 / 2, slope + penalty * flat

    start = np.random.default_rng(0).normal(0, 0.1, len(penalty))
    options = {"maxiter": ITERATIONS}
    rows, out = parts(minimize(loss, start, jac=True, method="L-BFGS-B", options=options).x)
    # Back from standardised signals to the plain ones.
    plain = rows[:, :-1] / spread
    direct, *hidden = np.column_stack([plain, rows[:, -1] - plain @ mean]).round(DIGITS).tolist()
    return Network(names, direct, hidden, out.round(DIGITS).tolist())
