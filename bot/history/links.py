"""Which issues may be indexed, and which of the nearest a reply links."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.history.index import Indexed
from bot.models import Issue, Report, Similar
from bot.triage import Triage, is_too_large

MOST_LINKS = 3

_SECURITY_LABEL = re.compile(r"security|vulnerab|confidential|安全|漏洞", re.IGNORECASE)
# Both are printed as they are, and a recording may hold anything.
_NUMBER = re.compile(r"[0-9]{1,12}|I[0-9A-Za-z]{1,20}")
_PAGE = re.compile(
    r"(?P<site>https?://[\w.:-]+(?:/[\w.~-]+)*?)/(?P<repo>[\w.-]+/[\w.-]+)/issues/\w+", re.ASCII
)
_CITATION = re.compile(r"(?:(?<![\w&])#|/issues/)(\w{1,21})", re.ASCII)


def is_confidential(issue: Issue) -> bool:
    return issue.private or any(map(_SECURITY_LABEL.search, issue.labels))


def is_indexable(issue: Issue, triage: Triage) -> bool:
    skipped = triage.skip_reason(replace(issue, closed=False, locked=False))
    return bool(issue.number) and not (skipped or is_confidential(issue) or is_too_large(issue))


@dataclass(frozen=True, slots=True)
class Seeker:
    """An issue for which earlier ones are sought."""

    indexed: Indexed
    #: The numbers of the issues that its reporter has found already.
    cited: tuple[str, ...]
    url: str

    @classmethod
    def of(cls, issue: Issue, report: Report) -> "Seeker":
        # Not in the replies, where it may be an answer to our link.
        cited = set(_CITATION.findall(issue.body))
        return cls(Indexed.of(issue, report), tuple(cited), issue.url[:500])

    def would_link(self, other: Similar) -> bool:
        return (
            bool(other.why and _NUMBER.fullmatch(other.number)) and other.number not in self.cited
        )

    def linking(self, nearest: Iterable[Similar]) -> list[Similar]:
        """The same issues, with the best of those that are very likely its problem shown."""
        found: list[Similar] = []
        for other in nearest:
            if self.would_link(other) and sum(one.shown for one in found) < MOST_LINKS:
                other = replace(other, shown=True, url=other.url or self._page_of(other))
            found.append(other)
        return found

    def _page_of(self, other: Similar) -> str:
        page = _PAGE.fullmatch(self.url)
        repo = other.repository.partition(":")[2]
        return f"{page['site']}/{repo or page['repo']}/issues/{other.number}" if page else ""
