"""Everything behind the routes, wired together: the queue, its workers and the chores."""

import logging
import socket
import uuid
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import sqlalchemy as sa

from bot.conversation.look import Desk
from bot.conversation.projects import Projects
from bot.forges.deliveries import Delivery
from bot.forges.forge import Forge
from bot.server.catch_up import CatchUp
from bot.server.chores import Chores
from bot.server.clock import Jumps
from bot.server.credentials import Credentials
from bot.server.failures import Failures
from bot.server.heartbeat import BEAT_SECONDS, Heartbeat
from bot.server.job import CannotStore, Job
from bot.server.jobs import JobQueue, Workers
from bot.server.metrics import FAILURES, QUEUE, WRITES
from bot.server.runner import Runner
from bot.server.watchdog import Watchdog
from bot.server.work import Work
from bot.settings.environment import ServerEnvironment
from bot.settings.problems import ConfigError
from bot.settings.repositories import Policy
from bot.settings.watching import Watched
from bot.storage.database import PATIENCE_SECONDS, describe, is_sqlite, open_database
from bot.storage.last_good import StoredSettings
from bot.storage.looks import Looks
from bot.text.plural import counted
from bot.triage import Triages

log = logging.getLogger(__name__)

_CONFIGURATION = "configuration"


class Backend:
    def __init__(
        self,
        environment: ServerEnvironment,
        config: Watched[Triages],
        forges: Mapping[str, Forge],
        engine: sa.Engine,
    ) -> None:
        self._config = config
        self._poll_seconds = environment.issuebot_poll_seconds
        self._engine = engine
        # On SQLite there is one server, and DBOS resumes the jobs of its namesake at once.
        executor = "only" if is_sqlite(engine) else uuid.uuid4().hex
        self._heartbeat = Heartbeat(engine, executor)
        self._queue = JobQueue(engine)
        # With a connection of its own, a delivery does not wait behind the workers.
        intake = JobQueue(open_database(environment.database_url))
        self._workers = Workers(engine, intake, forges, executor)
        self._failures = Failures(engine)
        desk = Desk(on_write=lambda forge, action: WRITES.labels(forge, action).inc())
        self._projects = Projects(config.current, forges, StoredSettings(engine))
        looks = Looks(self._projects, forges, engine, environment.issuebot_pacing, desk)
        self._forges, self._directory, self._live_since = forges, looks.directory, looks.live_since
        self._catch_up = CatchUp(looks, engine, self._workers.add)
        self._credentials = Credentials(forges, self._failures)
        work = Work(looks, self._catch_up, self._credentials, self._failures)
        self._runner = Runner(work, self._failures)
        self._watchdog = Watchdog(
            self._queue, executor, list(forges), self._workers.in_hand, self._runner.retry
        )
        self._clock = Jumps()
        #: False until the database has heard of a reload.
        self._noted_config = True
        self._chores = Chores()
        self._prober = ThreadPoolExecutor(1, "probe")

    def start(self) -> None:
        self._live_since.record(self._config.current().config.repositories)
        self._heartbeat.beat()
        self._workers.start(self._runner.run)
        self._chores.every(BEAT_SECONDS, "heartbeat", self._beat)
        self._chores.every(BEAT_SECONDS, "watchdog", self._watchdog.sweep)
        self._chores.every(BEAT_SECONDS, "watching the clock", self._follow_clock)
        # What they waited for may have been mended: a token, or the clock.
        self._chores.once("waking postponed jobs", self._queue.wake_postponed)
        for forge in self._forges:
            self._chores.once("identifying repositories", partial(self._directory.adopt, forge))
        self._credentials.start_afresh()
        self._chores.every(5, "checking credentials", self._credentials.check)
        self._failures.clear([_CONFIGURATION], socket.gethostname())
        self._chores.every(1, "reloading", self._reload)
        self._chores.every(60, "pruning", self._prune)
        if seconds := self._poll_seconds:
            self._catch_up.schedule(seconds, at_start=True)
            self._chores.every(
                min(seconds, 5),
                "catch-up",
                lambda: self._catch_up.schedule(seconds, at_start=False),
            )

    def stop(self) -> None:
        # The heartbeat goes on meanwhile, or another process would take the jobs in hand.
        self._workers.stop()
        self._chores.stop()

    def enqueue(self, job: Job) -> None:
        self._workers.add([job])

    def note_push(self, forge: str, repo: str) -> None:
        self._projects.expire(f"{forge}:{repo}")

    def policy_for(self, delivery: Delivery) -> Policy | None:
        """By the repository's name, or else by a name that it had. Raises CannotStore."""
        served, ref = self._config.current().config.repositories, delivery.ref
        self._directory.doubt(ref.forge, ref.repo, delivery.repository_id)
        if policy := served.policy(ref.forge, ref.repo):
            return policy
        try:
            known = self._directory.stored.by_id(ref.forge, delivery.repository_id)
        except sa.exc.SQLAlchemyError as error:
            raise CannotStore(describe(error)) from None
        return known.policy(served) if known else None

    def trouble(self) -> str | None:
        """What makes this process unfit for deliveries, if anything."""
        if trouble := self._database_trouble():
            return trouble
        if not self._workers.alive():
            return "the workers have stopped"
        return self._watchdog.trouble() or self._credentials.trouble()

    def measure(self) -> None:
        if self._database_trouble():
            return
        for state, count in self._queue.counts().items():
            QUEUE.labels(state).set(count)
        FAILURES.set(len(self._failures.all()))

    def _database_trouble(self) -> str | None:
        probe = self._prober.submit(self._probe_database)
        try:
            probe.result(timeout=PATIENCE_SECONDS)
        except (TimeoutError, OSError, sa.exc.SQLAlchemyError):
            probe.cancel()
            return "the database does not answer"
        return None if self._heartbeat.is_recent else "the database takes no writes"

    def _probe_database(self) -> None:
        if is_sqlite(self._engine):
            Path(self._engine.url.database or "").stat()  # An open file outlives its deletion.
        with self._engine.connect() as connection:
            connection.execute(sa.select(1))

    def _follow_clock(self) -> None:
        if self._clock.set_back():
            log.warning("the clock was set back")
            self._live_since.distrust_the_future()
            self._queue.wake_postponed()
            self._clock.accept()

    def _beat(self) -> None:
        for executor in self._heartbeat.beat():
            if count := self._workers.take_over(executor):
                log.warning("took over %s from a process that died", counted(count, "job"))
            self._queue.wake_postponed()  # Its clock may have been wrong.
            self._heartbeat.forget(executor)

    def _reload(self) -> None:
        try:
            if self._config.refresh():
                log.info("reloaded the configuration")
                self._noted_config = False
        except ConfigError as error:
            log.error("keeping the last good configuration: %s", error)
            self._failures.record(_CONFIGURATION, socket.gethostname(), str(error))
        if not self._noted_config:
            self._live_since.record(self._config.current().config.repositories)
            self._failures.clear([_CONFIGURATION], socket.gethostname())
            self._noted_config = True

    def _prune(self) -> None:
        why = "the process failed while running it"
        self._queue.prune(lambda job: self._failures.record(job.ref.key, job.cause, why))
