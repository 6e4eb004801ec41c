"""When the bot first went live on each repository. Older issues are the backlog."""

import time

import sqlalchemy as sa

from bot.conversation.waiting import OLDEST_SECONDS, SKEW_SECONDS
from bot.settings.repositories import Repositories, owners_name
from bot.storage.identities import Known
from bot.storage.tables import repositories, upsert


class LiveSince:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        # Forges give times in whole seconds.
        self._started = int(time.time())

    def record(self, served: Repositories, backdated_by: float = 0) -> None:
        """Note each name that is live for the first time. A dry run is no live start."""
        now = int(time.time() - backdated_by)
        self._started = min(self._started, now)
        with self._engine.begin() as connection:
            rows = connection.execute(sa.select(repositories.c.name, repositories.c.live_since))
            known = {row.name: row.live_since for row in rows}
            for name in sorted({*served.names, *known}):
                policy = served.policy(*name.split(":", 1))
                if policy is None or known.get(name) is not None:
                    continue
                # A repository newly named keeps the start that it had under its owner's `*`.
                inherited = None if name in known else known.get(owners_name(name))
                since = inherited or (None if policy.mode == "dry-run" else now)
                insert = upsert(connection, repositories).values(
                    name=name, live_since=since, next_poll=0
                )
                connection.execute(
                    insert.on_conflict_do_update(
                        index_elements=["name"],
                        set_={"live_since": since, "cursor": sa.null(), "next_poll": 0},
                        where=repositories.c.live_since.is_(None),
                    )
                )
            listed = repositories.c.name.in_(served.names)
            connection.execute(repositories.update().values(served=listed))
        self.distrust_the_future()

    def distrust_the_future(self) -> None:
        """A start that a fast clock recorded would make backlog of every issue until then."""
        now = int(time.time())
        self._started = min(self._started, now)
        with self._engine.begin() as connection:
            ahead = repositories.c.live_since > now + SKEW_SECONDS
            connection.execute(repositories.update().where(ahead).values(live_since=now))

    def start(self, known: Known) -> float | None:
        """The first under any of its names. None for a repository that has never been live."""
        names = {known.name, known.home, *known.former}
        chosen = repositories.c.name.in_([*names, *map(owners_name, names)])
        with self._engine.connect() as connection:
            rows = {
                row.name: row.live_since
                for row in connection.execute(repositories.select().where(chosen))
            }
        # Under an old name of its own it may have been on a dry run while `owner/*` was live.
        own = [rows[name] for name in names if name in rows]
        starts: list[float | None] = own or [rows.get(owners_name(name)) for name in names]
        return min(filter(None, starts), default=None)

    def horizon(self, known: Known) -> float:
        """Issues opened from then on are answered. A first dry run shows those since it began."""
        return max(self.start(known) or self._started, time.time() - OLDEST_SECONDS)
