"""Fits config/reading/error-weights.yaml to the model-labelled issues that error_lines.tsv names.

usage: python -m benchmarks.fit_errors FOLDER...

The folders hold the issues, as NAME.jsonl.gz. Needs the `learn` extra. A row of the labels has that
name, the repository, the number, the draw, and the lines that are acceptable as the decisive one
(the title is line 0) or `none`. The `fit` and `test` draws are random, with more issues that have a
word of failure; `doubtful` holds issues that were near the threshold. Nothing is fitted on `test`,
and each figure printed is for trackers read with weights that were fitted without them.
"""

import csv
import gzip
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.fit_kinds import FOLDER, PROFILES
from bot.models import Issue, Report
from bot.settings.config import Config, load_config
from bot.settings.environment import Environment
from bot.triage import Triages
from bot.triage.reading import Reader
from bot.triage.reading.candidates import FORMATS, Candidate
from bot.triage.reading.prose import Prose

LABELS = Path(__file__).with_name("error_lines.tsv")
HEADING = """\
# Written by benchmarks/fit_errors.py. A feature's weight for: [being a message, being decisive].
# A line in no tool's format is a message if its first weights add up to more than 0.
# In a report with no `cause` line, the error with the highest sum of second weights is chosen."""
#: How much more it costs to invent an error than to miss one.
CAUTION = 1.5
#: What a rule's example counts for, beside a labelled issue.
EXAMPLE_WORTH = 0.1

Row = tuple[dict[str, int], bool, float]
Features = frozenset[str]
Weights = dict[str, tuple[int, int]]


class Labelled(NamedTuple):
    tracker: str
    draw: str
    profile: str
    issue: Issue
    lines: tuple[int, ...]


class Lesson(NamedTuple):
    tracker: str
    right: list[Features]
    wrong: list[Features]
    has_error: bool


def labelled(folders: Sequence[Path]) -> Iterator[Labelled]:
    with LABELS.open(encoding="utf-8") as rows:
        labels = {tuple(row[:3]): row[3:] for row in csv.reader(rows, "excel-tab")}
    for name in sorted({name for name, *_ in labels}):
        path = next(path for folder in folders for path in folder.glob(f"{name}.jsonl.gz"))
        with gzip.open(path) as records:
            for record in map(json.loads, records):
                number = str(record.get("number", record.get("id")))
                if label := labels.get((name, record["repo"], number)):
                    draw, lines = label
                    yield Labelled(
                        name,
                        draw,
                        PROFILES.get(name, "default"),
                        Issue(record["title"], record["body"] or ""),
                        () if lines == "none" else tuple(map(int, lines.split(","))),
                    )


def is_acceptable(report: Report, start: int, end: int, lines: Sequence[int]) -> bool:
    """Whether the span reaches one of the lines, or says the same as one elsewhere."""
    text = report.unbroken
    if any(text.count("\n", 0, start) <= line <= text.count("\n", 0, end) for line in lines):
        return True
    said, every = _spelt(text[start:end]), text.split("\n")
    return any(
        shorter.count(" ") > 3 and shorter in longer
        for line in lines
        for shorter, longer in [sorted([said, _spelt(every[line])], key=len)]
    )


def _spelt(text: str) -> str:
    return f" {' '.join(re.findall('[a-z]{2,}', text.lower()))} "


def candidates(reader: Reader, issue: Issue) -> tuple[Report, list[Candidate]]:
    report = reader.read(issue)
    prose = Prose(*report.said.split("\n", 1))
    return report, list(reader.errors.candidates.find(report.text, prose, report.signs))


def lesson_of(reader: Reader, one: Labelled) -> Lesson:
    report, found = candidates(reader, one.issue)
    lesson = Lesson(one.tracker, [], [], bool(one.lines))
    for start, end, features in found:
        right = is_acceptable(report, start, end, one.lines)
        (lesson.right if right else lesson.wrong).append(features)
    return lesson


