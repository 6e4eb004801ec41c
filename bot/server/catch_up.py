"""Finds the issues that changed while no delivery arrived."""

import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from bot.conversation.waiting import SKEW_SECONDS
from bot.server.job import Job
from bot.storage.identities import Known
from bot.storage.looks import Looks
from bot.storage.tables import repositories, upsert

#: Each poll reads this far back again, for lists that lag and clocks that differ.
_OVERLAP_SECONDS = 120
#: A change in the same second as the last one would carry the same time.
_SETTLED_SECONDS = 2


class CatchUp:
    def __init__(
        self, looks: Looks, engine: sa.Engine, enqueue: Callable[[Sequence[Job]], None]
    ) -> None:
        self._looks = looks
        self._engine = engine
        self._enqueue = enqueue

    def schedule(self, interval: float, at_start: bool) -> None:
        """Queue the polls that are due. Of several processes, one gets each."""
        now = time.time()
        served = self._looks.triages().config.repositories
        names = [name for name in served.names if name.partition(":")[0] in self._looks.forges]
        claim = repositories.update().where(repositories.c.name.in_(names))
        if not at_start:
            coming = (repositories.c.next_poll > now) & (
                repositories.c.next_poll <= now + interval + SKEW_SECONDS
            )
            claim = claim.where(~coming)
        with self._engine.begin() as connection:
            due = connection.scalars(
                claim.values(next_poll=now + interval).returning(repositories.c.name)
            ).all()
        self._enqueue([Job.poll(*name.split(":", 1)) for name in due])

    def poll_owner(self, forge: str, owner: str) -> None:
        served = self._looks.triages().config.repositories
        if served.policy(forge, f"{owner}/*"):
            self._looks.directory.adopt(forge)
            listed = self._looks.forges[forge].repositories(owner)
            found = (self._looks.directory.note(forge, one) for one in listed)
            self._enqueue(
                [
                    Job.poll(forge, known.repo.lower())
                    for known in found
                    if known.served_as(served.names) not in served.names
                ]
            )

    def poll(self, known: Known) -> None:
        if (project := self._looks.project(known)) is None:
            return
        started, cursor = time.time(), self._cursor(known)
        since = datetime.fromtimestamp(cursor["read"] - _OVERLAP_SECONDS, UTC)

        jobs, seen, triage = {}, {}, project[1]
        for issue in self._looks.forges[known.forge].issues(known.repo, since):
            changed = issue.updated_at.timestamp() if issue.updated_at else started
            if changed <= started - _SETTLED_SECONDS:
                seen[issue.number] = changed
            is_news = cursor["seen"].get(issue.number) != changed
            if is_news and triage.skip_reason(issue):
                self._looks.indexer.note(known.home, [issue], triage)
            elif is_news and issue.number:
                jobs[changed, issue.number] = Job(known.forge, known.repo, issue.number, "change")
        # The cursor moves only once the jobs are stored, and by the forge's clock, not by ours.
        self._enqueue([jobs[key] for key in sorted(jobs)])
        read = max([cursor["read"], *seen.values()])
        seen = {number: at for number, at in seen.items() if at >= read - _OVERLAP_SECONDS - 1}
        live_since = self._looks.live_since.start(known)
        with self._engine.begin() as connection:
            moved = {"cursor": {"read": read, "seen": seen}}
            insert = upsert(connection, repositories).values(
                name=known.home, live_since=live_since, next_poll=0, **moved
            )
            connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_=moved))

    def _cursor(self, known: Known) -> dict[str, Any]:
        with self._engine.connect() as connection:
            cursor: dict[str, Any] | None = connection.scalar(
                sa.select(repositories.c.cursor).where(repositories.c.name == known.home)
            )
        if cursor and cursor["read"] <= time.time() + SKEW_SECONDS:
            return cursor
        # With no cursor to trust, all that the bot could still answer is read again.
        first = None if cursor else self._looks.live_since.start(known)
        return {"read": first or self._looks.live_since.horizon(known), "seen": {}}
