"""The server beside a minimal Probot app, against one loopback forge with 200 ms of latency.

usage: npm install --prefix benchmarks/probot; python -m benchmarks.service_speed HISTORY...

Memory is read from /proc, so it needs Linux.
"""

import json
import random
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import click

from bot.models import Issue
from bot.pipeline import answer
from bot.settings.config import built_in
from bot.triage import Triage
from bot.workbench.inputs import read_entries
from examples.deliveries import SECRET
from examples.local_server import LocalServer, isolated

Results = dict[str, float]

STEADY = {"count": 200, "senders": 1, "perSecond": 5}
BURST = {"count": 500, "senders": 50}
WITH_LOGS = {"count": 10, "senders": 10, "logs": 1}
MANY = 1500
LOG_BYTES = 1_900_000


@contextmanager
def _node(script: str, settings: dict[str, str]) -> Iterator[tuple[str, Callable[..., Results]]]:
    """The script's address, and a function that gives it an order."""
    command = ["node", str(Path(__file__).with_name("probot") / script)]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, env=isolated(settings), stdin=pipe, stdout=pipe, text=True
    ) as node:
        assert node.stdin
        assert node.stdout
        orders, answers = node.stdin, node.stdout

        def order(url: str, load: dict[str, int]) -> Results:
            print(json.dumps({"url": url, **load}), file=orders, flush=True)
            return dict(json.loads(answers.readline()))

        try:
            yield answers.readline().strip(), order
        finally:
            node.kill()


def _peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def _reports(paths: Sequence[Path], most: int) -> list[dict[str, str]]:
    """Those that get a comment and labels, as every issue does from the Probot app."""
    issues = [e.content for e in read_entries(paths) if isinstance(e.content, Issue)]
    random.Random(1).shuffle(issues)
    triage = Triage(built_in(), "default")
    plans = (
        (one, answer(Issue(one.title, one.body, repo="acme/widgets"), triage).plan)
        for one in issues
    )
    answered = (one for one, plan in plans if plan.comment and plan.labels)
    return [{"title": one.title, "body": one.body} for one in islice(answered, most)]


def _chinese_log() -> bytes:
    lines = (f"[第 {n} 轮] 正在加载第 {n * 7} 批训练数据，损失 0.{n}\n" for n in range(40_000))
    return "".join(lines).encode()[:LOG_BYTES].rpartition(b"\n")[0] + b"\nMemoryError\n"


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path, exists=True))
@click.option(
    "--times", default=10, help="How many times as many issues to weigh the memory after."
)
def main(paths: Sequence[Path], times: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "reports").write_text(json.dumps(reports := _reports(paths, MANY * times)))
        (folder / "log").write_bytes(_chinese_log())
        print(f"{len(reports):,} different issues")
        _compare(folder, times)


def _compare(folder: Path, times: int) -> None:
    settings = {
        "REPORTS": str(folder / "reports"),
        "LOG": str(folder / "log"),
        "GITHUB_TOKEN": "benchmark-token",
        "GITHUB_WEBHOOK_SECRET": SECRET,
        "ISSUEBOT_REPOS": "github:acme/widgets",
        "ISSUEBOT_PACING": "0",
        "ISSUEBOT_POLL_SECONDS": "0",
    }
    with _node("rig.js", settings) as (forge, measure):
        settings["GITHUB_API_URL"] = forge

        def run(url: str) -> tuple[Results, Results]:
            measure(url, {"count": 20, "senders": 2})
            return measure(url, STEADY), measure(url, BURST)

        with _node("app.js", settings) as (probot, _):
            their_steady, their_burst = run(probot)
        with LocalServer(folder, settings) as server:
            steady, burst = run(server.url)
            for name, ours, theirs in (
                ("ms to acknowledge, 99th percentile", steady["p99"], their_steady["p99"]),
                ("issues answered a second", burst["rate"], their_burst["rate"]),
            ):
                print(f"{name}: {ours:.0f}, Probot {theirs:.0f}, ratio {ours / theirs:.2f}")
            print(f"API calls for an issue: {burst['calls'] / burst['comments']:.2f}")
            sent = 20 + STEADY["count"] + BURST["count"]
            for total in sorted({MANY, MANY * times}):
                measure(server.url, BURST | {"count": total - sent})
                sent = total
                print(f"peak after {total:,} issues: {_peak_megabytes(server.process.pid):.0f} MB")
            measure(server.url, WITH_LOGS)
            print(f"and after ten with three logs: {_peak_megabytes(server.process.pid):.0f} MB")


if __name__ == "__main__":
    main()
