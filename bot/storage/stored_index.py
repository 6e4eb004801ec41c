"""One repository's index of issues in the database, with the same SQL on SQLite and PostgreSQL."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy.dialects import postgresql, sqlite

from bot.conversation.waiting import SKEW_SECONDS
from bot.history.fingerprint import TERMS_VERSION, Fingerprint, hashed
from bot.history.index import Indexed, Posting
from bot.storage.bulk import as_one_row, integers
from bot.storage.tables import indexed, postings, terms

#: A term that every issue has, so its count is the index's size.
_EVERY_ISSUE = 0

_FINGERPRINT = TypeAdapter(Fingerprint)
_THESE = (indexed.c.repository == sa.bindparam("name")) & indexed.c.number.in_(
    sa.bindparam("numbers", expanding=True)
)
_OF_ISSUE = ("number", "title", "closed", "opened", "fingerprint")
_OF_VERSION = ("updated", "checked", "thorough", "terms")
_ROWS = sa.select(*(indexed.c[name] for name in _OF_ISSUE + _OF_VERSION)).where(_THESE)
_UNPOST = postings.delete().where(
    *(postings.c[name] == sa.bindparam(name) for name in ("term", "opened", "number"))
)


@dataclass(frozen=True)
class Version:
    """An issue as it was seen."""

    issue: Indexed
    #: When it had last changed, and when the forge itself showed it so; 0 for unknown.
    updated: float
    checked: float
    #: It was read with the reporter's comments or files, which no list of issues has.
    thorough: bool = False
    terms: int = TERMS_VERSION

    def after(self, earlier: "Version") -> "Version":
        """A mere listing does not undo what those showed: an error, or a secret in the title."""
        if self.thorough or not (earlier.thorough and earlier.issue.has_title(self.issue.title)):
            return self
        kept = replace(earlier.issue, closed=self.issue.closed)
        if earlier.terms != self.terms:
            kept = replace(kept, fingerprint=self.issue.fingerprint)
        return replace(self, issue=kept, thorough=True)


class StoredIndex:
    """Writes take effect with the connection's transaction."""

    def __init__(self, connection: sa.Connection, repository: str) -> None:
        self._connection = connection
        self._dialect = connection.dialect.name
        self._name = repository.lower()
        # Mixed into each term, which spares every posting a column for the repository.
        self._salt = hashed(self._name)

    def size(self) -> int:
        return self.frequencies([_EVERY_ISSUE]).get(_EVERY_ISSUE, 0)

    def frequencies(self, terms: Collection[int]) -> Mapping[int, int]:
        keys = {term ^ self._salt: 0 for term in terms}
        rows = self._connection.scalar(_counts(self._dialect), {"keys": keys})
        return {key ^ self._salt: count for key, count in rows or ()}

    def postings(
        self, terms: Sequence[int], until: float, most: int
    ) -> Mapping[int, Iterable[Posting]]:
        found: defaultdict[int, list[Posting]] = defaultdict(list)
        if terms:
            keys = {f"term{place}": term ^ self._salt for place, term in enumerate(terms)}
            latest = _latest(self._dialect, len(terms), most)
            rows = self._connection.scalar(latest, {"until": until, **keys})
            for key, opened, number, share in rows or ():
                found[key ^ self._salt].append((number, opened, share))
        return found

    def issues(self, numbers: Collection[str]) -> Iterable[Indexed]:
        return [version.issue for version in self.versions(numbers).values()]

    def versions(self, numbers: Collection[str]) -> dict[str, Version]:
        rows = self._connection.execute(_ROWS, {"name": self._name, "numbers": list(numbers)})
        return {
            number: Version(
                Indexed(number, title, closed, opened, _FINGERPRINT.validate_json(fingerprint)),
                *seen,
            )
            for number, title, closed, opened, fingerprint, *seen in rows.all()
        }

    def unchecked_since(self, moment: float) -> list[str]:
        trusted = indexed.c.checked.between(moment, time.time() + SKEW_SECONDS)
        stale = (indexed.c.repository == self._name) & ~trusted
        return list(self._connection.scalars(sa.select(indexed.c.number).where(stale)))

    def write(self, versions: Iterable[Version], dropped: Collection[str] = ()) -> None:
        """Add or replace issues, unless a later version is there, and drop others."""
        # This takes the lock that makes writers to one repository take turns.
        self._count({_EVERY_ISSUE: 0})
        new = {v.issue.number: v for v in versions if v.issue.number not in dropped}
        old = self.versions([*new, *dropped])
        for number in new.keys() & old.keys():
            if new[number].updated < old[number].updated:
                del new[number], old[number]
            else:
                new[number] = new[number].after(old[number])
        if old:
            which = {"name": self._name, "numbers": list(old)}
            self._connection.execute(indexed.delete().where(_THESE), which)
        if new:
            self._connection.execute(indexed.insert(), [*map(self._row, new.values())])
        self._repost(_postings_of(old.values()), _postings_of(new.values()), len(new) - len(old))

    def _repost(
        self, old: set[tuple[int, Posting]], new: set[tuple[int, Posting]], growth: int
    ) -> None:
        changes = Counter({_EVERY_ISSUE: growth})
        for statement, chosen, step in (
            (_UNPOST, old - new, -1),
            (postings.insert(), new - old, 1),
        ):
            rows = []
            for term, (number, opened, share) in chosen:
                changes[term] += step
                key = term ^ self._salt
                rows.append({"term": key, "opened": opened, "number": number, "share": share})
            if rows:
                self._connection.execute(statement, rows)
        self._count(changes)
        if fewer := [term ^ self._salt for term, change in changes.items() if change < 0]:
            unused = terms.delete().where(terms.c.term == sa.bindparam("key"), terms.c.issues == 0)
            self._connection.execute(unused, [{"key": key} for key in fewer])

    def _count(self, changes: Mapping[int, int]) -> None:
        salted = {term ^ self._salt: change for term, change in changes.items()}
        self._connection.execute(_recount(self._dialect), {"changes": salted})

    def _row(self, version: Version) -> dict[str, object]:
        issue = version.issue
        return {
            "repository": self._name,
            "number": issue.number,
            "title": issue.title,
            "closed": issue.closed,
            "opened": issue.opened,
            "updated": version.updated,
            "checked": version.checked,
            "thorough": version.thorough,
            "terms": version.terms,
            "fingerprint": _FINGERPRINT.dump_json(issue.fingerprint).decode(),
        }


