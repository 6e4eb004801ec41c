"""Writes to the stored index of issues and searches it, a transaction at a time."""

import time
from collections.abc import Collection, Iterable, Sequence
from math import inf

import sqlalchemy as sa

from bot.history.fingerprint import TERMS_VERSION
from bot.history.index import Indexed
from bot.history.links import is_indexable
from bot.history.search import Search
from bot.models import Issue, IssueRef, Similar
from bot.storage.stored_index import StoredIndex, Version
from bot.storage.tables import indexed
from bot.triage import Triage

_BATCH = 100
_MOST_COUNTED = 100_000


def _version(issue: Issue, entry: Indexed, from_forge: bool) -> Version:
    updated = issue.updated_at.timestamp() if issue.updated_at else 0
    thorough = bool(issue.replies or issue.attachments)
    return Version(entry, updated, time.time() if from_forge else 0, thorough)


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
        """Index many issues at once, and drop those of them that may not be in the index."""
        versions, dropped = [], []
        for issue in issues:
            if is_indexable(issue, triage):
                entry = Indexed.of(issue, triage.reader.read(issue))
                versions.append(_version(issue, entry, from_forge))
            elif issue.number:
                dropped.append(issue.number)
        if versions or dropped:
            with self._engine.begin() as connection:
                StoredIndex(connection, repository).write(versions, dropped)

    def put(self, repository: str, issue: Issue, entry: Indexed) -> None:
        """Index an issue that has just been read whole."""
        with self._engine.begin() as connection:
            version = _version(issue, entry, from_forge=True)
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
        """Best first, or nothing where none of them could be linked."""
        with self._engine.connect() as connection:
            elsewhere = {
                name: StoredIndex(connection, name) for name in others if name != repository
            }
            search = Search(issue, StoredIndex(connection, repository), elsewhere)
            return search.nearest() if search.may_find_the_same() else []

    def having(self, repository: str, terms: Collection[int]) -> set[str]:
        """The numbers of the issues that have all the terms."""
        with self._engine.connect() as connection:
            found = StoredIndex(connection, repository).postings([*terms], inf, _MOST_COUNTED)
        each = [{number for number, _, _ in found.get(term, ())} for term in terms]
        return set.intersection(*each) if each else set()

    def outdated(self) -> int:
        """How many issues are stored with older terms."""
        older = sa.select(sa.func.count()).where(indexed.c.terms != TERMS_VERSION)
        with self._engine.connect() as connection:
            return connection.scalar(older) or 0
