"""The durable queue. This is the only module that knows DBOS.

Each forge has a queue with its own workers, so one that hangs holds up no other. Each issue is a
partition of its queue, so no two jobs for one issue run at once, on any machine.
"""

import queue
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from dbos import DBOS, DBOSClient, EnqueueOptions

from bot.server.job import CannotStore, Job
from bot.server.runner import Retry
from bot.storage.database import PATIENCE_SECONDS, describe, is_sqlite

# Stored jobs name these, and their forge's queue. A release that changed one would strand them.
_APPLICATION = "issuebot"
_WORKFLOW = "look_at_issue"
_VERSION = "1"

#: For each forge. GitHub allows 100 requests at once.
_WORKERS = 64
_DRAIN_SECONDS = 25
_KEEP_FINISHED = timedelta(minutes=10)
_BATCH = 50
_STATES = {"ENQUEUED": "waiting", "DELAYED": "postponed", "PENDING": "running"}


class JobQueue:
    """Adds and counts jobs. It works from any process, and fails at once without a database."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._client = DBOSClient(
            system_database_engine=engine,
            application_name=_APPLICATION,
            retry_connection_errors=False,
        )

    def store(self, jobs: Iterable[Retry]) -> None:
        # In a transaction of ours, because DBOS would wait for a locked database for ever.
        with self._engine.begin() as connection:
            for job, delay in jobs:
                options: EnqueueOptions = {
                    "queue_name": job.forge,
                    "workflow_name": _WORKFLOW,
                    "app_version": _VERSION,
                    "queue_partition_key": job.ref.key,
                }
                if delay:
                    options["delay_seconds"] = delay
                self._client.enqueue_in_transaction(connection, options, *job)

    def counts(self) -> dict[str, int]:
        # A database that only `run` or `index` has used has no queue.
        schema = None if is_sqlite(self._engine) else "dbos"
        if not sa.inspect(self._engine).has_table("workflow_status", schema):
            return dict.fromkeys(_STATES.values(), 0)
        jobs = self._client.list_workflows(
            status=list(_STATES), load_input=False, load_output=False
        )
        found: Counter[str] = Counter(job.status for job in jobs)
        return {state: found[status] for status, state in _STATES.items()}

    def running(self, executor: str) -> list[str]:
        """The ids of the jobs that the database has down as this process's."""
        return self._ids(status="PENDING", executor_id=executor)

    def first_waiting(self, forges: Iterable[str]) -> list[str]:
        return [
            job
            for forge in forges
            for job in self._ids(status="ENQUEUED", queue_name=forge, limit=1)
        ]

    def requeue(self, ids: list[str]) -> None:
        self._client.resume_workflows(ids)

    def cancel(self, job_id: str) -> None:
        self._client.cancel_workflow(job_id)

    def wake_postponed(self) -> None:
        """A job that still has to wait will say so again."""
        for job_id in self._ids(status="DELAYED"):
            self._client.set_workflow_delay(job_id, delay_until_epoch_ms=0)

    def _ids(self, **conditions: Any) -> list[str]:
        jobs = self._client.list_workflows(load_input=False, load_output=False, **conditions)
        return [job.workflow_id for job in jobs]

    def prune(self, lost: Callable[[Job], None]) -> int:
        """Delete finished jobs and count them. `lost` gets each one that DBOS itself gave up on."""
        pruned = 0
        for job in self._client.list_workflows(
            status=["ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"], load_output=False
        ):
            if job.input:
                lost(Job(*job.input["args"]))
            self._client.delete_workflow(job.workflow_id)
        before = (datetime.now(UTC) - _KEEP_FINISHED).isoformat()
        ended = ["SUCCESS", "CANCELLED"]
        while finished := self._ids(status=ended, completed_before=before, limit=200):
            self._client.delete_workflows(finished)
            pruned += len(finished)
        return pruned


class Workers:
    """Runs the queue's jobs in this process."""

    def __init__(
        self, engine: sa.Engine, intake: JobQueue, forges: Iterable[str], executor: str
    ) -> None:
        self._engine = engine
        self._intake = intake
        self._forges = list(forges)
        self._executor = executor
        self._waiting: queue.SimpleQueue[tuple[Sequence[Retry], Future[None]]] = queue.SimpleQueue()
        #: The jobs that a thread is working on, by id.
        self.in_hand: dict[str, Job] = {}

    def start(self, run: Callable[[Job], Retry | None]) -> None:
        DBOS(
            config={
                "name": _APPLICATION,
                "system_database_url": self._engine.url.render_as_string(hide_password=False),
                "system_database_engine": self._engine,
                "application_version": _VERSION,
                "executor_id": self._executor,
                "use_listen_notify": False,
                "log_level": "WARNING",
            }
        )

        # It has no steps, as the whole of it is safe to run again.
        @DBOS.workflow(name=_WORKFLOW)
        def look_at_issue(*fields: Any) -> None:
            job_id = DBOS.workflow_id or ""
            job = self.in_hand[job_id] = Job(*fields)
            try:
                # A new, delayed job holds no worker while it waits.
                if retry := run(job):
                    self._add_patiently(retry)
            finally:
                self.in_hand.pop(job_id, None)
            DBOS.wake_queue(job.forge)

        threading.Thread(target=self._store_for_ever, name="intake", daemon=True).start()
        DBOS.listen_queues(self._forges)
        DBOS.launch()
        for forge in self._forges:
            DBOS.register_queue(
                forge,
                worker_concurrency=_WORKERS,
                partition_concurrency=1,
                polling_interval_sec=0.5,
                on_conflict="always_update",
            )
        # DBOS notices a new queue within a second. Until then, /healthz would fail.
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.alive() and time.monotonic() < deadline:
            time.sleep(0.02)

    def stop(self) -> None:
        """Finish the jobs in hand. Those that wait stay in the database."""
        DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=_DRAIN_SECONDS)

    def alive(self) -> bool:
        threads = {thread.name for thread in threading.enumerate()}
        return {"intake", *(f"queue-worker-{forge}" for forge in self._forges)} <= threads

    def take_over(self, executor: str) -> int:
        return len(DBOS.recover_workflows([executor]))

    def add(self, jobs: Sequence[Job]) -> None:
        """When this returns, the jobs survive a crash. Raises CannotStore."""
        for start in range(0, len(jobs), _BATCH):
            self._add([(job, 0) for job in jobs[start : start + _BATCH]])

    def _add(self, jobs: Sequence[Retry]) -> None:
        stored: Future[None] = Future()
        self._waiting.put((jobs, stored))
        try:
            stored.result(timeout=2 * PATIENCE_SECONDS)
        except TimeoutError:
            stored.cancel()
            raise CannotStore("the database does not answer") from None

    def _add_patiently(self, retry: Retry) -> None:
        while True:
            try:
                return self._add([retry])
            except CannotStore:
                time.sleep(PATIENCE_SECONDS)

    def _store_for_ever(self) -> None:
        """Jobs that arrive together share one commit."""
        while True:
            batch = [self._waiting.get()]
            while len(batch) < _BATCH and not self._waiting.empty():
                batch.append(self._waiting.get())
            batch = [
                (jobs, stored) for jobs, stored in batch if stored.set_running_or_notify_cancel()
            ]
            try:
                self._intake.store(job for jobs, _ in batch for job in jobs)
            except Exception as error:  # This thread must outlive any fault.
                for _, stored in batch:
                    stored.set_exception(CannotStore(describe(error)))
                continue
            for _, stored in batch:
                stored.set_result(None)
            for forge in {job.forge for jobs, _ in batch for job, delay in jobs if not delay}:
                DBOS.wake_queue(forge)
