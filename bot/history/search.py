"""Ranks earlier issues by TF-IDF cosine.

A search reads a bounded number of postings, so its cost does not grow with the index.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Collection, Mapping

from bot.history.index import Index, Indexed
from bot.history.sameness import Background, cosine, may_be_same, sameness, weighed
from bot.models import Similar

MOST_SIMILAR = 10

_TERMS_ASKED = 16
_POSTINGS_READ = 150
_CANDIDATES = 24
_QUARTER_SECONDS = 90 * 24 * 3600
#: Rarity is judged as if this many issues had come before, so a young index is not too sure.
_PRIOR_ISSUES = 50
_FEW_ISSUES = 3


class Search:
    """For the earlier issues that are nearest to one. `others` are by their repositories' names."""

    def __init__(self, issue: Indexed, own: Index, others: Mapping[str, Index]) -> None:
        self._issue = issue
        indexes = {"": own, **others} if issue.fingerprint.terms else {}
        self._shortlists = [_Shortlist(issue, index, name) for name, index in indexes.items()]

    def may_find_the_same(self) -> bool:
        """Most issues are like no other, which shows before the costly ranking."""
        candidates = (other for one in self._shortlists for other in one.candidates)
        return any(may_be_same(self._issue.fingerprint, other.fingerprint) for other in candidates)

    def nearest(self) -> list[Similar]:
        """Best first."""
        found = (other for shortlist in self._shortlists for other in shortlist.ranked())
        return sorted(found, key=lambda other: -other.score)[:MOST_SIMILAR]


class _Shortlist:
    """The issues of one index that share the most telling terms."""

    def __init__(self, issue: Indexed, index: Index, repository: str) -> None:
        self._issue, self._index, self._repository = issue, index, repository
        own = issue.fingerprint
        self._size = index.size()
        self._frequencies = index.frequencies(own.terms)
        self._rarity = _rarities(own.terms, self._frequencies, self._size)
        self._query = query = weighed(own.terms, self._rarity)

        known = (term for term in query if term in self._frequencies)
        asked = heapq.nlargest(_TERMS_ASKED, known, key=query.__getitem__)
        if own.error and own.error.term not in asked:
            asked.append(own.error.term)
        itself, self._repeats = None if repository else issue.number, 0
        rough: defaultdict[str, float] = defaultdict(float)
        for term, postings in index.postings(asked, issue.opened, _POSTINGS_READ).items():
            weight = query[term] * self._rarity[term]
            for number, opened, share in postings:
                if number != itself:
                    rough[number] += weight * share * _recency(issue.opened - opened)
                    self._repeats += bool(own.error and own.error.term == term)
        numbers = heapq.nlargest(_CANDIDATES, sorted(rough), key=rough.__getitem__)
        self.candidates = [other for other in index.issues(numbers) if other.order < issue.order]

    def ranked(self) -> list[Similar]:
        own, size = self._issue.fingerprint, self._size
        theirs = {term for other in self.candidates for term in other.fingerprint.terms}
        theirs -= own.terms.keys()
        rarity = self._rarity | _rarities(theirs, self._index.frequencies(theirs), size)
        many = max(size / 2, _FEW_ISSUES)
        usual = {term for term in own.terms if self._frequencies.get(term, 0) > many}
        background = Background(rarity, usual - own.title_terms, self._repeats)
        scored = []
        for other in self.candidates:
            alike = cosine(self._query, weighed(other.fingerprint.terms, rarity))
            score = round(alike * _recency(self._issue.opened - other.opened), 4)
            scored.append((score, alike, other))
        return [
            Similar(
                repository=self._repository,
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
