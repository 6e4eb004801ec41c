"""Remembered answers: who gets one, and what a thousand of them cost.

usage: python -m benchmarks.remembered HISTORY... [--pairs FILE]

Every issue is taught an answer, unless its error is refused. A later issue is taken to have a
remembered error if the index of earlier issues, which normalises errors in its own way, gives both
the same error term. That term ignores numbers and all past 24 words, so some misses are right.
`--pairs` writes a seeded draw of the answers given and of those missed, for a judge to read.
"""

import json
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from benchmarks.triage_speed import seconds
from bot.history import NoHistory
from bot.history.answers import Answer, answers_in_history
from bot.history.book import AnswerBook
from bot.history.fingerprint import fingerprint
from bot.history.index import order_of
from bot.models import Comment, Issue
from bot.pipeline import Sources, answer
from bot.settings.config import built_in
from bot.triage import Triage, is_too_large
from bot.workbench.inputs import read_entries

_ORDER = Comment("1", "maintainer", "Do this.\n/bot remember", role="maintainer")
_DRAW = 100


class _Taught(NoHistory):
    def __init__(self, answers: Sequence[Answer]) -> None:
        self._book = AnswerBook(answers)

    def answers(self, issue: Issue, text: str) -> Sequence[Answer]:
        return [one for one in self._book.fitting(text) if int(one.number) < int(issue.number or 0)]


@click.command(help=__doc__)
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--pairs", type=click.Path(path_type=Path))
def main(paths: Sequence[Path], pairs: Path | None) -> None:
    triage = Triage(built_in(), "default")
    read = (entry.content for entry in read_entries(paths))
    issues = sorted((i for i in read if isinstance(i, Issue) and not is_too_large(i)), key=order_of)
    issues = [
        replace(i, number=str(n), labels=(), comments=(_ORDER,)) for n, i in enumerate(issues)
    ]
    taught = {one.number: one for issue in issues for one in answers_in_history(issue, triage)}
    sources = Sources(history=_Taught([*taught.values()]))

    first_with: dict[int, str] = {}
    errors: dict[str, str] = {}
    given, missed, repeats, with_error = [], [], 0, 0
    for issue in issues:
        outcome = answer(issue, triage, sources)
        number, plan = issue.number or "", outcome.plan
        errors[number] = plan.error or ""
        with_error += bool(outcome.report and outcome.report.error)
        hits = [one for one in plan.findings if one.rule.startswith("answer-")]
        given += [
            (errors[one.rule.removeprefix("answer-")], one.evidence, plan.error) for one in hits
        ]
        if outcome.report and (error := fingerprint(outcome.report).error):
            if earlier := first_with.get(error.term):
                repeats += 1
                missed += [] if hits else [(errors[earlier], plan.error)]
            elif number in taught:
                first_with[error.term] = number
    print(f"{len(issues):,} issues, {len(taught):,} taught, {len(given):,} answers given")
    print(f"errors that are refused: {with_error - len(taught)} of {with_error}")
    print(f"later issues with the error that get an answer: {repeats - len(missed)} of {repeats}")
    if pairs:
        chance = random.Random(1)
        draws: dict[str, Sequence[object]] = {"given": given, "missed": missed}
        drawn = {name: chance.sample([*one], min(_DRAW, len(one))) for name, one in draws.items()}
        pairs.write_text(json.dumps(drawn, ensure_ascii=False, indent=1), "utf-8")

    thousand, sample = Sources(history=_Taught([*taught.values()][:1000])), issues[-1000:]
    without, with_them = seconds(
        lambda: [answer(issue, triage) for issue in sample],
        lambda: [answer(issue, triage, thousand) for issue in sample],
    )
    print(
        f"the pipeline with {min(1000, len(taught))} answers / with none: {with_them / without:.2f}"
    )


if __name__ == "__main__":
    main()
