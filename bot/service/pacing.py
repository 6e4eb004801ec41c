"""Keeps under GitHub's limits on new comments, and away from a forge that is failing."""

import time
from collections import Counter
from collections.abc import Callable

import sqlalchemy as sa

from bot.forges.forge import RateLimited, Unavailable
from bot.service.clock import SKEW_SECONDS
from bot.service.tables import count_up, slots, upsert

#: A slot may be used this much later than its time, so each window is that much longer.
LATENESS_SECONDS = 15
#: GitHub allows 80 a minute and 500 an hour; the token's owner may want a few.
_LIMITS = ((75, 60 + LATENESS_SECONDS), (490, 3600 + LATENESS_SECONDS))

_FAILURES_BEFORE_REST = 10
_REST_SECONDS = 10


class Later(Exception):
    """The job must wait, through no fault of its own."""

    def __init__(self, why: str, seconds: float) -> None:
        super().__init__(why)
        self.seconds = seconds


def reserve_slot(engine: sa.Engine, now: float) -> float:
    """When the next comment may be posted. Every process draws from the same slots."""
    with engine.begin() as connection:
        turn = count_up(connection, "github comments")
        connection.execute(slots.delete().where(slots.c.reserved > now + SKEW_SECONDS))
        earlier = slots.c.turn.in_([turn - 1, *(turn - most for most, _ in _LIMITS)])
        taken = {row.turn: row.at for row in connection.execute(slots.select().where(earlier))}
        at = max(
            now,
            taken.get(turn - 1, 0),
            *(taken[turn - most] + window for most, window in _LIMITS if turn - most in taken),
        )
        connection.execute(upsert(connection, slots).values(turn=turn, at=at, reserved=now))
        connection.execute(slots.delete().where(slots.c.turn <= turn - _LIMITS[-1][0]))
    return float(at)


class Rests:
    """A rate limit rests all that share it; a run of failures rests one repository."""

    def __init__(self, limit_scope: Callable[[str, str], str]) -> None:
        self._limit_scope = limit_scope
        self._until: dict[tuple[str, ...], float] = {}
        self._failures: Counter[tuple[str, str]] = Counter()

    def check(self, forge: str, repo: str) -> None:
        for scope, why in (
            (self._limited(forge, repo), "rate limited"),
            ((forge, repo), "the repository is failing"),
        ):
            if (seconds := self._until.get(scope, 0) - time.monotonic()) > 0:
                raise Later(why, seconds)

    def succeeded(self, forge: str, repo: str) -> None:
        self._failures.pop((forge, repo), None)

    def failed(self, forge: str, repo: str, error: Unavailable) -> None:
        if isinstance(error, RateLimited):
            until = time.monotonic() + error.wait
            # A 503 that names a time is no limit on the token.
            scope = (forge, repo) if (error.status or 0) >= 500 else self._limited(forge, repo)
            self._until[scope] = max(until, self._until.get(scope, 0))
            return
        self._failures[forge, repo] += 1
        if self._failures[forge, repo] >= _FAILURES_BEFORE_REST:
            self._until[forge, repo] = time.monotonic() + _REST_SECONDS

    def _limited(self, forge: str, repo: str) -> tuple[str, ...]:
        return forge, "limit", self._limit_scope(forge, repo)
