"""Runs one job. Whatever happens, it ends as done, as waiting for a retry, or as a failure."""

import logging
import random
import traceback
from typing import Protocol

import sqlalchemy as sa

from bot.conversation.memory import Overtaken
from bot.conversation.waiting import Later
from bot.forges.forge import BadCredentials, ForgeError, Gone, RateLimited, Unavailable
from bot.server.failures import Failures
from bot.server.job import CannotStore, Job
from bot.server.metrics import JOB_SECONDS, JOBS
from bot.server.rests import Rests
from bot.settings.problems import ConfigError
from bot.storage.database import describe

log = logging.getLogger(__name__)

BACK_OFF_SECONDS = (2, 4, 8, 15, 30, 60, 180, 600, 1800, 3600)
#: A forge may not show what is new for a while, so a 404 is believed only after these retries.
_RETRIES_OF_404 = 5
_UNLISTED_SECONDS = 10

#: A job to queue, and the seconds that it should wait.
Retry = tuple[Job, float]


class Work(Protocol):
    def do(self, job: Job) -> str | None:
        """Return what was done, for the log."""

    def limit_scope(self, forge: str, repo: str) -> str: ...


class Runner:
    def __init__(self, work: Work, failures: Failures) -> None:
        self._work = work
        self._failures = failures
        self._rests = Rests(work.limit_scope)

    def run(self, job: Job) -> Retry | None:
        try:
            self._rests.check(job.forge, job.repo.lower())
            with JOB_SECONDS.time():
                outcome = self._outcome(job)
            self._rests.succeeded(job.forge, job.repo.lower())
            self._failures.clear([job.ref.key], job.cause)
        except Later as later:
            if job.cause == "poll":
                return None
            log.info("%s: waiting %.0f s: %s", job, later.seconds, later)
            JOBS.labels(job.forge, "postponed").inc()
            return job, later.seconds
        except Unavailable as error:
            self._rests.failed(job.forge, job.repo.lower(), error)
            return self.retry(job, str(error), error.wait if isinstance(error, RateLimited) else 0)
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, CannotStore) as error:
            return self.retry(job, f"database: {describe(error)}")
        except Overtaken:
            return self.retry(job, "another process worked on it meanwhile")
        except (ForgeError, ConfigError) as error:
            if isinstance(error, BadCredentials) or _may_be_lag(job, error):
                return self.retry(job, str(error))
            return self._give_up(job, str(error))
        except Exception as error:
            # Its message could quote the issue, secrets and all.
            frame = traceback.extract_tb(error.__traceback__)[-1]
            return self._give_up(job, f"{type(error).__name__} at {frame.filename}:{frame.lineno}")
        JOBS.labels(job.forge, "done").inc()
        if outcome:
            log.info("%s: %s", job, outcome)
        return None

    def retry(self, job: Job, why: str, at_least: float = 0) -> Retry | None:
        # The next poll is a poll's retry.
        if job.attempt >= len(BACK_OFF_SECONDS) or job.cause == "poll":
            return self._give_up(job, why)
        seconds = max(BACK_OFF_SECONDS[job.attempt] * random.uniform(1, 1.25), at_least)
        log.warning("%s: %s; trying again in %.0f s", job, why, seconds)
        JOBS.labels(job.forge, "retried").inc()
        return job._replace(attempt=job.attempt + 1), seconds

    def _outcome(self, job: Job) -> str | None:
        try:
            return self._work.do(job)
        except Gone as error:
            if _may_be_lag(job, error):
                raise
            return f"ignored: {error}"

    def _give_up(self, job: Job, why: str) -> Retry | None:
        try:
            self._failures.record(job.ref.key, job.cause, why)
        except sa.exc.SQLAlchemyError as error:
            log.error("%s: %s; cannot list that: %s", job, why, describe(error))
            return job, _UNLISTED_SECONDS
        log.error("%s: %s: %s", job, "catch-up failed" if job.cause == "poll" else "gave up", why)
        JOBS.labels(job.forge, "failed").inc()
        return None


def _may_be_lag(job: Job, error: Exception) -> bool:
    return getattr(error, "status", None) == 404 and job.attempt < _RETRIES_OF_404
