"""Gives each job its repository, under whatever name that has now, and the code that does it."""

from collections.abc import Mapping
from functools import partial

from bot.forges.forge import Forge, ForgeError, Unavailable
from bot.service.catch_up import CatchUp
from bot.service.credentials import Credentials
from bot.service.directory import Directory
from bot.service.failures import Failures
from bot.service.identities import Known
from bot.service.job import Job
from bot.service.reconcile import Reconciler


class Work:
    def __init__(
        self,
        forges: Mapping[str, Forge],
        directory: Directory,
        reconciler: Reconciler,
        catch_up: CatchUp,
        credentials: Credentials,
        failures: Failures,
    ) -> None:
        self._forges = forges
        self._directory = directory
        self._reconciler = reconciler
        self._catch_up = catch_up
        self._credentials = credentials
        self._failures = failures

    def do(self, job: Job) -> str | None:
        try:
            if job.repo.endswith("/*"):
                self._catch_up.poll_owner(job.forge, job.repo.removesuffix("/*"))
                return None
            return self._directory.following(job.forge, job.repo, partial(self._do_in, job))
        except ForgeError as error:
            if error.status in (401, 403) and not isinstance(error, Unavailable):
                self._credentials.doubt(job.forge)
            raise

    def limit_scope(self, forge: str, repo: str) -> str:
        return self._forges[forge].limit_scope(repo)

    def _do_in(self, job: Job, known: Known) -> str | None:
        outcome = None
        if job.cause == "poll":
            self._catch_up.poll(known)
        elif job.cause == "index" or job.cause == "unindex":
            self._reconciler.keep_index(known, job.number, job.cause)
        else:
            outcome = self._reconciler.reconcile(known, job.number, job.cause)
        if known.former:
            self._failures.clear([f"{name}#{job.number}" for name in known.former], job.cause)
        return outcome
