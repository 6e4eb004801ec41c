"""An issue as an index holds it, what a search needs of an index, and an index in memory."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.history.fingerprint import Fingerprint, fingerprint
from bot.models import Issue, Report
from bot.triage.quoting import quote
from bot.triage.quoting.opaque import MASK

_TITLE_LENGTH = 120


@dataclass(frozen=True, slots=True)
class Indexed:
    number: str
    #: Without whatever could be a credential.
    title: str
    closed: bool
    #: Seconds since the epoch. An issue without a date has its number, and so precedes the rest.
    opened: float
    fingerprint: Fingerprint

    @classmethod
    def of(cls, issue: Issue, report: Report) -> "Indexed":
        number = issue.number or ""
        title = quote(report.text.partition("\n")[0])
        if len(title) > _TITLE_LENGTH:
            title = f"{title[:_TITLE_LENGTH]} …"
        opened = order_of(issue)[0]
        return cls(number, title, issue.closed or issue.closed_since, opened, fingerprint(report))

    def has_title(self, title: str) -> bool:
        """Whether it is this one's, as far as the first secret that is masked here."""
        start, is_masked, _ = self.title.partition(MASK)
        return title.startswith(start) if is_masked else title == self.title

    @property
    def order(self) -> tuple[float, int, str]:
        return self.opened, len(self.number), self.number

    def postings(self) -> dict[int, float]:
        """Each term's share of the issue, so that a long one does not match everything."""
        length = math.hypot(*self.fingerprint.terms.values())
        return {term: weight / length for term, weight in self.fingerprint.terms.items()}


def order_of(issue: Issue) -> tuple[float, int, str]:
    number = issue.number or ""
    as_date = float(number) if re.fullmatch("[0-9]{1,9}", number) else 0
    return issue.created_at.timestamp() if issue.created_at else as_date, len(number), number


#: An issue's number, when it was opened, and the term's share of it.
Posting = tuple[str, float, float]


class Index(Protocol):
    """The issues of one repository."""

    def size(self) -> int: ...

    def frequencies(self, terms: Collection[int]) -> Mapping[int, int]:
        """How many issues have each term. One that none has may be left out."""

    def postings(
        self, terms: Sequence[int], until: float, most: int
    ) -> Mapping[int, Iterable[Posting]]:
        """For each term, the latest issues that have it and were opened by then."""

    def issues(self, numbers: Collection[str]) -> Iterable[Indexed]: ...


class MemoryIndex:
    """Takes issues oldest first, and is searched for each before it is added."""

    def __init__(self) -> None:
        self._issues: dict[str, Indexed] = {}
        self._postings: defaultdict[int, list[Posting]] = defaultdict(list)
        self._frequencies: dict[int, int] = {}

    def add(self, issue: Indexed) -> None:
        if issue.number in self._issues:
            return
        self._issues[issue.number] = issue
        for term, share in issue.postings().items():
            self._postings[term].append((issue.number, issue.opened, share))
            self._frequencies[term] = len(self._postings[term])

    def size(self) -> int:
        return len(self._issues)

    def frequencies(self, terms: Collection[int]) -> Mapping[int, int]:
        return self._frequencies

    def postings(
        self, terms: Sequence[int], until: float, most: int
    ) -> Mapping[int, Iterable[Posting]]:
        return {term: self._postings.get(term, [])[-most:] for term in terms}

    def issues(self, numbers: Collection[str]) -> Iterable[Indexed]:
        return [self._issues[number] for number in numbers]
