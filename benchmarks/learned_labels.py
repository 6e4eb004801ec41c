"""How often learned labels are right on unseen issues, through `issuebot learn` and `replay`.

usage: python -m benchmarks.learned_labels newest HISTORY.jsonl.gz [PREFIX...]
       python -m benchmarks.learned_labels folds HISTORY.jsonl.gz [PREFIX...]

`newest` learns from all but the newest fifth; `folds` leaves out each of five random fifths in
turn. Only labels with one of the prefixes count, and only issues that have such a label. Needs the
`learn` extra.
"""

import gzip
import json
import random
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

Record = dict[str, Any]

FOLDS = 5
#: These say what the bot did, and are never learned.
OWN_LABELS = {"needs-info", "known-issue"}


def issuebot(command: str, records: Iterable[Record], *options: str) -> list[str]:
    argv = [sys.executable, "-m", "bot", command, "-", *options]
    done = subprocess.run(
        argv, input="\n".join(map(json.dumps, records)), capture_output=True, text=True
    )
    if "Traceback" in done.stderr:
        sys.exit(done.stderr)
    return done.stdout.split("\n")[:-1]


def tally(
    seen: Sequence[Record], unseen: Sequence[Record], prefixes: tuple[str, ...]
) -> Counter[str]:
    def counted(labels: Iterable[str]) -> set[str]:
        return {label.casefold() for label in labels if label.startswith(prefixes)} - OWN_LABELS

    unseen = [record for record in unseen if counted(record["labels"])]
    blind: list[Record] = [record | {"labels": [], "comments": []} for record in unseen]
    with tempfile.TemporaryDirectory() as folder:
        issuebot("learn", seen, "--config", folder)
        plans = issuebot("replay", blind, "--config", folder, "--json")
        sizes = [path.stat().st_size for path in Path(folder).glob("learned/*")]
    total = Counter(issues=len(unseen))
    print(
        f"learned from {len(seen):,} issues; the largest file has {max(sizes, default=0):,} bytes"
    )
    for record, plan in zip(unseen, plans, strict=True):
        given = counted(json.loads(plan)["labels"])
        total.update(
            set=len(given), right=len(given & counted(record["labels"])), reached=bool(given)
        )
    return total


def main(how: str, history: str, *prefixes: str) -> None:
    with gzip.open(history) as lines:
        records = sorted(map(json.loads, lines), key=lambda record: record["created_at"])
    if how == "newest":
        cut = len(records) * 4 // 5
        splits = [(records[:cut], records[cut:])]
    else:
        random.Random(1).shuffle(records)
        splits = [
            ([one for at, one in enumerate(records) if at % FOLDS != fold], records[fold::FOLDS])
            for fold in range(FOLDS)
        ]
    total = sum((tally(*split, prefixes or ("",)) for split in splits), Counter[str]())
    print(f"{total['right'] / max(total['set'], 1):.1%} of {total['set']:,} labels are right")
    print(f"{total['reached'] / total['issues']:.1%} of {total['issues']:,} issues get one")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024:,} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
