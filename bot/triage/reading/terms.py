"""The words and pairs of words in a text, and what weights make of such evidence."""

import math
import re
from collections.abc import Collection, Mapping
from itertools import pairwise

from bot.settings.weights import Part, Weights

_UNSPACED = r"\u3040-\u30ff\u4e00-\u9fff"
# Chinese has no spaces, so a character stands for a word, and a pair is often a real one.
_WORD = re.compile(rf"[{_UNSPACED}?]|[^\W\d_{_UNSPACED}][^\W_{_UNSPACED}]*(?:'[a-z]+)?")
_MENTION = re.compile(r"@[\w-]+")
#: What all the terms of a part count for together, so that a long text outvotes nothing.
_TOGETHER: dict[Part, float] = {"title": 0.5, "words": 1, "text": 1}
_FEWEST_TERMS = 4
#: What a cue counts for, however many there are.
_CUE = 0.2

#: What was seen in an issue, by where.
Evidence = Mapping[Part, Collection[str]]


def terms_of(text: str) -> set[str]:
    words = _WORD.findall(_MENTION.sub(" ", text).lower())
    return {*words, *map(" ".join, pairwise(words))}


def both_ends(text: str, opening: int, closing: int) -> str:
    """People say what they want at the start and the end, and a log ends in its error."""
    return text if len(text) <= opening + closing else f"{text[:opening]}\n{text[-closing:]}"


def strength(part: Part, count: int) -> float:
    """How much each counts, of that many things seen in a part."""
    return _TOGETHER[part] / math.sqrt(max(count, _FEWEST_TERMS)) if part in _TOGETHER else _CUE


def shares(weights: Weights, evidence: Evidence) -> dict[tuple[Part, str], float]:
    """What each thing seen adds to the score."""
    found: dict[tuple[Part, str], float] = {}
    for part, seen in evidence.items():
        known, each = weights.parts.get(part, {}), strength(part, len(seen))
        found |= {(part, name): known[name] * each for name in known.keys() & seen}
    return found


def score(weights: Weights, evidence: Evidence) -> float:
    # A set's order differs from run to run, and would show in a plain sum's last digit.
    return math.fsum([weights.bias, *shares(weights, evidence).values()])
