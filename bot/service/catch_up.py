"""Finds the issues that changed while no delivery arrived."""

import time
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime

import sqlalchemy as sa

from bot.forges.forge import Forge
from bot.service.earlier import Indexer
from bot.service.job import Job
from bot.service.live_since import LiveSince
from bot.service.tables import repositories, upsert
from bot.triage import Triages

#: Each poll reads this far back again, for lists that lag and clocks that differ.
_OVERLAP_SECONDS = 120
#: A change in the same second as the last one would carry the same time.
_SETTLED_SECONDS = 2


class CatchUp:
    def __init__(
        self,
        triages: Callable[[], Triages],
        forges: Mapping[str, Forge],
        engine: sa.Engine,
        live_since: LiveSince,
        enqueue: Callable[[Sequence[Job]], None],
    ) -> None:
        self._triages = triages
        self._forges = forges
        self._engine = engine
        self._indexer = Indexer(engine)
        self._live_since = live_since
        self._enqueue = enqueue

    def schedule(self, interval: float, at_start: bool) -> None:
        """Queue the polls that are due. Of several processes, one gets each."""
        now = time.time()
        served = self._triages().config.repositories
        names = [name for name in served.names if name.partition(":")[0] in self._forges]
        claim = repositories.update().where(repositories.c.name.in_(names))
        if not at_start:
            claim = claim.where(repositories.c.next_poll <= now)
        with self._engine.begin() as connection:
            due = connection.scalars(
                claim.values(next_poll=now + interval).returning(repositories.c.name)
            ).all()
        self._enqueue([Job.poll(*name.split(":", 1)) for name in due])

    def poll(self, forge_name: str, repo: str) -> None:
        triages = self._triages()
        served = triages.config.repositories
        policy = served.policy(forge_name, repo)
        if policy is None or forge_name not in self._forges:
            return
        forge = self._forges[forge_name]
        if repo.endswith("/*"):
            found = (one.name.lower() for one in forge.repositories(repo.removesuffix("/*")))
            self._enqueue(
                [
                    Job.poll(forge_name, name)
                    for name in found
                    if f"{forge_name}:{name}" not in served.names
                ]
            )
            return

        name, started = f"{forge_name}:{repo}", time.time()
        with self._engine.connect() as connection:
            cursor = connection.scalar(
                sa.select(repositories.c.cursor).where(repositories.c.name == name)
            )
        live_since = self._live_since.start(forge_name, repo)
        cursor = cursor or {
            "read": live_since or self._live_since.horizon(forge_name, repo),
            "seen": {},
        }
        since = datetime.fromtimestamp(cursor["read"] - _OVERLAP_SECONDS, UTC)

        jobs, seen, triage = {}, {}, triages[policy.profile]
        for issue in forge.issues(repo, since):
            changed = issue.updated_at.timestamp() if issue.updated_at else started
            if started - _OVERLAP_SECONDS - 1 <= changed <= started - _SETTLED_SECONDS:
                seen[issue.number] = changed
            is_news = cursor["seen"].get(issue.number) != changed
            if is_news and triage.skip_reason(issue):
                self._indexer.note(name, [issue], triage)
            elif is_news and issue.number:
                jobs[issue.number] = Job(forge_name, repo, issue.number, "change")
        # Oldest first. The cursor moves only once the jobs are stored.
        self._enqueue(list(reversed(jobs.values())))
        with self._engine.begin() as connection:
            moved = {"cursor": {"read": started, "seen": seen}}
            insert = upsert(connection, repositories).values(
                name=name, live_since=live_since, next_poll=0, **moved
            )
            connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_=moved))
