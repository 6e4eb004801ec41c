"""Fits the kind weights in config/reading to the model-labelled issues that kinds.tsv names.

usage: python -m benchmarks.fit_kinds CORPUS_FOLDER [FILE_TO_LEAVE_OUT...]

Needs the `learn` extra. It prints how often the kind is right for issues left out of a fit.
"""

import csv
import gzip
import json
import sys
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.models import Issue, Kind
from bot.settings.config import load_config
from bot.settings.environment import Environment
from bot.settings.weights import Weights
from bot.triage import Triages
from bot.triage.reading.kind import KINDS, chances_of
from bot.triage.reading.prose import Prose
from bot.triage.reading.terms import Evidence
from bot.workbench.fitting import Feature, Fit, Table

LABELS = Path(__file__).with_name("kinds.tsv")
FOLDER = Path(__file__).parent.parent / "config/reading"
PROFILES = {
    "paddle": "paddle",
    "tensorflow": "tensorflow",
    "pytorch": "pytorch",
    "vllm_sglang": "pytorch",
}
#: A rarer term tells of one project or one person, and not of a kind.
LEAST_ISSUES, LEAST_REPOSITORIES = 10, 3
MOST_TERMS = 4000
FOLDS = 5


class Example(NamedTuple):
    repo: str
    evidence: Evidence
    kind: str


def labelled(corpus: Path, left_out: Collection[str]) -> Iterator[Example]:
    with LABELS.open(encoding="utf-8") as rows:
        kinds = {
            (name, repo, number): kind for name, repo, number, kind in csv.reader(rows, "excel-tab")
        }
    triages = Triages(load_config(Environment()))
    for name in sorted({name for name, _, _ in kinds if name not in left_out}):
        reader = triages[PROFILES.get(name, "default")].reader
        with gzip.open(corpus / f"{name}.jsonl.gz") as lines:
            for record in map(json.loads, lines):
                number = str(record.get("number", record.get("id")))
                if kind := kinds.get((name, record["repo"], number)):
                    # As a bug report, so that the weights in use hide no error line.
                    report = reader.read(
                        Issue(record["title"], record["body"] or "", labels=("bug",))
                    )
                    prose = Prose(*report.said.split("\n", 1))
                    evidence = reader.kind.evidence(report.text, prose, report.signs, report.error)
                    yield Example(record["repo"], evidence, kind)


def common(examples: Sequence[Example]) -> set[Feature]:
    repos = defaultdict(list)
    for example in examples:
        for part, seen in example.evidence.items():
            for name in seen:
                repos[part, name].append(example.repo)
    return {
        (part, name)
        for (part, name), uses in repos.items()
        if part == "cues" or (len(uses) >= LEAST_ISSUES and len(set(uses)) >= LEAST_REPOSITORIES)
    }


def fit(examples: Sequence[Example]) -> None:
    table, every = Table([one.evidence for one in examples], common(examples)), range(len(examples))

    def fitted(rows: Sequence[int]) -> dict[Kind, Fit]:
        fitter = table.fitter(rows, MOST_TERMS)
        return {kind: fitter.fit([examples[row].kind == kind for row in rows]) for kind in KINDS}

    tried = []
    for fold in range(FOLDS):
        fits, unseen = fitted([row for row in every if row % FOLDS != fold]), every[fold::FOLDS]
        scores = {kind: table.scores(fits[kind], unseen) for kind in KINDS}
        for at, row in enumerate(unseen):
            chances = chances_of({kind: scores[kind][at] for kind in KINDS})
            best = max(KINDS, key=chances.__getitem__)
            tried.append((chances[best], best == examples[row].kind))
    print(f"{len(tried)} issues; right when left out: {sum(r for _, r in tried) / len(tried):.3f}")
    for low, high in pairwise((0, 0.6, 0.85, 0.95, 1)):
        if rights := [right for chance, right in tried if low < chance <= high]:
            print(f"  chance {low} to {high}: {sum(rights) / len(rights):.3f} of {len(rights)}")
    weights = {kind: table.weights(fit) for kind, fit in fitted(every).items()}
    written = TypeAdapter(dict[Kind, Weights]).dump_json(weights, indent=0)
    (FOLDER / "kind-weights.json").write_bytes(written + b"\n")


if __name__ == "__main__":
    fit(list(labelled(Path(sys.argv[1]), sys.argv[2:])))
