"""Keeps the stored index of issues current, and finds in it the links for a reply."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

import sqlalchemy as sa

from bot.forges.forge import Forge, ForgeError, Gone, Unavailable
from bot.models import Issue, IssueRef, Similar
from bot.service.clock import SKEW_SECONDS
from bot.service.directory import Directory
from bot.service.identities import Known
from bot.service.stored_index import StoredIndex, Version
from bot.similar.index import Indexed
from bot.similar.links import MOST_LINKS, Seeker, is_indexable
from bot.similar.search import MOST_SIMILAR, nearest
from bot.triage import Triage, Triages

#: No poll shows a deletion, so an issue unseen for this long is fetched before it is linked.
TRUSTED_SECONDS = 600
_BATCH = 100


def _version(issue: Issue, indexed: Indexed, from_forge: bool) -> Version:
    updated = issue.updated_at.timestamp() if issue.updated_at else 0
    thorough = bool(issue.replies or issue.attachments)
    return Version(indexed, updated, time.time() if from_forge else 0, thorough)


class Indexer:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def note(
        self,
        repository: str,
        issues: Iterable[Issue],
        triage: Triage,
        *,
        from_forge: bool = True,
    ) -> None:
        """Index the issues, and drop those of them that may not be in the index."""
        versions, dropped = [], []
        for issue in issues:
            if is_indexable(issue, triage):
                indexed = Indexed.of(issue, triage.reader.read(issue))
                versions.append(_version(issue, indexed, from_forge))
            elif issue.number:
                dropped.append(issue.number)
        if versions or dropped:
            with self._engine.begin() as connection:
                StoredIndex(connection, repository).write(versions, dropped)

    def put(self, repository: str, issue: Issue, indexed: Indexed) -> None:
        """Index an issue that has just been read whole."""
        with self._engine.begin() as connection:
            version = _version(issue, indexed, from_forge=True)
            StoredIndex(connection, repository).write([version])

    def drop(self, repository: str, numbers: Sequence[str]) -> None:
        for start in range(0, len(numbers), _BATCH):
            with self._engine.begin() as connection:
                StoredIndex(connection, repository).write([], numbers[start : start + _BATCH])

    def drop_unseen(self, repository: str, since: float) -> None:
        with self._engine.connect() as connection:
            unseen = StoredIndex(connection, repository).unchecked_since(since)
        self.drop(repository, unseen)

    def version(self, ref: IssueRef) -> Version | None:
        with self._engine.connect() as connection:
            return StoredIndex(connection, ref.repository).versions([ref.number]).get(ref.number)

    def size(self, repository: str) -> int:
        with self._engine.connect() as connection:
            return StoredIndex(connection, repository).size()

    def nearest(self, issue: Indexed, repository: str, others: Sequence[str] = ()) -> list[Similar]:
        with self._engine.connect() as connection:
            found = nearest(issue, StoredIndex(connection, repository))
            for name in others:
                if name != repository:
                    found += nearest(issue, StoredIndex(connection, name), name)
        return sorted(found, key=lambda other: -other.score)[:MOST_SIMILAR]


class EarlierIssues:
    def __init__(
        self,
        indexer: Indexer,
        triages: Callable[[], Triages],
        forges: Mapping[str, Forge],
        directory: Directory,
    ) -> None:
        self._directory = directory
        self._indexer = indexer
        self._triages = triages
        self._forges = forges

    def refresh(self, known: Known, number: str) -> None:
        """Bring an issue up to date, if it is in the index. Raises ForgeError."""
        if self._indexer.version(ref := known.ref(number)) is None:
            return
        triages = self._triages()
        served = triages.config.repositories
        triage = triages[(known.policy(served) or served.default).profile]
        try:
            self._indexer.note(ref.repository, [self._forges[ref.forge].issue(ref)], triage)
        except Gone:
            self._indexer.drop(ref.repository, [ref.number])

    def similar(self, ref: IssueRef, seeker: Seeker, others: Sequence[str]) -> list[Similar]:
        """The issues to link, each as the forge has it now. Raises Unavailable."""
        stored = self._directory.stored
        homes = {known.home: known for known in map(stored.named, others)}
        found = self._indexer.nearest(seeker.indexed, ref.repository, list(homes))
        homes[""] = self._directory.find(ref.forge, ref.repo)
        current = (
            self._current(other, homes[other.repository])
            for other in found
            if seeker.would_link(other)
        )
        return seeker.linking(islice(filter(None, current), MOST_LINKS))

    def _current(self, other: Similar, known: Known) -> Similar | None:
        if known.forge not in self._forges:
            return None
        version = self._indexer.version(ref := known.ref(other.number))
        if version and not -SKEW_SECONDS <= time.time() - version.checked <= TRUSTED_SECONDS:
            try:
                self.refresh(known := self._directory.find(ref.forge, ref.repo), ref.number)
            except Unavailable:
                raise
            except ForgeError:
                return None
            version = self._indexer.version(ref)
        if version is None:
            return None
        if other.repository:
            url = f"{self._forges[ref.forge].site.url}/{known.repo.lower()}/issues/{ref.number}"
            other = replace(other, repository=known.name, url=url)
        return replace(other, title=version.issue.title, closed=version.issue.closed)
