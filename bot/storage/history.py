"""A live repository's history: what is stored, checked against the forge before a reply uses it."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice

from bot.conversation.waiting import SKEW_SECONDS
from bot.forges.forge import Forge, ForgeError, Unavailable
from bot.history.answers import Answer
from bot.history.book import newest_of
from bot.history.fingerprint import TERMS_VERSION, terms_in
from bot.history.index import Indexed
from bot.history.links import MOST_LINKS, Seeker
from bot.models import Issue, Similar
from bot.storage.answers import StoredAnswers
from bot.storage.identities import Known
from bot.storage.indexer import Indexer
from bot.storage.stored_index import Version

#: No poll shows a deletion, so an issue unseen for this long is fetched before it is linked.
TRUSTED_SECONDS = 600


@dataclass(frozen=True)
class StoredHistory:
    indexer: Indexer
    stored_answers: StoredAnswers
    forges: Mapping[str, Forge]
    known: Known
    #: The other repositories that it may draw on.
    others: Sequence[Known]
    may_link: bool
    #: Each reads an issue again: for the index, giving its repository as it is now, or for answers.
    refresh: Callable[[Known, str], Known]
    reread: Callable[[Known, str], None]

    def similar(self, seeker: Seeker) -> Sequence[Similar]:
        """Only those to link, each as the forge has it now. Raises Unavailable."""
        if not self.may_link:
            return ()
        homes = {known.home: known for known in self.others}
        found = self.indexer.nearest(seeker.indexed, self.known.home, list(homes))
        current = (
            self._current(other, homes.get(other.repository, self.known))
            for other in found
            if seeker.would_link(other)
        )
        return seeker.linking(islice(filter(None, current), MOST_LINKS))

    def keep(self, issue: Issue, indexed: Indexed) -> None:
        self.indexer.put(self.known.home, issue, indexed)

    def drop(self, issue: Issue) -> None:
        self.indexer.drop(self.known.home, [issue.number] if issue.number else [])

    def answers(self, issue: Issue, text: str) -> Sequence[Answer]:
        """Raises Unavailable."""
        own = self._answers_in(self.known, text, but=issue.number)
        return [*own, *(one for known in self.others for one in self._answers_in(known, text))]

    def given_under(self, issue: Issue) -> Sequence[Answer]:
        return self.stored_answers.under(self.known.home, issue.number or "")

    def remember(self, issue: Issue, answers: Sequence[Answer]) -> None:
        self.stored_answers.put(self.known.home, issue.number or "", answers)

    def others_like(self, issue: Issue, phrase: str | None) -> int:
        terms = set(terms_in(phrase or ""))
        if not phrase and (own := self.indexer.version(self.known.ref(issue.number or ""))):
            terms = {error.term} if (error := own.issue.fingerprint.error) else set()
        return len(self.indexer.having(self.known.home, terms) - {issue.number})

    def _answers_in(self, known: Known, text: str, but: str | None = None) -> list[Answer]:
        store, passed_over = self.stored_answers, {but}
        while True:
            fitting = store.book(known.home).fitting(text)
            found = newest_of(one for one in fitting if one.number not in passed_over)
            stale = next((one for one in found if not store.is_trusted(known.home, one)), None)
            if stale is None:
                return found
            with _unless_refused():
                self.reread(known, stale.number)
            if not store.is_trusted(known.home, stale):
                passed_over.add(stale.number)

    def _current(self, other: Similar, known: Known) -> Similar | None:
        version = self.indexer.version(known.ref(other.number))
        if version and not _is_trusted(version):
            version = None
            with _unless_refused():
                known = self.refresh(known, other.number)
                version = self.indexer.version(known.ref(other.number))
        if version is None:
            return None
        if other.repository:
            site = self.forges[known.forge].site.url
            url = f"{site}/{known.repo.lower()}/issues/{other.number}"
            other = replace(other, repository=known.name, url=url)
        return replace(other, title=version.issue.title, closed=version.issue.closed)


@contextmanager
def _unless_refused() -> Iterator[None]:
    """What the forge will not show is left out of the reply. A passing fault is retried."""
    try:
        yield
    except Unavailable:
        raise
    except ForgeError:
        pass


def _is_trusted(version: Version) -> bool:
    age = time.time() - version.checked
    return -SKEW_SECONDS <= age <= TRUSTED_SECONDS and version.terms == TERMS_VERSION
