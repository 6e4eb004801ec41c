"""Processor time to start, beside importing the libraries that any such bot needs.

usage: python -m benchmarks.start_speed
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from benchmarks.faults import REPORT
from bot.settings.config import built_in, overlaid
from bot.triage import Triages
from bot.triage.check import check, proven
from examples.local_server import LocalServer, isolated, settings_for
from examples.memory_forge import MemoryForge

_ROUNDS = 7
_EXAMPLES = Path(__file__).parents[1] / "examples"


def _children_seconds(work: Callable[[], object]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    work()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _python(folder: str, settings: Mapping[str, str], *arguments: str) -> None:
    command = [sys.executable, *arguments]
    subprocess.run(command, cwd=folder, env=isolated(settings), check=True, capture_output=True)


def _serve(settings: Mapping[str, str]) -> None:
    with tempfile.TemporaryDirectory() as folder, LocalServer(Path(folder), settings):
        pass


def _own_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    # An installed package has its bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with MemoryForge("github").serving() as forge, tempfile.TemporaryDirectory() as folder:
        settings = settings_for([forge])
        issue = str(_EXAMPLES / "issues" / "out-of-memory.md")

        def run() -> None:
            number = forge.open("acme/widgets", *REPORT).number
            _python(
                folder, settings, "-m", "bot", "run", f"{forge.url}/acme/widgets/issues/{number}"
            )

        works = {
            "imports": lambda: _python(
                folder, {}, "-c", "import flask, github, pydantic, jinja2, yaml"
            ),
            "replay": lambda: _python(folder, {}, "-m", "bot", "replay", issue),
            "run": run,
            "serve": lambda: _serve(settings),
        }
        rounds = [[_children_seconds(work) for work in works.values()] for _ in range(_ROUNDS)]
    for place, name in enumerate(works):
        ratio = statistics.median(times[place] / times[0] for times in rounds)
        print(f"{name}: {min(times[place] for times in rounds):.2f} s, ratio {ratio:.2f}")

    own = _EXAMPLES / "config"
    everything = _own_seconds(lambda: check(Triages(overlaid(built_in(), own)), built_in=True))
    reload = _own_seconds(lambda: proven(overlaid(built_in(), own)))
    print(f"taking up changed settings, to proving every example: {reload / everything:.2f}")


if __name__ == "__main__":
    main()
