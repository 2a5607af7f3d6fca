"""Fit the second opinion: a logistic regression on words and pairs of words."""

import json
from collections import Counter

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from rozjemca_service.assistant.hex.caution import WEIGHTS_FILE, signs
from training.networks import Numbers
from training.situations.examples import lines, read

_FEWEST_USES = 2
_LEAST_WEIGHT = 0.05


def fit_caution() -> None:
    texts = (
        (read(question), reading.startswith(("open", "other"))) for question, reading in lines()
    )
    known = [(signs(text), doubt) for text, doubt in texts if text.units]
    uses = Counter(sign for found, _ in known for sign in found)
    places = {s: at for at, s in enumerate(sorted(s for s in uses if uses[s] >= _FEWEST_USES))}
    cells = [
        (v, n, places[s]) for n, (row, _) in enumerate(known) for s, v in row.items() if s in places
    ]
    values, rows, columns = zip(*cells, strict=True)
    matrix, doubts = csr_array((values, (rows, columns))), np.array([doubt for _, doubt in known])

    def loss(weights: Numbers) -> tuple[float, Numbers]:
        sums = matrix @ weights
        total = (np.logaddexp(0, sums) - doubts * sums).sum() + weights @ weights / 2
        return total, matrix.T @ (expit(sums) - doubts) + weights

    fitted = minimize(loss, np.zeros(len(places)), jac=True, method="L-BFGS-B").x.round(2)
    kept = {s: w for s, w in zip(places, fitted.tolist(), strict=True) if abs(w) >= _LEAST_WEIGHT}
    WEIGHTS_FILE.write_text(json.dumps(kept, separators=(",", ":")), encoding="utf-8")
