"""Fits the kind weights in config/reading to the model-labelled issues that kinds.tsv names.

usage: python -m benchmarks.fit_kinds CORPUS_FOLDER

Needs the `fit` extra. It prints how often the kind is right for issues left out of a fit.
"""

import csv
import gzip
import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

from bot.models import Issue
from bot.settings.config import load_config
from bot.settings.environment import Environment
from bot.triage import Triages
from bot.triage.reading.kind import KINDS
from bot.triage.reading.prose import Prose
from bot.triage.reading.terms import Terms, strength, terms_of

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


class Example(NamedTuple):
    repo: str
    cues: list[str]
    terms: Terms
    kind: str


def labelled(corpus: Path) -> Iterator[Example]:
    with LABELS.open(encoding="utf-8") as rows:
        kinds = {
            (name, repo, number): kind for name, repo, number, kind in csv.reader(rows, "excel-tab")
        }
    triages = Triages(load_config(Environment()))
    for name in sorted({name for name, _, _ in kinds}):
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
                    cues = reader.kind.cues(report.text, prose, report.signs, report.error)
                    yield Example(record["repo"], cues, terms_of(prose, report.error), kind)


def common_terms(examples: Sequence[Example], part: str) -> set[str]:
    repos = defaultdict(list)
    for example in examples:
        for term in example.terms[part]:
            repos[term].append(example.repo)
    return {
        term
        for term, uses in repos.items()
        if len(uses) >= LEAST_ISSUES and len(set(uses)) >= LEAST_REPOSITORIES
    }


def features(example: Example, known: Mapping[str, set[str]]) -> dict[tuple[str, str], float]:
    found = {("cue", cue): 1.0 for cue in example.cues}
    for part, terms in example.terms.items():
        counted = terms & known[part]
        found |= {(part, term): strength(len(counted)) for term in counted}
    return found


def write(weights: Mapping[tuple[str, str], Sequence[float]], parts: Sequence[str]) -> None:
    rows = defaultdict(list)
    for (part, name), by_kind in sorted(weights.items()):
        key = name if part == "cue" else f'"{name}"'
        rows[part].append(f"{key}: [{', '.join(f'{weight:z.2f}' for weight in by_kind)}]")
    heading = f"# Written by benchmarks/fit_kinds.py. A cue's weight for: {', '.join(KINDS)}."
    (FOLDER / "kind-weights.yaml").write_text("\n".join([heading, *rows["cue"], ""]), "utf-8")
    tables = [f'"{part}": {{\n' + ",\n".join(rows[part]) + "\n}" for part in parts]
    (FOLDER / "kind-terms.json").write_text("{" + ",\n".join(tables) + "}\n", "utf-8")


def fit(corpus: Path) -> None:
    examples = list(labelled(corpus))
    known = {part: common_terms(examples, part) for part in examples[0].terms}
    columns = DictVectorizer()
    table = columns.fit_transform(features(example, known) for example in examples)
    kinds = [example.kind for example in examples]
    model = LogisticRegression(C=1, fit_intercept=False, max_iter=1000)
    right = cross_val_score(model, table, kinds).mean()
    print(f"{len(kinds)} issues; right when left out: {right:.3f}")
    weights = dict(zip(model.fit(table, kinds).classes_, model.coef_, strict=True))
    by_feature = {
        feature: [weights[kind][column] for kind in KINDS]
        for feature, column in columns.vocabulary_.items()
    }
    write(by_feature, list(known))


if __name__ == "__main__":
    fit(Path(sys.argv[1]))
