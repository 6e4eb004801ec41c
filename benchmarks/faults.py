"""Shows that every acknowledged issue ends with one comment and its labels, whatever goes wrong.

usage: python -m benchmarks.faults [--issues 200] [--kills 10] [--seed 1]

It repeats and reorders deliveries, fails calls before and after they take effect, lets calls time
out, and kills the server with SIGKILL while it works. The forges lag, the first server's clock is
eight hours fast, and the last one's database refuses writes for a while, as in a failover. It runs
on SQLite, and on PostgreSQL if that is installed.
"""

import random
import sqlite3
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click
from werkzeug import Request, Response
from werkzeug.exceptions import abort

from bot.forges.forge import TIMEOUT_SECONDS
from bot.server.jobs import JobQueue
from bot.server.status import status_of
from bot.storage.database import existing_database
from examples.deliveries import payload_for, sign
from examples.local_server import LocalServer, settings_for, wait_for
from examples.memory_forge import Fault, Json, MemoryForge, StoredIssue
from examples.programs import failing_over, find_postgres, running_postgres

REPORT = ("Import fails", "ImportError: libGL.so.1: cannot open shared object file")
LABELS = ["bug", "known-issue", "needs-info"]
_CALLS = ("POST .*/comments", "POST .*/issues/.*/labels", "GET .*/issues/")
_LAG_SECONDS = 2
_OUTAGE_SECONDS = 5


class _LaggingForge(MemoryForge):
    """For a while it knows no issue that is first asked for, and lists no new comment."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind, latency=0.1)
        self._first_asked: dict[object, float] = {}

    def _lags(self, thing: object) -> bool:
        now = time.monotonic()
        return now - self._first_asked.setdefault(thing, now) < _LAG_SECONDS

    def _get_issue(self, request: Request, issue: StoredIssue) -> Response:
        if issue.number.endswith(("3", "7")) and self._lags(issue.number):
            abort(404)
        return super()._get_issue(request, issue)

    def comment(self, issue: StoredIssue, author: str, body: str) -> Json:
        comment = super().comment(issue, author, body)
        self._lags(comment["id"])
        return comment

    def _list_comments(self, request: Request, issue: StoredIssue) -> Response:
        shown = [comment for comment in issue.comments if not self._lags(comment["id"])]
        return super()._list_comments(request, replace(issue, comments=shown))


def _faults(chance: random.Random, count: int, timeout: float) -> list[Fault]:
    faults = [Fault("POST .*/comments", accepted=True, delay=timeout + 1)]
    for _ in range(count):
        delay = timeout + 1 if chance.random() < 0.15 else 0
        faults.append(
            Fault(chance.choice(_CALLS), 502, accepted=chance.random() < 0.7, delay=delay)
        )
    return faults


def run_with_faults(
    folder: Path,
    database: str,
    issue_count: int,
    kills: int,
    seed: int,
    constants: Mapping[str, Any] | None = None,
) -> list[str]:
    """Return what is wrong with each issue that did not end well."""
    chance = random.Random(seed)
    timeout = (constants or {}).get("bot.forges.forge.TIMEOUT_SECONDS", TIMEOUT_SECONDS)
    start = partial(LocalServer, folder, constants=constants)
    with (
        _LaggingForge("github").serving() as github,
        _LaggingForge("gitee").serving() as gitee,
    ):
        forges = chance.choices([github, gitee], k=issue_count)
        issues = [(forge, forge.open(f"acme/r{chance.randrange(5)}", *REPORT)) for forge in forges]
        deliveries = [
            (forge, issue, action)
            for forge, issue in issues
            for action in ("opened", "opened", "edited")
        ]
        chance.shuffle(deliveries)
        settings = settings_for([github, gitee]) | {"DATABASE_URL": database}
        # Gitee's signatures hold a time, so a server with this clock would refuse them.
        with start(settings, "fast", clock_ahead=8 * 3600) as server:
            for issue in (early := [issue for forge, issue in issues if forge is github][:5]):
                server.send(sign("github", payload_for(github, issue))).raise_for_status()
            wait_for(lambda: any(issue.labels for issue in early), "a reply")
        for life in range(kills + 1):
            with start(settings, f"life-{life}") as server:
                for forge in (github, gitee):
                    forge.faults += _faults(chance, issue_count // (kills + 1) // 4, timeout)
                for forge, issue, action in deliveries[life :: kills + 1]:
                    server.send(
                        sign(forge.kind, payload_for(forge, issue, action))
                    ).raise_for_status()
                if life < kills:
                    time.sleep(chance.uniform(0, 0.4))
                    continue
                with _refusing_writes(database):
                    time.sleep(_OUTAGE_SECONDS)
                status = _drained(database)
        listed = [f"{key}: {status[key]}" for key in ("failures", "overruled") if status[key]]
        return [*_wrongs([issue for _, issue in issues]), *listed]


@contextmanager
def _refusing_writes(database: str) -> Iterator[None]:
    if not database.startswith("sqlite"):
        with failing_over(database):
            yield
        return
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"), timeout=30)) as rival:
        rival.execute("BEGIN EXCLUSIVE")
        yield


def _drained(database: str) -> dict[str, Any]:
    with existing_database(database) as engine:
        queue, deadline = JobQueue(engine), time.monotonic() + 600
        while any(queue.counts().values()) and time.monotonic() < deadline:
            time.sleep(0.5)
        return status_of(engine)


def _wrongs(issues: Sequence[StoredIssue]) -> list[str]:
    return [
        f"{issue.repo}#{issue.number}: {len(issue.comments)} comments, labels {issue.labels}"
        for issue in issues
        if len(issue.comments) != 1 or sorted(issue.labels) != LABELS
    ]


@click.command(help=__doc__)
@click.option("--issues", default=200)
@click.option("--kills", default=10)
@click.option("--seed", default=1)
def main(issues: int, kills: int, seed: int) -> None:
    def run(name: str, database: str) -> list[str]:
        with tempfile.TemporaryDirectory() as folder:
            url = database or f"sqlite:///{folder}/issuebot.sqlite"
            wrongs = run_with_faults(Path(folder), url, issues, kills, seed)
        print(
            f"{name}: {issues - len(wrongs)} of {issues} right after {kills} kills",
            *wrongs,
            sep="\n",
        )
        return wrongs

    wrongs = run("SQLite", "")
    if programs := find_postgres():
        with running_postgres(programs) as postgres:
            wrongs += run("PostgreSQL", postgres.new_database())
    raise SystemExit(1 if wrongs else 0)


if __name__ == "__main__":
    main()