def rule_examples(config: Config, reader: Reader) -> Iterator[Features]:
    """The rules' one-line examples: messages of far more tools than the trackers have."""
    for placed in config.rules.values():
        for example in placed.rule.examples:
            if "\n" not in example.strip():
                for title, body in [("Report", example), ("It fails", f"```\n{example}\n```")]:
                    _, found = candidates(reader, Issue(title, f"It stops.\n{body}\nVersion 2"))
                    yield from (f for start, _, f in found if start and "excerpt" not in f)


def logistic(rows: Iterable[Row], c: float) -> dict[str, int]:
    """The weights in hundredths: whole numbers add up to the same in any order."""
    table, answers, worths = zip(*rows, strict=True)
    columns = DictVectorizer()
    model = LogisticRegression(C=c, fit_intercept=False, max_iter=1000)
    model.fit(columns.fit_transform(table), answers, sample_weight=worths)
    weights = zip(columns.feature_names_, model.coef_[0], strict=True)
    return {name: round(100 * weight) for name, weight in weights}


def messages_and_others(lessons: Sequence[Lesson], examples: Sequence[Features]) -> Iterator[Row]:
    """Beside an acceptable line, another may be an error too, so it teaches nothing here."""
    for _, right, wrong, has_error in lessons:
        plain = [one for one in (right if has_error else wrong) if one.isdisjoint(FORMATS)]
        for features in plain:
            worth = 1 / len(right) if has_error else CAUTION / len(plain) ** 0.5
            yield dict.fromkeys(features, 1), has_error, worth
    for features in examples:
        if features.isdisjoint(FORMATS):
            yield dict.fromkeys(features, 1), True, EXAMPLE_WORTH


def better_and_worse(lessons: Sequence[Lesson]) -> Iterator[Row]:
    for _, right, wrong, _ in lessons:
        # A log may repeat its error hundreds of times.
        for better in right[:5]:
            for worse in wrong:
                worth = 1 / len(right[:5]) / len(wrong) ** 0.5
                gap = dict.fromkeys(better - worse, 1) | dict.fromkeys(worse - better, -1)
                yield gap, True, worth
                yield {name: -value for name, value in gap.items()}, False, worth


def fit(lessons: Sequence[Lesson], examples: Sequence[Features]) -> Weights:
    is_message = logistic(messages_and_others(lessons, examples), c=1)
    rank = logistic(better_and_worse(lessons), c=0.3)
    return {
        name: (is_message.get(name, 0), rank.get(name, 0)) for name in sorted(is_message | rank)
    }


def outcome(report: Report, lines: Sequence[int]) -> str:
    if not (error := report.error):
        return "missed" if lines else "quiet"
    if not lines:
        return "invented"
    return "right" if is_acceptable(report, error.start, error.end, lines) else "wrong"


def summary(counts: Counter[str]) -> str:
    errors = counts["right"] + counts["wrong"] + counts["missed"]
    return (
        f"right {counts['right']}/{errors} (another line {counts['wrong']}), "
        f"invented {counts['invented']}/{counts['invented'] + counts['quiet']}"
    )


def main(folders: Sequence[Path]) -> None:
    config = load_config(Environment())
    triages = Triages(config)
    issues = list(labelled(folders))
    lessons = [lesson_of(triages[one.profile].reader, one) for one in issues if one.draw != "test"]
    examples = list(rule_examples(config, triages["default"].reader))
    totals = {draw: Counter[str]() for draw in ("fit", "doubtful", "test")}
    for tracker in sorted({one.tracker for one in issues}):
        weights = fit([lesson for lesson in lessons if lesson.tracker != tracker], examples)
        counts = Counter[str]()
        for one in (one for one in issues if one.tracker == tracker):
            reader = triages[one.profile].reader
            reader.errors.weights = weights
            result = outcome(reader.read(one.issue), one.lines)
            counts[result] += 1
            totals[one.draw][result] += 1
        print(f"{tracker}: {summary(counts)}")
    for draw, counts in totals.items():
        print(f"{draw} draw: {summary(counts)}")
    rows = [f"{name}: {list(pair)}" for name, pair in fit(lessons, examples).items()]
    (FOLDER / "error-weights.yaml").write_text("\n".join([HEADING, *rows, ""]), "utf-8")


if __name__ == "__main__":
    main([Path(folder) for folder in sys.argv[1:]])