def _postings_of(versions: Iterable[Version]) -> set[tuple[int, Posting]]:
    return {
        (term, (version.issue.number, version.issue.opened, share))
        for version in versions
        for term, share in version.issue.postings().items()
    }


@cache
def _counts(dialect: str) -> sa.Executable:
    asked = integers(dialect, "keys")
    keys = asked.with_only_columns(asked.selected_columns[0])
    return as_one_row(dialect, terms.select().where(terms.c.term.in_(keys)).subquery())


@cache
def _recount(dialect: str) -> sa.Executable:
    # Without a WHERE, SQLite takes ON CONFLICT for part of a join.
    changes = integers(dialect, "changes").where(sa.true())
    insert = (sqlite.insert if dialect == "sqlite" else postgresql.insert)(terms)
    return insert.from_select(["term", "issues"], changes).on_conflict_do_update(
        index_elements=["term"], set_={"issues": terms.c.issues + insert.excluded.issues}
    )


@cache
def _latest(dialect: str, count: int, most: int) -> sa.Executable:
    """The latest postings of each of `count` terms, in one round trip."""
    each = (
        postings.select()
        .where(postings.c.term == sa.bindparam(f"term{place}"))
        .where(postings.c.opened <= sa.bindparam("until"))
        .order_by(postings.c.opened.desc())
        .limit(most)
        .subquery()
        .select()
        for place in range(count)
    )
    return as_one_row(dialect, sa.union_all(*each).subquery())
