"""Ranks earlier issues by TF-IDF cosine.

A search reads a bounded number of postings, so its cost does not grow with the index.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Collection, Mapping

from bot.history.index import Index, Indexed
from bot.history.sameness import Background, cosine, sameness, weighed
from bot.models import Similar

MOST_SIMILAR = 10

_TERMS_ASKED = 16
_POSTINGS_READ = 150
_CANDIDATES = 24
_QUARTER_SECONDS = 90 * 24 * 3600
#: Rarity is judged as if this many issues had come before, so a young index is not too sure.
_PRIOR_ISSUES = 50
_FEW_ISSUES = 3


def nearest_among(issue: Indexed, own: Index, others: Mapping[str, Index]) -> list[Similar]:
    """The nearest earlier issues, best first. `others` are by their repositories' names."""
    found = nearest(issue, own)
    for repository, index in others.items():
        found += nearest(issue, index, repository)
    return sorted(found, key=lambda other: -other.score)[:MOST_SIMILAR]


def nearest(issue: Indexed, index: Index, repository: str = "") -> list[Similar]:
    own = issue.fingerprint
    if not (own.terms and (size := index.size())):
        return []
    frequencies = index.frequencies(own.terms)
    rarity = _rarities(own.terms, frequencies, size)
    query = weighed(own.terms, rarity)

    known = (term for term in query if term in frequencies)
    asked = heapq.nlargest(_TERMS_ASKED, known, key=query.__getitem__)
    if own.error and own.error.term not in asked:
        asked.append(own.error.term)
    itself, repeats = None if repository else issue.number, 0
    rough: defaultdict[str, float] = defaultdict(float)
    for term, postings in index.postings(asked, issue.opened, _POSTINGS_READ).items():
        weight = query[term] * rarity[term]
        for number, opened, share in postings:
            if number != itself:
                rough[number] += weight * share * _recency(issue.opened - opened)
                repeats += bool(own.error and own.error.term == term)
    numbers = heapq.nlargest(_CANDIDATES, sorted(rough), key=rough.__getitem__)
    candidates = [other for other in index.issues(numbers) if other.order < issue.order]

    others = {term for other in candidates for term in other.fingerprint.terms} - rarity.keys()
    rarity |= _rarities(others, index.frequencies(others), size)
    usual = {term for term in own.terms if frequencies.get(term, 0) > max(size / 2, _FEW_ISSUES)}
    background = Background(rarity, usual - own.title_terms, repeats)
    scored = []
    for other in candidates:
        alike = cosine(query, weighed(other.fingerprint.terms, rarity))
        scored.append((round(alike * _recency(issue.opened - other.opened), 4), alike, other))
    return [
        Similar(
            repository=repository,
            number=other.number,
            title=other.title,
            closed=other.closed,
            score=score,
            why=sameness(own, other.fingerprint, alike, background),
        )
        for score, alike, other in heapq.nlargest(
            MOST_SIMILAR, scored, key=lambda entry: (entry[0], entry[2].order)
        )
    ]


def _rarities(
    terms: Collection[int], frequencies: Mapping[int, int], size: int
) -> dict[int, float]:
    total = size + _PRIOR_ISSUES
    return {term: math.log(total / (frequencies.get(term, 0) + 1)) for term in terms}


def _recency(age: float) -> float:
    """From 1 down to a half: the same problem tends to be reported within months."""
    return 0.5 + 0.5 / (1 + age / _QUARTER_SECONDS)
