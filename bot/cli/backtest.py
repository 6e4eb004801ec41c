import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from bot.cli.history import PATHS, History
from bot.cli.options import checkout_option, config_option, load_triages, profile_option
from bot.cli.terminal import printable
from bot.text.plural import counted
from bot.workbench.backtest import Summary, difference, try_out

_MOST_RULES = 10
_ONE, _MANY = {"get": "gets", "are": "is"}, {"get": "get", "are": "are"}


@click.command()
@click.argument("paths", metavar="HISTORY...", nargs=-1, required=True, type=PATHS)
@profile_option
@config_option
@checkout_option
@click.option(
    "--html",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Also write a page with every reply.",
)
@click.option(
    "--against",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="List the replies that this other config folder would alter.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def backtest(
    paths: tuple[Path, ...],
    profile: str | None,
    folder: Path | None,
    checkout: Path | None,
    html: Path | None,
    against: Path | None,
    as_json: bool,
) -> None:
    """Show what the bot would have done with earlier issues. It reads what `replay` reads."""
    from bot.workbench.backtest_page import BacktestPage

    if html and html.resolve() in map(Path.resolve, paths):
        raise click.UsageError("--html would overwrite the history")
    triages = load_triages(folder, profile, checkout)
    other = load_triages(against, profile, checkout) if against else None
    history, summary, page = History(paths), Summary(), BacktestPage()
    issues, changed = list(history), []
    with click.progressbar(
        length=len(issues) * (2 if against else 1), file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        trials = try_out(issues, triages, profile, bar.update)
        rivals = trials if other is None else try_out(issues, other, profile, bar.update)
    for trial, rival in zip(trials, rivals, strict=True):
        if failure := trial.failure or rival.failure:
            history.refuse(f"{trial.origin}: {failure}")
            continue
        summary.add(trial)
        lines = [] if rival is trial else difference(trial.plan, rival.plan)
        if lines:
            changed.append({"issue": trial.name, "difference": lines})
        if html:
            page.add(trial, lines)
    if not summary.issues:
        sys.exit(history.exit_code)

    found = summary.as_json(triages) | ({"changed": changed} if against else {})
    if html:
        html.write_text(
            page.html(found | {"changed": len(changed)}), encoding="utf-8", newline="\n"
        )
    report = _changes(found) if against else _figures(found)
    click.echo(printable(json.dumps(found, ensure_ascii=False) if as_json else "\n".join(report)))
    sys.exit(history.exit_code)


def _changes(found: dict[str, Any]) -> Iterator[str]:
    for change in found["changed"]:
        yield from (f"== {change['issue']}", *change["difference"], "")
    replies = counted(found["issues"], "reply", "replies")
    yield f"{len(found['changed']):,} of {replies} would change."


def _share(part: int, whole: int) -> str:
    """Neither a few as none, nor nearly all as all."""
    share = part / whole
    if 0 < share < 0.001 or 0.999 < share < 1:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def _figures(found: dict[str, Any]) -> Iterator[str]:
    def table(counts: dict[str, int]) -> list[str]:
        rows = [f"{n:>8,} {_share(n, found['issues']):>6}  {name}" for name, n in counts.items()]
        return rows or ["    none"]

    outcomes = {
        "comment": "{get} a comment",
        "advice": "{get} advice on a known error",
        "request": "{are} asked for more",
        "link": "{are} shown an earlier issue",
        "secret": "{are} warned of a secret (an export has none left)",
        "skipped": "{are} skipped",
    }
    shares = {text: found["outcomes"][name] for name, text in outcomes.items()}
    yield f"Of {counted(found['issues'], 'issue')}:"
    yield from table({text.format(**(_ONE if n == 1 else _MANY)): n for text, n in shares.items()})
    yield from ("\nAsked for:", *table(found["asked"]))
    rules = list(found["rules"].items())
    yield from ("\nRules that fire most:", *table(dict(rules[:_MOST_RULES])))
    firing = counted(len(rules), "fires", "fire")
    silent = counted(len(found["silent_rules"]), "never does", "never do")
    yield f"    In all, {firing} and {silent}; --html and --json list them."
    yield f"\nLabels:\n{'bot':>8}{'real':>8}{'both':>8}"
    for label, counts in found["labels"].items():
        yield "".join(f"{count:>8,}" for count in counts.values()) + f"  {label}"
    labelled, agreed = (found["kind_agreement"][key] for key in ("labelled", "agreed"))
    if labelled:
        yield f"\nKind labels that agree: {agreed:,} of {labelled:,} ({agreed / labelled:.0%})."
    else:
        yield "\nNo issue has a kind label to compare with."
