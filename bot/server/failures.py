"""Jobs that gave up, kept until they succeed or are run again."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from bot.server.job import Job
from bot.storage.tables import failures, upsert


@dataclass(frozen=True)
class Failure:
    subject: str
    cause: Any
    error: str
    failed_at: float

    @property
    def job(self) -> Job | None:
        """None for a fault that is no job's."""
        forge, colon, rest = self.subject.partition(":")
        repo, _, number = rest.partition("#")
        return Job(forge, repo, number, self.cause) if colon else None


#: The causes of a look at an issue. Each does all that those before it do.
_LOOKS = ("change", "command", "opened")
_ABOUT = failures.c.subject.in_(sa.bindparam("subjects", expanding=True))
_FIND = failures.select().where(_ABOUT)


class Failures:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def record(self, subject: str, cause: str, error: str) -> None:
        values = {"error": error.replace("\0", ""), "failed_at": time.time()}
        with self._engine.begin() as connection:
            insert = upsert(connection, failures).values(subject=subject, cause=cause, **values)
            connection.execute(
                insert.on_conflict_do_update(index_elements=["subject", "cause"], set_=values)
            )

    def clear(self, subjects: Sequence[str], cause: str) -> None:
        """A look that succeeds settles every job of its issue."""
        with self._engine.begin() as connection:
            # Nearly always there is none, and a read takes no lock.
            if connection.execute(_FIND, {"subjects": subjects}).first():
                mended = _ABOUT if cause in _LOOKS else _ABOUT & (failures.c.cause == cause)
                connection.execute(failures.delete().where(mended), {"subjects": subjects})

    def all(self) -> list[Failure]:
        """One for each job's subject: its latest error, and the cause that does most."""
        with self._engine.connect() as connection:
            rows = connection.execute(failures.select().order_by(failures.c.failed_at)).all()
        found: dict[object, Failure] = {}
        for failure in (Failure(*row) for row in rows):
            key = failure.subject if failure.job else (failure.subject, failure.cause)
            cause = max(failure.cause, found.pop(key, failure).cause, key=_reach)
            found[key] = replace(failure, cause=cause)
        return list(found.values())


def _reach(cause: str) -> int:
    return _LOOKS.index(cause) if cause in _LOOKS else -1
