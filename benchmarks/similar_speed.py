"""The look-up of earlier issues: in both databases beside an API call, and how replay scales.

usage: python -m benchmarks.similar_speed HISTORY... [--issues N]
"""

import random
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import click

from benchmarks.triage_speed import seconds
from bot.forges.connect import connect_forge
from bot.history.index import Indexed
from bot.models import Issue, IssueRef
from bot.settings.config import load_config
from bot.settings.environment import Environment, ServerEnvironment, load_environment
from bot.settings.repositories import Policy
from bot.storage.database import migrate, open_database
from bot.storage.indexer import Indexer
from bot.storage.stored_index import StoredIndex, Version
from bot.triage import Triage
from bot.workbench.batch import Case, plans_of
from bot.workbench.inputs import read_entries
from examples.local_server import settings_for
from examples.memory_forge import MemoryForge
from examples.programs import find_postgres, running_postgres

REPOSITORY = "github:acme/widgets"
_QUERIES = 300
_HOUR = 3600


def repeated(samples: Sequence[Indexed], count: int) -> Iterator[Version]:
    """A longer history than any at hand. Repeats make its lists of postings long."""
    for number in range(count):
        issue = replace(samples[number % len(samples)], number=str(number), opened=number * _HOUR)
        yield Version(issue, 0, 0)


def median_look_up(url: str, samples: Sequence[Indexed], count: int) -> float:
    engine, history = open_database(url), repeated(samples[_QUERIES:], count)
    migrate(engine)
    while batch := list(islice(history, 2000)):
        with engine.begin() as connection:
            StoredIndex(connection, REPOSITORY).write(batch)
    times = []
    for query in samples[:_QUERIES]:
        start = time.perf_counter()
        Indexer(engine).nearest(replace(query, number="new", opened=count * _HOUR), REPOSITORY)
        times.append(time.perf_counter() - start)
    engine.dispose()
    return statistics.median(times)


def api_call() -> float:
    with MemoryForge("gitee", latency=0.2).serving() as remote:
        forge = connect_forge("gitee", load_environment(ServerEnvironment, settings_for([remote])))
        ref = IssueRef("gitee", "acme/widgets", remote.open("acme/widgets", "Title", "").number)
        start = time.perf_counter()
        for _ in range(10):
            forge.issue(ref)
        return (time.perf_counter() - start) / 10


def replay(issues: Sequence[Issue], triage: Triage) -> None:
    numbered = (replace(issue, repo="", number=str(n)) for n, issue in enumerate(issues))
    plans_of([Case(issue, triage, Policy()) for issue in numbered])


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--issues", "count", default=100_000)
def main(paths: Sequence[Path], count: int) -> None:
    triage = Triage(load_config(Environment()), "default")
    issues = [e.content for e in read_entries(paths) if isinstance(e.content, Issue)]
    random.Random(1).shuffle(issues)
    few, all_ = seconds(
        lambda: replay(issues[::10], triage), lambda: replay(issues, triage), rounds=2
    )
    print(f"replay of {len(issues):,} issues as one repository / of a tenth: {all_ / few:.1f}")

    samples, call = [Indexed.of(issue, triage.reader.read(issue)) for issue in issues], api_call()
    programs = find_postgres()
    if programs is None:
        raise click.ClickException("PostgreSQL is not installed")
    with tempfile.TemporaryDirectory() as folder, running_postgres(programs) as postgres:
        urls = {"SQLite": f"sqlite:///{folder}/index", "PostgreSQL": postgres.new_database()}
        for name, url in urls.items():
            median = median_look_up(url, samples, count)
            print(
                f"{name}: median look-up / API call: {median / call:.2f} ({median * 1000:.0f} ms)"
            )
        print(f"SQLite: {Path(folder, 'index').stat().st_size / count:,.0f} bytes an issue")


if __name__ == "__main__":
    main()
