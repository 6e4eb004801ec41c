"""The real process, its real queue and real HTTP."""

import re
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from examples.deliveries import SECRET, payload_for, sign
from examples.local_server import isolated, wait_for
from examples.memory_forge import TOKEN, Fault
from tests.conftest import ROOT
from tests.reports import BUG, BUG_LABELS, REPO


def test_the_demo():
    output = subprocess.run(
        [sys.executable, "-m", "examples.demo"],
        cwd=ROOT,
        env=isolated({}),
        check=True,
        capture_output=True,
        encoding="utf-8",
    ).stdout
    for expected in ("github:", "gitee:", "needs-info", "`torch-oom`", "已知的错误"):
        assert expected in output


def test_deliveries_at_once_and_a_502_give_one_comment(start_server, github):
    github.latency = 0.05
    github.faults.append(Fault("POST .*/comments", 502, accepted=True))
    server = start_server(github)
    issue = github.open(REPO, *BUG)
    signed = sign("github", payload_for(github, issue))
    with ThreadPoolExecutor(6) as pool:
        assert {answer.status_code for answer in pool.map(server.send, [signed] * 6)} == {202}
    wait_for(lambda: server.log.count(" -> ") == 6, "six finished jobs")
    assert (len(issue.comments), issue.labels) == (1, BUG_LABELS)


def test_an_acknowledged_job_survives_a_kill(start_server, github):
    github.latency = 0.5
    server = start_server(github)
    issue = github.open(REPO, *BUG)
    assert server.send(sign("github", payload_for(github, issue))).status_code == 202
    wait_for(lambda: github.calls, "the job to begin")
    server.kill()
    github.latency = 0
    start_server(github).wait_for_log(" -> ")
    assert (len(issue.comments), issue.labels) == (1, BUG_LABELS)


def test_stays_up_through_bad_input_and_keeps_no_secret(start_server, github, tmp_path):
    server = start_server(github)
    issue = github.open(REPO, BUG[0], f"password: Zq8-planted-41\n{BUG[1]}")
    signed = sign("github", payload_for(github, issue))
    assert server.send(sign("github", b" " * 6_000_000)).status_code == 413
    assert server.send(sign("github", b"[" * 1_000_000)).status_code == 400
    with closing(sqlite3.connect(tmp_path / "issuebot.sqlite", timeout=30)) as rival:
        rival.execute("BEGIN EXCLUSIVE")
        assert server.send(signed).status_code == 503
    assert server.send(signed).status_code == 202
    server.wait_for_log("commented")

    kept = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    for secret in ("Zq8-planted-41", TOKEN, SECRET):
        assert secret.encode() not in kept
        assert secret not in issue.comments[0]["body"]


def test_sigterm_finishes_the_job_in_hand(start_server, github):
    github.latency = 0.3
    server = start_server(github)
    issue = github.open(REPO, *BUG)
    server.send(sign("github", payload_for(github, issue)))
    wait_for(lambda: issue.comments, "the comment")
    server.process.terminate()
    assert server.process.wait(40) == 0
    assert issue.labels == BUG_LABELS


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"GITHUB_WEBHOOK_SECRET": ""}, "GITHUB_WEBHOOK_SECRET: not set"),
        ({"ISSUEBOT_CONFIG": "config"}, "footer.md:1: unknown variable 'finding'"),
        ({"DATABASE_URL": "sqlite:///nowhere/bot.sqlite"}, "DATABASE_URL: cannot use"),
        ({"PORT": "eighty"}, "PORT: "),
    ],
)
def test_refuses_to_start(start_server, github, config_folder, settings, message):
    config_folder({"templates/en/footer.md": "{{ finding }}"})
    with pytest.raises(RuntimeError, match=re.escape(message)) as raised:
        start_server(github, **settings)
    assert "Traceback" not in str(raised.value)
