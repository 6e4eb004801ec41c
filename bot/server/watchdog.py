"""Finds the jobs that make no progress, sets them going again, and says so meanwhile."""

import logging
import time
from collections.abc import Callable, Collection, Iterable, Mapping

from bot.server.job import Job
from bot.server.jobs import JobQueue
from bot.server.runner import Retry
from bot.text.plural import counted

log = logging.getLogger(__name__)

#: A job is down as running a moment before its thread starts, and a moment after it ends.
ABANDONED_SECONDS = 8
#: Longer than any look takes, with all its time-outs.
HUNG_SECONDS = 180


class _Ages:
    """How long each id has been in a set that is looked at now and then."""

    def __init__(self) -> None:
        self._since: dict[str, float] = {}

    def see(self, ids: Iterable[str]) -> None:
        now = time.monotonic()
        self._since = {one: self._since.get(one, now) for one in ids}

    def over(self, seconds: float) -> list[str]:
        return [one for one, since in self._since.items() if time.monotonic() - since > seconds]


class Watchdog:
    def __init__(
        self,
        queue: JobQueue,
        executor: str,
        forges: Collection[str],
        in_hand: Mapping[str, Job],
        retry: Callable[[Job, str], Retry | None],
    ) -> None:
        self._queue = queue
        self._executor = executor
        self._forges = forges
        self._in_hand = in_hand
        self._retry = retry
        self._abandoned, self._worked_on, self._first_waiting = _Ages(), _Ages(), _Ages()

    def sweep(self) -> None:
        running = set(self._queue.running(self._executor))
        in_hand = dict(self._in_hand)
        self._abandoned.see(running - in_hand.keys())
        self._worked_on.see(running & in_hand.keys())
        self._first_waiting.see(self._queue.first_waiting(self._forges))
        if abandoned := self._abandoned.over(ABANDONED_SECONDS):
            self._queue.requeue(abandoned)
            jobs = counted(len(abandoned), "job")
            log.warning("queued %s again whose end the database missed", jobs)
        for job_id in self._worked_on.over(HUNG_SECONDS):
            # Should its thread wake up, the revision keeps it from writing.
            if retry := self._retry(in_hand[job_id], f"no progress for {HUNG_SECONDS} s"):
                self._queue.store([retry])
            self._queue.cancel(job_id)

    def trouble(self) -> str | None:
        if self._abandoned.over(ABANDONED_SECONDS) or self._worked_on.over(HUNG_SECONDS):
            return "jobs are stuck"
        # The first in line may have had to wait for a hung job of the same issue.
        return "the queue does not move" if self._first_waiting.over(2 * HUNG_SECONDS) else None
