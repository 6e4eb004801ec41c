"""How often a screenshot of an error gives the finding that its text gives.

usage: python -m benchmarks.screenshots HISTORY... [--count N] [--seed N]

It needs the `ocr` extra, fontconfig, and the DejaVu, Liberation and Noto CJK fonts.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from bot.attachments import with_pictures
from bot.attachments.ocr import read_picture
from bot.models import Attachment, Issue
from bot.pipeline import answer
from bot.settings.config import load_config
from bot.settings.environment import Environment
from bot.triage import Triage
from bot.workbench.inputs import read_entries
from examples.screenshots import Terminal

TITLE = "It fails when I run it"
PROMPT = "(base) user@host:~/桌面/我的项目$ python 训练脚本/run.py"
_LINES_BEFORE, _LINES_AFTER = 6, 1
_LONGEST = 1500


def rules_for(issue: Issue, triage: Triage) -> list[str]:
    return [finding.rule for finding in answer(issue, triage).plan.findings]


def screens(paths: Sequence[Path], triage: Triage, seed: int) -> Iterator[tuple[str, Terminal]]:
    """The lines around real errors that have a finding, each rule once, on varied terminals."""
    chance, seen = random.Random(seed), set()
    issues = [e.content for e in read_entries(paths) if isinstance(e.content, Issue)]
    for issue in chance.sample(issues, len(issues)):
        report, diagnosis = triage.examine(issue)
        if not diagnosis.hits or (hit := diagnosis.hits[0]).rule.id in seen:
            continue
        lines, at = report.text.split("\n"), report.text.count("\n", 0, hit.line.start)
        near = lines[max(1, at - _LINES_BEFORE) : at + _LINES_AFTER + 1]
        text = "\n".join([PROMPT, *(line for line in near if "```" not in line)])
        if len(text) <= _LONGEST and rules_for(Issue(TITLE, text), triage) == [hit.rule.id]:
            seen.add(hit.rule.id)
            terminal = Terminal(
                dark=chance.random() < 0.5,
                columns=chance.choice([80, 100, 132]),
                font=chance.choice(["DejaVu Sans Mono", "Liberation Mono"]),
                size=chance.choice([13, 15, 18]),
                jpeg_quality=chance.choice([None, 60, 80]),
            )
            yield text, terminal


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--count", default=60)
@click.option("--seed", default=1)
@click.option("--profile", default="paddle")
def main(paths: Sequence[Path], count: int, seed: int, profile: str) -> None:
    triage, bare = Triage(load_config(Environment()), profile), Issue(TITLE, "")
    drawn = same = same_unmended = other = 0
    for _, (text, terminal) in zip(range(count), screens(paths, triage, seed), strict=False):
        picture = Attachment("screen", read_picture(terminal.screenshot(text)), picture=True)
        wanted = rules_for(Issue(TITLE, text), triage)
        found = rules_for(with_pictures(bare, [picture], triage), triage)
        drawn += 1
        same += found == wanted
        other += bool(found) and found != wanted
        same_unmended += rules_for(replace(bare, attachments=(picture,)), triage) == wanted
    print(f"the same finding: {same} of {drawn}; another finding: {other}")
    print(f"the same without mending what OCR misread: {same_unmended}")


if __name__ == "__main__":
    main()
