from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from bot.forges.forge import BadCredentials, ForgeError, Gone, RateLimited, Unavailable
from bot.server.failures import Failures
from bot.server.job import Job
from bot.server.runner import BACK_OFF_SECONDS, Runner

JOB = Job("github", "acme/widgets", "1", "opened")


@pytest.fixture
def failures(any_engine):
    return Failures(any_engine)


def failing(error, repo="acme/widgets"):
    def work(job):
        if (job.forge, job.repo) == ("github", repo):
            raise error
        return "done"

    return doing(work)


def doing(work):
    """Each owner's repositories share a rate limit."""
    return SimpleNamespace(do=work, limit_scope=lambda forge, repo: repo.partition("/")[0])


def test_backs_off_then_keeps_the_job_until_it_succeeds(failures):
    job, waits = JOB, []
    while retry := Runner(failing(Unavailable("HTTP 502")), failures).run(job):
        job, wait = retry
        waits.append(wait)
    assert len(waits) == len(BACK_OFF_SECONDS)
    assert waits == sorted(waits)
    assert [(failure.job, failure.error) for failure in failures.all()] == [(JOB, "HTTP 502")]
    Runner(doing(str), failures).run(JOB)
    assert failures.all() == []


def test_a_rate_limit_rests_only_those_who_share_it(failures):
    runner = Runner(failing(RateLimited("limit", 429, wait=100)), failures)
    assert runner.run(JOB) == (JOB._replace(attempt=1), 100)
    other = JOB._replace(repo="acme/other")
    assert runner.run(other) == (other, pytest.approx(100, abs=20))
    assert runner.run(JOB._replace(forge="gitee")) is None
    assert runner.run(JOB._replace(repo="others/installation")) is None


def test_a_failing_repository_rests_alone(failures):
    runner = Runner(failing(Unavailable("time-out")), failures)
    assert [runner.run(JOB)[0].attempt for _ in range(11)] == [1] * 10 + [0]
    assert runner.run(JOB._replace(repo="acme/other")) is None


@pytest.mark.parametrize(
    ("error", "kept"),
    [(ForgeError("HTTP 403", 403), "HTTP 403"), (KeyError("secret"), "KeyError at")],
)
def test_gives_up_at_once_on_what_will_not_pass(failures, caplog, error, kept):
    assert Runner(failing(error), failures).run(JOB) is None
    assert failures.all()[0].error.startswith(kept)
    assert "secret" not in caplog.text


@pytest.mark.parametrize(
    "error",
    [
        sa.exc.InternalError("UPDATE", None, Exception("read-only transaction")),
        sa.exc.InterfaceError("SELECT", None, Exception("connection closed")),
        BadCredentials("HTTP 401", 401),
        ForgeError("HTTP 404", 404),
        Gone("deleted or hidden", 404),
    ],
)
def test_what_may_pass_is_retried(failures, error):
    assert Runner(failing(error), failures).run(JOB)[0] == JOB._replace(attempt=1)


def test_an_issue_that_stays_away_ends_its_job(failures):
    job, runner = JOB, Runner(failing(Gone("deleted or hidden", 404)), failures)
    while retry := runner.run(job):
        job = retry[0]
    assert (job.attempt, failures.all()) == (5, [])


def test_a_failure_that_cannot_be_listed_is_kept_in_the_queue(any_engine, failures):
    with any_engine.begin() as connection:
        connection.exec_driver_sql("DROP TABLE issuebot_failures")
    assert Runner(failing(ForgeError("HTTP 403", 403)), failures).run(JOB)[0] == JOB


def test_an_issue_is_listed_once_and_until_any_look_succeeds(failures):
    runner, change = (
        Runner(failing(ForgeError("HTTP 403", 403)), failures),
        JOB._replace(cause="change"),
    )
    runner.run(JOB)
    runner.run(change)
    Runner(doing(str), failures).run(JOB._replace(cause="index"))
    assert [failure.job for failure in failures.all()] == [JOB]
    Runner(doing(str), failures).run(change)
    assert failures.all() == []
