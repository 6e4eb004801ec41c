"""The stored repositories, each by its id, with every name that leads to it."""

from collections.abc import Collection
from dataclasses import dataclass

import sqlalchemy as sa

from bot.forges.forge import Repository
from bot.models import IssueRef
from bot.settings.repositories import Policy, Repositories, owners_name
from bot.storage.tables import identities, indexed, issues, names, repositories, upsert


@dataclass(frozen=True)
class Known:
    forge: str
    #: Empty until the forge has told it.
    id: str
    #: `owner/name`, as it is now.
    repo: str
    #: What its rows are stored under, for good: the name that it was first seen by.
    home: str
    #: Its earlier names, as `forge:owner/name`, but for those that others have taken.
    former: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.forge}:{self.repo.lower()}"

    def ref(self, number: str) -> IssueRef:
        return IssueRef(self.forge, self.repo, number, self.home)

    def served_as(self, served: Collection[str]) -> str:
        """Which of its names the settings know it by. An entry of its own wins over `owner/*`."""
        all_names = (self.name, *self.former)
        fitting = [name for name in all_names if name in served]
        fitting += [name for name in all_names if owners_name(name) in served]
        return next(iter(fitting), self.name)

    def policy(self, served: Repositories) -> Policy | None:
        return served.policy(*self.served_as(served.names).split(":", 1))


class Identities:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def named(self, name: str) -> Known:
        """The repository that has or had this `forge:owner/name`."""
        forge, _, repo = name.partition(":")
        with self._engine.connect() as connection:
            key = connection.scalar(sa.select(names.c.identity).where(names.c.name == name.lower()))
            return (key and _known(connection, key)) or Known(forge, "", repo, name.lower())

    def by_id(self, forge: str, repository_id: str) -> Known | None:
        with self._engine.connect() as connection:
            return _known(connection, f"{forge}:{repository_id}")

    def unidentified(self, forge: str) -> list[str]:
        """The `owner/name`s with something stored and no id yet, the longest served first."""
        first = repositories.c.live_since.nulls_last()
        with self._engine.connect() as connection:
            stored = [
                *connection.scalars(sa.select(repositories.c.name).order_by(first)),
                *connection.scalars(sa.select(indexed.c.repository).distinct()),
            ]
            tied = set(connection.scalars(sa.select(names.c.name).union(_HOMES)))
        return [
            name.partition(":")[2]
            for name in dict.fromkeys(stored)
            if name.startswith(f"{forge}:") and not name.endswith("*") and name not in tied
        ]

    def note(self, forge: str, asked: str, found: Repository) -> Known:
        """Asked for one name, the forge showed this repository."""
        key = f"{forge}:{found.id}"
        with self._engine.begin() as connection:
            for name in dict.fromkeys(f"{forge}:{one}".lower() for one in (asked, found.name)):
                _tie(connection, name, key, found)
            known = _known(connection, key)
        assert known
        return known

    def renamed(self) -> list[tuple[str, str]]:
        """Each name in the server's settings that is out of date, with the right one."""
        with self._engine.connect() as connection:
            listed = sa.select(repositories.c.name).where(repositories.c.served)
            served = set(connection.scalars(listed))
            several = sa.select(names.c.identity).group_by(names.c.identity)
            keys = connection.scalars(several.having(sa.func.count() > 1)).all()
            found = filter(None, (_known(connection, key) for key in keys))
            pairs = [(known.served_as(served), known.name) for known in found]
        return [(setting, name) for setting, name in pairs if setting != name]


_HOMES = sa.select(identities.c.home)


def _known(connection: sa.Connection, key: str) -> Known | None:
    row = connection.execute(identities.select().where(identities.c.identity == key)).first()
    if row is None:
        return None
    forge, _, repository_id = key.partition(":")
    tied = connection.scalars(sa.select(names.c.name).where(names.c.identity == key))
    former = sorted(set(tied) - {f"{forge}:{row.repo}".lower()})
    return Known(forge, repository_id, row.repo, row.home, tuple(former))


def _tie(connection: sa.Connection, name: str, key: str, found: Repository) -> None:
    rival = connection.scalar(sa.select(identities.c.identity).where(identities.c.home == name))
    # A new repository under a used name numbers its issues anew, and so inherits nothing.
    free = name if rival in (None, key) else f"{name}@{found.id}"
    insert = upsert(connection, identities).values(identity=key, repo=found.name, home=free)
    renew = insert.on_conflict_do_update(index_elements=["identity"], set_={"repo": found.name})
    home = connection.execute(renew.returning(identities.c.home)).scalar_one()
    insert = upsert(connection, names).values(name=name, identity=key)
    connection.execute(
        insert.on_conflict_do_update(index_elements=["name"], set_={"identity": key})
    )
    if rival is None and home != name:
        _bring_home(connection, name, home)


def _bring_home(connection: sa.Connection, name: str, home: str) -> None:
    """A database from before ids may hold one repository's issues under two names."""
    moved = home + sa.func.substr(issues.c.issue, len(name) + 1, type_=sa.Text)
    there = issues.alias()
    connection.execute(
        issues.update()
        .where(issues.c.issue.startswith(f"{name}#", autoescape=True))
        .where(moved.not_in(sa.select(there.c.issue)))
        .values(issue=moved)
    )
