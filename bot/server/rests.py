"""Keeps away from a forge that is failing, or that has said to wait."""

import time
from collections import Counter
from collections.abc import Callable

from bot.conversation.waiting import Later
from bot.forges.forge import RateLimited, Unavailable

_FAILURES_BEFORE_REST = 10
_REST_SECONDS = 10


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
