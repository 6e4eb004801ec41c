"""The real queue, with jobs that hang."""

import threading

import pytest

from bot.server import watchdog
from bot.server.clock import Jumps
from bot.server.job import Job
from bot.server.jobs import JobQueue, Workers
from bot.storage.database import open_database
from examples.local_server import wait_for

JOB = Job("github", "acme/widgets", "1", "opened")


@pytest.fixture
def queue(any_engine):
    return JobQueue(any_engine)


@pytest.fixture
def workers(any_engine, database_url):
    intake = open_database(database_url)
    started = Workers(any_engine, JobQueue(intake), ["github"], "this one")
    yield started
    started.stop()
    intake.dispose()


def test_a_job_that_hangs_is_tried_again_and_fails_health_until_then(queue, workers, monkeypatch):
    released, done = threading.Event(), []
    workers.start(lambda job: done.append(job) if job.attempt else released.wait() and None)
    dog = watchdog.Watchdog(
        queue,
        "this one",
        ["github"],
        workers.in_hand,
        lambda job, why: (job._replace(attempt=1), 0),
    )
    try:
        workers.add([JOB])
        wait_for(lambda: workers.in_hand, "the job to begin")
        dog.sweep()
        assert dog.trouble() is None
        with monkeypatch.context() as patch:
            patch.setattr(watchdog, "HUNG_SECONDS", 0)
            assert dog.trouble() == "jobs are stuck"
            dog.sweep()
        assert wait_for(lambda: done, "the second attempt") == [JOB._replace(attempt=1)]
        dog.sweep()
        assert dog.trouble() is None
    finally:
        released.set()


def test_postponed_jobs_can_be_woken(queue, workers):
    done = []
    workers.start(done.append)
    queue.store([(JOB, 8 * 3600)])
    assert queue.counts()["postponed"] == 1
    queue.wake_postponed()
    assert wait_for(lambda: done, "the job") == [JOB]


def test_a_clock_that_is_set_back_is_noticed(clock):
    jumps = Jumps()
    clock.advance(8 * 3600)
    assert not jumps.set_back()
    clock.advance(-8 * 3600)
    assert jumps.set_back()
    jumps.accept()
    assert not jumps.set_back()
