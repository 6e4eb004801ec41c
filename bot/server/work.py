"""Gives each job its repository, under whatever name that has now, and the code that does it."""

from functools import partial

from bot.forges.forge import ForgeError, Unavailable
from bot.server.catch_up import CatchUp
from bot.server.credentials import Credentials
from bot.server.failures import Failures
from bot.server.job import Job
from bot.storage.identities import Known
from bot.storage.looks import Looks


class Work:
    def __init__(
        self, looks: Looks, catch_up: CatchUp, credentials: Credentials, failures: Failures
    ) -> None:
        self._looks = looks
        self._catch_up = catch_up
        self._credentials = credentials
        self._failures = failures

    def do(self, job: Job) -> str | None:
        try:
            if job.repo.endswith("/*"):
                self._catch_up.poll_owner(job.forge, job.repo.removesuffix("/*"))
                return None
            return self._looks.directory.following(job.forge, job.repo, partial(self._do_in, job))
        except ForgeError as error:
            if error.status in (401, 403) and not isinstance(error, Unavailable):
                self._credentials.doubt(job.forge)
            raise

    def limit_scope(self, forge: str, repo: str) -> str:
        return self._looks.forges[forge].limit_scope(repo)

    def _do_in(self, job: Job, known: Known) -> str | None:
        outcome = None
        if job.cause == "poll":
            self._catch_up.poll(known)
        elif job.cause == "index":
            self._looks.refresh(known, job.number)
        elif job.cause == "unindex":
            self._looks.withdraw(known, job.number)
        else:
            outcome = self._looks.take(known, job.number, job.cause)
        if known.former:
            self._failures.clear([f"{name}#{job.number}" for name in known.former], job.cause)
        return outcome
