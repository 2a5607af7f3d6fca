"""Fit the vectors: a question's is the sum of its features', and is drawn towards its rule's.

A rule's vector is likewise the sum of its title's and text's features, plus a part of its own. So
what is learnt about a word in one rule's questions serves every rule that has the word.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from rozjemca_corpus.rule import Rule
from rozjemca_corpus.search.features import features, tokens
from rozjemca_corpus.search.model import OFF_TOPIC, UNCOVERED
from rozjemca_corpus.search.question import Analyser, Question
from rozjemca_corpus.search.vectors import Table
from training.examples import Example

Dense = NDArray[np.float32]
Sparse = Any

WIDTH = 160
FEWEST_USES = 3
EPOCHS = 8
BATCH = 384
RATE = 0.3
OWN_RATE = 0.09
SHARPNESS = 12.0
MARGIN = 0.15
TOKEN_DROPOUT = 0.2
FEATURE_DROPOUT = 0.3
TITLE_WEIGHT = 0.7
SPREAD = 0.1
# Rounding this coarsely costs no accuracy, and the file compresses to under half.
STEPS_PER_DEVIATION = 2.0


class Vocabulary:
    def __init__(self, questions: Sequence[Question]) -> None:
        uses = Counter(
            part
            for question in questions
            for part in {part for token in tokens(question) for part in features(token)}
        )
        self.features = sorted(part for part, times in uses.items() if times >= FEWEST_USES)
        self.rarity = np.array(
            [(np.log(len(questions) / uses[part]) + 1) / 6 for part in self.features], np.float32
        )

    def factors(self, questions: Iterable[Question]) -> tuple[Sparse, Sparse]:
        """Questions by tokens, and tokens by features."""
        rows = [tokens(question) for question in questions]
        met = sorted({token for row in rows for token in row})
        parts = [dict.fromkeys(each, len(each) ** -0.5) for each in map(features, met)]
        return _matrix(rows, met), _matrix(parts, self.features) @ sparse.diags_array(self.rarity)

    def rows(self, questions: Iterable[Question]) -> Sparse:
        by_token, by_feature = self.factors(questions)
        return _unit_rows(by_token @ by_feature)


def fit_space(
    examples: Sequence[Example], rules: Mapping[str, Rule], analyser: Analyser
) -> tuple[Table, Table]:
    """The features' vectors and the rules'."""
    ids = [*rules, UNCOVERED, OFF_TOPIC]
    questions = [example.question for example in examples]
    vocabulary = Vocabulary(questions)
    titles = [*(rule.title for rule in rules.values()), "", ""]
    texts = [*(" ".join((rule.text, *rule.names)) for rule in rules.values()), "", ""]
    wording = TITLE_WEIGHT * vocabulary.rows(map(analyser.read, titles))
    wording += vocabulary.rows(map(analyser.read, texts))
    labels = _matrix([dict.fromkeys(example.labels, 1.0) for example in examples], ids)
    shared, own = _descend(*vocabulary.factors(questions), labels, wording)
    of_features = shared * vocabulary.rarity[:, None]
    of_rules, _ = _unit(wording @ shared + own)
    return (
        _table(vocabulary.features, of_features * STEPS_PER_DEVIATION / of_features.std()),
        _table(ids, of_rules * 127 / np.abs(of_rules).max()),
    )


def _descend(
    by_token: Sparse, by_feature: Sparse, labels: Sparse, wording: Sparse
) -> tuple[Dense, Dense]:
    """Adagrad on a softmax over cosines. Any one of a question's labels may take all the belief."""
    random = np.random.default_rng(0)
    shared = _Parameters(SPREAD * random.standard_normal((wording.shape[1], WIDTH), np.float32))
    own = _Parameters(np.zeros((wording.shape[0], WIDTH), np.float32))
    # The two classes with no words would start with no direction.
    own.values[-2:] = SPREAD * random.standard_normal((2, WIDTH), np.float32)
    for epoch in range(EPOCHS):
        order = random.permutation(labels.shape[0])
        for start in range(0, len(order), BATCH):
            batch = order[start : start + BATCH]
            kept = _dropped(by_token[batch], TOKEN_DROPOUT, random) @ by_feature
            asked = _unit_rows(_dropped(kept, FEATURE_DROPOUT, random))
            questions, question_lengths = _unit(asked @ shared.values)
            rules, rule_lengths = _unit(wording @ shared.values + own.values)
            error = _error(questions @ rules.T, labels[batch].toarray())
            of_questions = _before_scaling(error @ rules, questions, question_lengths)
            of_rules = _before_scaling(error.T @ questions, rules, rule_lengths)
            slowing = 1 - epoch / EPOCHS
            shared.step(asked.T @ of_questions + wording.T @ of_rules, RATE * slowing)
            own.step(of_rules, OWN_RATE * slowing)
    return shared.values, own.values


class _Parameters:
    def __init__(self, values: Dense) -> None:
        self.values = values
        self._squares = np.full(len(values), 1e-3, np.float32)

    def step(self, gradient: Dense, rate: float) -> None:
        self._squares += np.einsum("ij,ij->i", gradient, gradient) / WIDTH
        self.values -= gradient * (rate / np.sqrt(self._squares))[:, None]


def _error(cosines: Dense, is_right: Dense) -> Dense:
    odds = np.exp(SHARPNESS * (cosines - MARGIN * is_right))
    right = odds * is_right
    error: Dense = odds / odds.sum(1, keepdims=True) - right / right.sum(1, keepdims=True)
    return error


def _before_scaling(gradient: Dense, units: Dense, lengths: Dense) -> Dense:
    across: Dense = gradient - units * (gradient * units).sum(1, keepdims=True)
    across /= np.maximum(lengths, SPREAD)
    return across


def _unit(rows: Dense) -> tuple[Dense, Dense]:
    lengths = np.linalg.norm(rows, axis=1, keepdims=True) + np.float32(1e-6)
    return rows / lengths, lengths


def _unit_rows(rows: Sparse) -> Sparse:
    return sparse.diags_array(1 / (np.sqrt(rows.multiply(rows).sum(1)) + 1e-3)) @ rows


def _dropped(rows: Sparse, share: float, random: np.random.Generator) -> Sparse:
    rows.data *= random.random(rows.nnz) > share
    rows.eliminate_zeros()
    return rows


def _matrix(rows: Sequence[Mapping[str, float]], columns: Sequence[str]) -> Sparse:
    places = {column: place for place, column in enumerate(columns)}
    cells = [
        (value, number, places[key])
        for number, row in enumerate(rows)
        for key, value in row.items()
        if key in places
    ]
    values, *at = np.array(cells).reshape(-1, 3).T
    return sparse.csr_array((values, np.array(at, int)), (len(rows), len(columns)), np.float32)


def _table(keys: Sequence[str], rows: Dense) -> Table:
    return Table(keys, np.clip(np.rint(rows), -127, 127).astype(np.int8).tobytes())
