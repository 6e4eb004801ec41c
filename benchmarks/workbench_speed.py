"""`backtest`, `mine` and `preview` beside `replay`, as whole commands on the same history.

usage: python -m benchmarks.workbench_speed HISTORY...
"""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import requests

from examples.local_server import LocalServer

_GROUPS = 20


def _seconds(*arguments: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "bot", *arguments, *sys.argv[1:]]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def _preview(folder: Path) -> dict[str, float]:
    def call(path: str, body: object = None) -> Any:
        method = "GET" if body is None else "POST"
        response = requests.request(method, f"{server.url}/api/{path}", json=body, timeout=60)
        response.raise_for_status()
        return response.json()

    histories = [str(Path(name).resolve()) for name in sys.argv[1:]]
    start = time.perf_counter()
    with LocalServer(folder, {}, arguments=["preview", *histories, "--port", "0"]) as server:
        state = call("state")
        times = {"first answer": time.perf_counter() - start}
        for figure, name in (("read", "every error grouped"), ("linked", "every link found")):
            while state["figures"][figure] < state["figures"]["issues"]:
                time.sleep(0.5)
                state = call("state")
            times[name] = time.perf_counter() - start
        reaches = []
        for group in state["groups"][:_GROUPS]:
            start, text = time.perf_counter(), group["signature"]
            call("reach", {"signature": text, "match": text, "id": "tried"})
            reaches.append(time.perf_counter() - start)
    if reaches:
        times["an answer's reach, median"] = statistics.median(reaches)
        times["an answer's reach, slowest"] = max(reaches)
    return times


def main() -> None:
    replay = _seconds("replay", "--json")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"replay: {replay:.0f} s, with a peak memory of {peak:.0f} MB")
    with tempfile.TemporaryDirectory() as folder:
        backtest = _seconds("backtest", "--html", f"{folder}/page.html")
        preview = _preview(Path(folder))
    print(f"backtest --html / replay: {backtest / replay:.2f}")
    print(f"mine / replay: {_seconds('mine') / replay:.2f}")
    for name, seconds in preview.items():
        print(f"preview, {name} / replay: {seconds / replay:.4f}")


if __name__ == "__main__":
    main()
