"""Real processes: polling, failures, health, and several servers on PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import requests
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.faults import run_with_faults
from bot.server import jobs
from bot.storage.database import open_database
from examples.deliveries import SECRET, payload_for, sign
from examples.local_server import wait_for
from examples.memory_forge import Fault, MemoryForge
from examples.programs import failing_over
from tests.reports import BUG, BUG_LABELS, REPO

#: Shorter waits, for tests that sit them out. `python -m benchmarks.faults` keeps the real ones.
#: A module comes before those that import from it.
HURRIED = {
    "bot.forges.forge.TIMEOUT_SECONDS": 3,
    "bot.conversation.writer._SETTLE_AFTER_ERROR_SECONDS": 4,
    "bot.server.heartbeat.BEAT_SECONDS": 1,
    "bot.server.heartbeat._DEAD_SECONDS": 6,
    "bot.server.rests._REST_SECONDS": 1,
    "bot.server.runner.BACK_OFF_SECONDS": (0.5, 1, 1, 2, 2, 2, 4, 8, 15, 30),
    "bot.server.watchdog.ABANDONED_SECONDS": 3,
}


def deliver(server, forge, repo=REPO):
    issue = forge.open(repo, *BUG)
    assert server.send(sign(forge.kind, payload_for(forge, issue))).status_code == 202
    return issue


def get(server, path):
    return requests.get(server.url + path, timeout=30)


def test_polling_alone_is_enough(start_server, github):
    start_server(github, ISSUEBOT_POLL_SECONDS="0.5")
    issue = github.open(REPO, *BUG)
    wait_for(lambda: issue.labels == BUG_LABELS, "the first reply")
    github.comment(issue, "reporter", "1.2.3")
    wait_for(lambda: "needs-info" not in issue.labels, "the label to go")
    assert len(issue.comments) == 2


def test_a_failed_job_is_shown_retried_and_pruned(
    start_server, github, database_url, cli, monkeypatch
):
    monkeypatch.setenv("DATABASE_URL", database_url)
    assert "no server has used" in cli("status").stderr
    server = start_server(github, DATABASE_URL=database_url)
    github.faults.append(Fault("POST", 403, text='{"message": "Resource not accessible"}'))
    issue = deliver(server, github)
    wait_for(lambda: "HTTP 403 (Resource not accessible)" in cli("status").stdout, "the failure")
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(get(server, "/metrics").text)
        for sample in family.samples
    }
    assert (
        samples["issuebot_failures",] == samples["issuebot_deliveries_total", "202", "github"] == 1
    )

    assert cli("retry").stdout == "Queued again: 1\n"
    idle = {"queue": {"waiting": 0, "postponed": 0, "running": 0}, "failures": []}
    idle |= {"renamed": [], "answers": [], "to_reindex": 0, "overruled": []}
    wait_for(lambda: json.loads(cli("status", "--json").stdout) == idle, "the retry")
    assert (len(issue.comments), issue.labels) == (1, BUG_LABELS)

    engine = open_database(database_url)
    queue = jobs.JobQueue(engine)
    monkeypatch.setattr(jobs, "_KEEP_FINISHED", timedelta(0))
    assert queue.prune(lost=print) >= 2
    assert queue.prune(lost=print) == 0
    engine.dispose()


def test_a_hanging_forge_holds_up_no_other(start_server, github):
    with MemoryForge("gitee").serving() as gitee:
        server = start_server(github, gitee)
        github.faults.append(Fault("", times=1000, delay=14))
        stuck = [deliver(server, github) for _ in range(70)]
        free = deliver(server, gitee)
        wait_for(lambda: free.labels, "Gitee's issue")
        assert "trying again" not in server.log  # So no worker of GitHub's had come free.
        assert not any(issue.labels for issue in stuck)


def test_health_follows_the_database(start_server, github, postgres):
    server = start_server(github, constants=HURRIED, DATABASE_URL=postgres.new_database())
    wait_for(lambda: get(server, "/healthz").ok, "health")
    postgres.stop()
    try:
        assert get(server, "/healthz").status_code == 503
        assert (
            server.send(sign("github", payload_for(github, github.open(REPO, *BUG)))).status_code
            == 503
        )
    finally:
        postgres.start()
    wait_for(lambda: get(server, "/healthz").ok, "health to return")
    issue = deliver(server, github)
    wait_for(lambda: issue.labels, "work to resume")


def test_work_goes_on_after_a_failover(start_server, github, postgres):
    server = start_server(github, constants=HURRIED, DATABASE_URL=(url := postgres.new_database()))
    github.latency = 0.5
    issues = [deliver(server, github) for _ in range(10)]
    wait_for(lambda: sum("/issues/" in call for call in github.calls) >= 10, "the jobs to begin")
    with failing_over(url):
        wait_for(lambda: get(server, "/healthz").status_code == 503, "health to fail")
    wait_for(lambda: all(issue.labels == BUG_LABELS for issue in issues), "every reply")
    wait_for(lambda: get(server, "/healthz").ok, "health to return")
    assert {len(issue.comments) for issue in issues} == {1}


def test_a_revoked_token_fails_health_until_it_is_replaced(start_server, github, cli):
    server = start_server(github)
    github.token = "the-new-token"
    issue = deliver(server, github)
    wait_for(lambda: "refuses the credentials" in get(server, "/healthz").text, "health to fail")
    wait_for(lambda: "github credentials" in cli("status").stdout, "the failure")
    server.kill()
    server = start_server(github, GITHUB_TOKEN=github.token)
    wait_for(lambda: issue.labels == BUG_LABELS, "the reply")
    assert get(server, "/healthz").ok
    assert "Failures: none" in cli("status").stdout


def test_a_delivery_under_a_new_name_is_served(start_server, github, cli):
    server = start_server(github, ISSUEBOT_REPOS=f"github:{REPO}")
    first = deliver(server, github)
    wait_for(lambda: first.labels, "the first reply")
    github.rename(REPO, "gadgets/gears")
    second = deliver(server, github, "gadgets/gears")
    wait_for(lambda: second.labels, "the second reply")
    assert f"Out of date: github:{REPO} is now github:gadgets/gears" in cli("status").stdout
    stranger = github.open("gadgets/other", *BUG)
    assert server.send(sign("github", payload_for(github, stranger))).status_code == 200


def test_two_servers_share_the_work_and_one_survives_the_other(start_server, github, postgres):
    url = postgres.new_database()
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(
            lambda _: start_server(github, constants=HURRIED, DATABASE_URL=url), range(2)
        )
    github.latency = 0.2
    issues = [github.open(REPO, *BUG) for _ in range(20)]
    for issue in issues:
        for server in (first, second):
            server.send(sign("github", payload_for(github, issue)))
    wait_for(lambda: (first.log + second.log).count(" -> ") == 40, "every job")
    assert "another process worked on it" not in first.log + second.log
    assert " -> " in first.log
    assert " -> " in second.log

    github.latency = 1
    github.calls.clear()
    issues += [deliver(first, github) for _ in range(10)]
    wait_for(lambda: len(github.calls) >= 10, "the jobs to begin")
    first.kill()
    github.latency = 0
    wait_for(lambda: all(issue.labels == BUG_LABELS for issue in issues), "the survivor", 120)
    assert "took over" in second.log
    assert {len(issue.comments) for issue in issues} == {1}


def test_faults_lose_nothing_and_repeat_nothing(database_url, tmp_path):
    wrongs = run_with_faults(
        tmp_path, database_url, issue_count=30, kills=2, seed=1, constants=HURRIED
    )
    assert wrongs == []


def test_takes_up_a_changed_configuration_unless_it_is_broken(
    start_server, github, config_folder, cli
):
    folder = config_folder({})
    server = start_server(github, ISSUEBOT_CONFIG=str(folder))
    config_folder({"templates/en/reply.md": "Good words"})
    server.wait_for_log("reloaded the configuration")
    config_folder({"templates/en/reply.md": "{{ mising }}"})
    server.wait_for_log("keeping the last good configuration: .*reply.md:1: unknown variable")
    wait_for(lambda: "reply.md:1" in cli("status").stdout, "the fault in the status")
    issue = deliver(server, github)
    assert wait_for(lambda: issue.comments, "the comment")[0]["body"].startswith("Good words")
    assert cli("retry").stdout == "Queued again: 0\n"
    config_folder({"templates/en/reply.md": "Mended"})
    wait_for(lambda: "Failures: none" in cli("status").stdout, "the fault to clear")


def test_records_verified_deliveries_without_secrets(start_server, cli, tmp_path):
    with MemoryForge("gitee").serving() as gitee:
        server = start_server(gitee, arguments=["serve", "--record", "seen"])
        issue = gitee.open(REPO, "Zq8-planted-41 is refused", f"password: Zq8-planted-41\n{BUG[1]}")
        payload = payload_for(gitee, issue) | {"password": SECRET, "description": issue.body}
        server.send(sign("gitee", payload, "wrong secret"))
        server.send(sign("gitee", payload))
    [path] = (tmp_path / "seen").iterdir()
    assert "Zq8" not in path.read_text("utf-8")
    assert SECRET not in path.read_text("utf-8")
    assert json.loads(cli("replay", "seen", "--json").stdout)["labels"] == BUG_LABELS
