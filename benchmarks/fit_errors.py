"""Fits config/reading/error-weights.json to the model-labelled issues that error_lines.tsv names.

usage: python -m benchmarks.fit_errors FOLDER...

The folders hold the issues, as NAME.jsonl.gz. Needs the `learn` extra. A row of the labels has that
name, the repository, the number, the draw, and the lines that are acceptable as the decisive one
(the title is line 0) or `none`. The `fit` and `test` draws are random, with more issues that have a
word of failure; `doubtful` holds issues that were picked for being hard. Nothing is fitted on
`test`, and each figure printed is for trackers read with weights that were fitted without them.

Each feature gets two weights, in hundredths: for being a message, and for being the decisive one.
"""

import csv
import gzip
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import diags, hstack
from sklearn.feature_extraction import DictVectorizer

from benchmarks.fit_kinds import FOLDER, PROFILES
from benchmarks.message_words import distinct, leanings, sayings
from bot.models import Issue, Report
from bot.settings.config import Config, load_config
from bot.settings.environment import Environment
from bot.triage import Triages
from bot.triage.reading import Reader
from bot.triage.reading.candidates import FORMATS, WORD, Candidate

LABELS = Path(__file__).with_name("error_lines.tsv")
#: Taken off every line's score as a message: an invented error costs more than a missed one.
CAUTION = 10
#: What a rule's example counts for, beside a labelled issue.
EXAMPLE_WORTH = 0.3
#: How far the labels may move a word's weight, beside a cue's.
WORD_FREEDOM = 0.5
UNLABELLED_PER_TRACKER = 4000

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


class Choice(NamedTuple):
    """The right options should outweigh the wrong. One with no features stands for no error."""

    right: Sequence[Features]
    wrong: Sequence[Features]
    worth: float = 1


def every_issue(folders: Sequence[Path]) -> Iterator[Labelled]:
    """Those of the labelled trackers. One with no label has no draw."""
    with LABELS.open(encoding="utf-8") as rows:
        labels = {tuple(row[:3]): row[3:] for row in csv.reader(rows, "excel-tab")}
    for name in sorted({name for name, *_ in labels}):
        path = next(path for folder in folders for path in folder.glob(f"{name}.jsonl.gz"))
        with gzip.open(path) as records:
            for record in map(json.loads, records):
                number = str(record.get("number", record.get("id")))
                draw, lines = labels.get((name, record["repo"], number), ("", "none"))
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
    """As the ranker meets them. A finished report's words and signs already show its choice."""
    with patch.object(reader.errors, "ranked", wraps=reader.errors.ranked) as ranked:
        report = reader.read(issue)
    text, prose, signs = ranked.call_args.args
    found = list(reader.errors.candidates.find(text, prose, signs))
    return replace(report, said=prose.whole), found


def lesson_of(reader: Reader, one: Labelled) -> Lesson:
    report, found = candidates(reader, one.issue)
    lesson = Lesson(one.tracker, [], [], bool(one.lines))
    excerpts = [start for start, _, features in found if "excerpt" in features]
    for start, end, features in found:
        right = is_acceptable(report, start, end, one.lines)
        # A label names a line, but of a person's sentence only the message should be quoted.
        if "excerpt" not in features and not features.isdisjoint(("chinese", "line.person")):
            right &= not ("plain" in features and any(start <= at < end for at in excerpts))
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


def unlabelled_texts(
    triages: Triages, issues: Sequence[Labelled]
) -> Iterator[tuple[str, str, bool]]:
    for tracker, group in groupby(issues, lambda one: one.tracker):
        unlabelled = [one for one in group if not one.draw]
        for one in unlabelled[:: 1 + len(unlabelled) // UNLABELLED_PER_TRACKER]:
            for text, is_message in sayings(*candidates(triages[one.profile].reader, one.issue)):
                yield tracker, text, is_message


def softmax(choices: Sequence[Choice], words: dict[str, float], penalty: float) -> dict[str, int]:
    """The weights in hundredths: whole numbers add up to the same in any order.

    The words' leanings are one more column, so a word that no label has still gets its share.
    """
    options = [option for right, wrong, _ in choices for option in (*right, *wrong)]
    owner = np.repeat(range(len(choices)), [len(right) + len(wrong) for right, wrong, _ in choices])
    is_right = np.concatenate([[1] * len(right) + [0] * len(wrong) for right, wrong, _ in choices])
    worth = np.array([choice.worth for choice in choices])
    cues = {name for option in options for name in option if not name.startswith(WORD)}
    leaning = dict.fromkeys(cues, 0.0) | {WORD + word: odds for word, odds in words.items()}
    columns = DictVectorizer().fit([leaning])
    names = columns.feature_names_
    freedom = diags([1.0 if name in cues else WORD_FREEDOM for name in names])
    to_weights = hstack([freedom, columns.transform([leaning]).T]).tocsr()
    table = columns.transform(dict.fromkeys(option, 1) for option in options) @ to_weights

    def loss_and_slope(at: Any) -> tuple[float, Any]:
        odds = np.exp(np.clip(table @ at, -50, 50))
        every, right = np.bincount(owner, odds), np.bincount(owner, odds * is_right)
        excess = worth[owner] * odds * (1 / every[owner] - is_right / right[owner])
        loss = worth @ np.log(every / right) + penalty * at @ at / 2
        return loss, table.T @ excess + penalty * at

    best = minimize(loss_and_slope, np.zeros(table.shape[1]), jac=True, method="L-BFGS-B").x
    return {name: round(100 * one) for name, one in zip(names, to_weights @ best, strict=True)}


def message_or_none(lessons: Sequence[Lesson], examples: Sequence[Features]) -> Iterator[Choice]:
    """A line in a tool's format is an error whatever its weights, so it takes no part."""

    def plain(options: Iterable[Features]) -> list[Features]:
        return [features for features in options if features.isdisjoint(FORMATS)]

    none = [Features()]
    for _, right, wrong, has_error in lessons:
        if not has_error:
            yield Choice(none, plain(wrong))
        elif plain(right):
            yield Choice(plain(right), plain(wrong) + none)
    yield from (Choice([features], none, EXAMPLE_WORTH) for features in plain(examples))


def fit(
    lessons: Sequence[Lesson], examples: Sequence[Features], words: dict[str, float]
) -> Weights:
    is_message = softmax(list(message_or_none(lessons, examples)), words, penalty=2)
    is_message["always"] -= CAUTION
    rank = softmax([Choice(right, wrong) for _, right, wrong, _ in lessons if right], words, 3)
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
    issues = list(every_issue(folders))
    heard = distinct(unlabelled_texts(triages, issues))
    issues = [one for one in issues if one.draw]
    lessons = [lesson_of(triages[one.profile].reader, one) for one in issues if one.draw != "test"]
    examples = list(rule_examples(config, triages["default"].reader))
    totals = {draw: Counter[str]() for draw in ("fit", "doubtful", "test")}
    for tracker in sorted({one.tracker for one in issues}):
        words = leanings([one for one in heard if one.tracker != tracker])
        weights = fit([one for one in lessons if one.tracker != tracker], examples, words)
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
    weights = fit(lessons, examples, leanings(heard))
    rows = ",\n".join(f'"{name}": {list(pair)}' for name, pair in weights.items())
    (FOLDER / "error-weights.json").write_text(f"{{\n{rows}\n}}\n", "utf-8")


if __name__ == "__main__":
    main([Path(folder) for folder in sys.argv[1:]])
