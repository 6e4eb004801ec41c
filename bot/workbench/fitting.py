"""Fits weights to examples: a project's labels, and the built-in kinds. Needs scikit-learn.

Each label gets a linear support vector machine, so a score of about 0 is where it begins to apply.
The same examples in the same order give the same weights.
"""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

from bot.settings.weights import Part, Weights
from bot.triage.reading.terms import Evidence, strength

Feature = tuple[Part, str]

#: How closely the examples are followed, against keeping the weights small. A few examples
#: would be outweighed, so they count as this many at least.
_CLOSENESS, _FEWEST_EXAMPLES = 0.3, 700
#: The inverse document frequency of a term that counts as it is. A rarer one counts for more.
_USUAL_RARITY = 4


class Table:
    """The examples' evidence as numbers, a row for each. Only `known` features get a weight."""

    def __init__(self, examples: Sequence[Evidence], known: Collection[Feature]) -> None:
        self._features = sorted(known)
        place = {feature: column for column, feature in enumerate(self._features)}
        columns, values, ends = [], [], [0]
        for evidence in examples:
            for part, seen in evidence.items():
                found = [place[part, name] for name in seen if (part, name) in place]
                columns += found
                values += [strength(part, len(seen))] * len(found)
            ends.append(len(columns))
        self._cells = csr_matrix((values, columns, ends), (len(examples), len(place)))
        self._cells.sort_indices()
        self._is_cue = np.array([part == "cues" for part, _ in self._features], bool)

    def fitter(self, rows: Sequence[int], most: int, half_life: float = np.inf) -> "Fitter":
        return Fitter(self, rows, most, half_life)

    def scores(self, fit: "Fit", rows: Sequence[int]) -> list[float]:
        bias, weights = fit
        return list(map(float, self._cells[rows] @ weights + bias))

    def weights(self, fit: "Fit") -> Weights:
        bias, weights = fit
        parts: dict[Part, dict[str, float]] = {}
        for column in np.flatnonzero(weights):
            part, name = self._features[column]
            parts.setdefault(part, {})[name] = float(weights[column])
        return Weights(bias=bias, parts=parts)


#: The bias, and a weight for each column.
Fit = tuple[float, Any]


class Fitter:
    """Fits to some rows, keeping the `most` telling features.

    A row counts half as much as the one `half_life` rows after it.
    """

    def __init__(self, table: Table, rows: Sequence[int], most: int, half_life: float) -> None:
        cells = table._cells[rows]
        rarity = 1 + np.log(len(rows) / np.maximum(cells.getnnz(axis=0), 1))
        self._scale = np.where(table._is_cue, 1, rarity / _USUAL_RARITY)
        self._cells = cells.multiply(self._scale).tocsr()
        self._spread = np.sqrt(np.asarray(self._cells.power(2).sum(axis=0)).ravel())
        recency = 0.5 ** (np.arange(len(rows))[::-1] / half_life)
        self._importance = recency / recency.sum() * max(len(rows), _FEWEST_EXAMPLES)
        self._most = most

    def fit(self, applies: Sequence[bool]) -> Fit:
        weights = np.zeros(len(self._scale))
        if len(set(applies)) < 2 or not len(weights):
            return -1.0, weights
        machine = LinearSVC(C=_CLOSENESS, dual=True, random_state=0, max_iter=10_000)
        machine.fit(self._cells, applies, self._importance)
        telling = np.argsort(-abs(machine.coef_[0]) * self._spread, kind="stable")[: self._most]
        telling.sort()
        machine.fit(self._cells[:, telling], applies, self._importance)
        weights[telling] = machine.coef_[0] * self._scale[telling]
        return round(float(machine.intercept_[0]), 2), weights.round(2)
