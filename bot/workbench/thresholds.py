"""Chooses the score from which each label is set, by how it did on issues that it had not seen."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

#: Of all the labels set, with a few more counted as wrong: a small sample is often lucky.
_PRECISION, _DOUBTED = 0.87, 2
#: A label proves itself if it is set this often, and is right this often. The higher share
#: drops a common label that is never quite right, which would take the good ones down with it.
_LEAST_TRIED, _PRECISIONS_ALONE = 8, (0.8, 0.9)
#: Nor may it be set on more of the issues that lack it: one that most have is right by luck.
_MOST_FALSE_ALARMS = 0.25
#: Below the first, a label is more often wrong than right.
_SCORES = [hundredths / 100 for hundredths in range(-20, 101, 5)]
_SAFE = 0.3


class HeldOut(NamedTuple):
    """A label's score on each held-out issue, and whether the issue has the label."""

    scores: Sequence[float]
    real: Sequence[bool]


class _Choice(NamedTuple):
    threshold: float
    tried: int
    right: int


def thresholds(tests: Mapping[str, HeldOut]) -> dict[str, float]:
    """Those that set the most right labels, while all are right often enough together."""
    best = max((_lowest(tests, precision) for precision in _PRECISIONS_ALONE), key=_right)
    return {label: choice.threshold for label, choice in best.items()}


def _lowest(tests: Mapping[str, HeldOut], precision: float) -> dict[str, _Choice]:
    sound = {label: _sound_choices(test, precision) for label, test in tests.items()}
    for floor in _SCORES:
        left = {
            label: [choice for choice in choices if choice.threshold >= floor]
            for label, choices in sound.items()
        }
        taken = {label: choices[0] for label, choices in left.items() if choices}
        tried = sum(choice.tried for choice in taken.values())
        if _right(taken) >= _PRECISION * (tried + _DOUBTED):
            return taken
    return {}


def _right(taken: Mapping[str, _Choice]) -> int:
    return sum(choice.right for choice in taken.values())


def _sound_choices(test: HeldOut, precision: float) -> list[_Choice]:
    lacking = test.real.count(False)
    near = [(score, has) for score, has in zip(*test, strict=True) if score >= _SCORES[0]]
    choices = []
    for threshold in _SCORES:
        given = [has for score, has in near if score >= threshold]
        tried, right = len(given), sum(given)
        is_right = tried >= _LEAST_TRIED and right >= precision * tried
        if is_right and lacking >= _LEAST_TRIED and tried - right <= _MOST_FALSE_ALARMS * lacking:
            choices.append(_Choice(threshold, tried, right))
    # A low score is trusted only if it was needed: an issue unlike any seen scores about 0.
    needless = {
        low for low, high in pairwise(choices) if low.right == high.right and low.threshold < _SAFE
    }
    return [choice for choice in choices if choice not in needless]
