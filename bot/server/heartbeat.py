"""Tells which processes have died, without comparing any two machines' clocks.

Each process counts up a row of its own. One whose count stands still is dead.
"""

import time

import sqlalchemy as sa

from bot.storage.tables import count_up, counters

BEAT_SECONDS = 3
_DEAD_SECONDS = 25
_PREFIX = "heartbeat "


class Heartbeat:
    def __init__(self, engine: sa.Engine, executor: str) -> None:
        self._engine = engine
        self._executor = executor
        self._last_beat = 0.0
        #: Each process's count, and when this one first saw it.
        self._seen: dict[str, tuple[int, float]] = {}

    @property
    def is_recent(self) -> bool:
        return time.monotonic() - self._last_beat < 4 * BEAT_SECONDS

    def beat(self) -> list[str]:
        """Show that this process lives, and return those that do not."""
        with self._engine.begin() as connection:
            count_up(connection, _PREFIX + self._executor)
            rows = connection.execute(counters.select().where(counters.c.name.startswith(_PREFIX)))
            counts = {row.name.removeprefix(_PREFIX): row.value for row in rows}
        # After an outage of the database, everyone's count has stood still.
        before = self._seen if self.is_recent else {}
        now = self._last_beat = time.monotonic()
        self._seen = {
            name: before[name] if name in before and before[name][0] == count else (count, now)
            for name, count in counts.items()
        }
        return [name for name, (_, since) in self._seen.items() if now - since > _DEAD_SECONDS]

    def forget(self, executor: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(counters.delete().where(counters.c.name == _PREFIX + executor))
