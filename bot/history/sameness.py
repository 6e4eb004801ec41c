"""Whether two issues that are alike are very likely the same problem.

The thresholds were chosen on about 1,300 model-labelled pairs of Paddle and TensorFlow issues.
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from bot.history.fingerprint import Fingerprint

Vector = Mapping[int, float]

# The least likeness that two issues with one error need, and how it grows as the error recurs.
_WITH_ERROR = {"specific": 0, "long": 0.17, "common": 0.3}
_WITH_OTHER_VALUES = 0.4
_FOR_REPEATS, _MOST_REPEATS = 0.2, 5
_WITH_ASIDE = 0.5
#: A title is about a line if this share of it, by rarity, is the line's words.
_ECHO = 0.25
# The same for those that are compared by their wording.
_OVERALL, _TITLES, _BODIES = 0.6, 0.75, 0.25
_LEAST_SHARED_TITLE_TERMS = 3


@dataclass(frozen=True)
class Background:
    """What the index says of a new issue."""

    rarity: Vector
    #: The terms of its body that most issues have: those of a template that no profile knows.
    template: Collection[int]
    #: How many earlier issues have its error.
    repeats: int


def weighed(terms: Vector, rarity: Vector, without: Collection[int] = ()) -> Vector:
    return {term: weight * rarity[term] for term, weight in terms.items() if term not in without}


def cosine(one: Vector, other: Vector) -> float:
    shared = sum(one[term] * other[term] for term in one.keys() & other.keys())
    return shared and shared / math.hypot(*one.values()) / math.hypot(*other.values())


def may_be_same(one: Fingerprint, other: Fingerprint) -> bool:
    """The conditions that need nothing of the index."""
    if one.error and other.error:
        return one.error.term == other.error.term
    # Siblings in a series differ by a name: "Crash on Android" and "Crash on iOS".
    are_siblings = one.title_names - other.title_names and other.title_names - one.title_names
    return (
        len(one.title_terms & other.title_terms) >= _LEAST_SHARED_TITLE_TERMS and not are_siblings
    )


def sameness(
    one: Fingerprint, other: Fingerprint, alike: float, background: Background
) -> Literal["error", "wording"] | None:
    """`one` is the new issue, and `alike` their cosine."""
    if not may_be_same(one, other):
        return None
    rarity, repeats = background.rarity, min(background.repeats or 1, _MOST_REPEATS)

    def apart_from(terms: Collection[int]) -> list[Vector]:
        return [
            weighed(side.terms, rarity, {*terms, *background.template}) for side in (one, other)
        ]

    if one.error and other.error:
        # The same check fails for many reasons, which its values tell apart.
        same_values = one.error.numbers == other.error.numbers
        least = _WITH_ERROR[one.error.detail] if same_values else _WITH_OTHER_VALUES
        # An error that many people meet has many causes, so the rest of the report must agree.
        least += _FOR_REPEATS * math.log(repeats)
        if _is_aside(one, rarity) or _is_aside(other, rarity):
            least = max(least, _WITH_ASIDE)
        context = cosine(*apart_from({one.error.term, *one.error.words}))
        return "error" if (alike + context) / 2 >= least else None

    if alike < _OVERALL:
        return None
    titles = ({term: rarity[term] for term in side.title_terms} for side in (one, other))
    # A title alone may be the form's default.
    bodies = apart_from(one.title_terms | other.title_terms)
    have_bodies = any(bodies) if background.template else all(bodies)
    bodies_differ = have_bodies and cosine(*bodies) < _BODIES
    return "wording" if cosine(*titles) >= _TITLES and not bodies_differ else None


def _is_aside(issue: Fingerprint, rarity: Vector) -> bool:
    """Whether its error may be just a line of its log, such as a warning that every run prints."""
    if not (issue.error and issue.error.is_unmarked):
        return False
    echoed = sum(rarity[term] for term in issue.title_terms.intersection(issue.error.words))
    return echoed <= _ECHO * sum(rarity[term] for term in issue.title_terms)
