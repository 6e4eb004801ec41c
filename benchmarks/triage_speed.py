"""Triage beside a simple bot, and how it scales with rules, text and hostile input.

usage: python -m benchmarks.triage_speed HISTORY... [--every N]
"""

import random
import re
import string
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from bot.models import Issue
from bot.pipeline import answer
from bot.settings.config import Config, load_config
from bot.settings.environment import Environment
from bot.settings.rules import Rule
from bot.triage import Triage
from bot.workbench.inputs import read_entries

PROFILE = "paddle"
BODY_SIZE = 65_536
HOSTILE = [
    *(
        "[",
        "![",
        "[a](",
        "(",
        "<",
        "<!--",
        "<!-- -->",
        "`",
        "```\n",
        "# a\n",
        "#",
        "> ",
        "- ",
        "\n",
    ),
    *("> - " * 30 + "a\n", "- [ ] a\n", "Error:", "Error: a\n", "ValueError: ", "password="),
    *("password=a1b2c3d4 ", "a", "A", "1.", " ", "错", "，a", "\x1b[0m", "version: ", "debug1: "),
    *("WARNING: error: {n}\n", "# {n}\n", "token=a1B2c3D4e5F6g7H8{n}\n", "(e.g. {n}) "),
]


def seconds(*works: Callable[[], object], rounds: int = 3) -> list[float]:
    """Each one's best time. They take turns, so that a busy moment hits them alike."""
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for index, work in enumerate(works):
            start = time.process_time()
            work()
            best[index] = min(best[index], time.process_time() - start)
    return best


def triaging(triage: Triage, issues: Sequence[Issue]) -> Callable[[], object]:
    # With no number, an issue is not made ready for the index.
    unnumbered = [replace(issue, number=None) for issue in issues]
    return lambda: [answer(issue, triage) for issue in unnumbered]


def simple_bot(rules: Sequence[Rule], issues: Sequence[Issue]) -> Callable[[], object]:
    sources = [re.escape(text) for rule in rules for text in rule.match]
    sources += [_for_re(source) for rule in rules for source in rule.regex]
    patterns = [re.compile(source, re.IGNORECASE) for source in sources]
    texts = [f"{issue.title}\n{issue.body}" for issue in issues]
    return lambda: [[pattern.search(text) for pattern in patterns] for text in texts]


def _for_re(source: str) -> str:
    return re.sub(r"\\x\{(\w{4})\}", r"\\u\1", source).replace(r"\z", r"\Z")


def ten_times_the_rules(config: Config) -> Config:
    """Nine more copies of each rule, each with its longest word swapped for a made-up one."""
    chance = random.Random(0)

    def varied(text: str) -> str:
        words = re.findall(r"(?<![\\<\[-])\b[A-Za-z]{3,}\b", text) or [text]
        word = "".join(chance.choices(string.ascii_lowercase, k=8))
        return text.replace(max(words, key=len), word)

    rules = dict(config.rules)
    for copy in range(9):
        for name, placed in config.rules.items():
            changes = {
                "id": f"{name}-{copy}",
                "match": [*map(varied, placed.rule.match)],
                "regex": [f"(?:{source}){varied('word')}" for source in placed.rule.regex],
            }
            rule = Rule.model_validate(placed.rule.model_dump() | changes)
            rules[rule.id] = replace(placed, rule=rule, built_in=False)
    return replace(config, rules=rules)


def hostile_bodies() -> Iterator[tuple[str, str]]:
    for unit in HOSTILE:
        pieces = (unit.replace("{n}", str(n)) for n in range(BODY_SIZE))
        yield unit, "".join(pieces)[:BODY_SIZE]


@click.command(help=__doc__)
@click.argument("history", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--every", default=1, help="Use only every Nth issue, for a quicker run.")
def main(history: tuple[Path, ...], every: int) -> None:
    everything = [e.content for e in read_entries(history) if isinstance(e.content, Issue)]
    issues = everything[::every]
    config = load_config(Environment())
    triage, rules = Triage(config, PROFILE), config.rules_for(PROFILE)
    print(f"{len(issues)} issues, {len(rules)} rules")

    [simple] = seconds(simple_bot(rules, issues), rounds=1)
    bigger = Triage(ten_times_the_rules(config), PROFILE)
    ours, with_more = seconds(triaging(triage, issues), triaging(bigger, issues))
    print(f"triage / simple bot:       {ours / simple:.3f}")
    print(f"ten times the rules:       {with_more / ours:.2f}")

    short = [issue for issue in issues if len(issue.body) < 90_000][:500]
    long = [replace(issue, body="\n".join([issue.body] * 10)) for issue in short]
    once, tenfold = seconds(triaging(triage, short), triaging(triage, long))
    print(f"ten times the text:        {tenfold / once:.2f}")

    logs = [replace(i, body=i.body[:BODY_SIZE]) for i in everything if len(i.body) >= BODY_SIZE]
    if not logs:
        raise click.ClickException(f"no issue has {BODY_SIZE} characters to compare with")
    costs = sorted(seconds(*(triaging(triage, [log]) for log in logs), rounds=5))
    ratios = {
        unit: seconds(triaging(triage, [Issue("A title", body)]), rounds=5)[0]
        / costs[len(costs) // 2]
        for unit, body in hostile_bodies()
    }
    print(f"hostile body / median of {len(logs)} real logs, the worst of {len(ratios)}:")
    for unit in sorted(ratios, key=ratios.__getitem__, reverse=True)[:6]:
        print(f"  {ratios[unit]:5.1f}  {unit[:30]!r}")


if __name__ == "__main__":
    main()
