import sys
from dataclasses import replace
from pathlib import Path

import click

from bot.cli.history import PATHS, History
from bot.cli.options import checkout_option, config_option, load_triages, profile_option
from bot.cli.terminal import printable
from bot.pipeline import answer
from bot.workbench.backtest import name_of
from bot.workbench.mine import Miner, draft_rules


@click.command()
@click.argument("paths", metavar="HISTORY...", nargs=-1, required=True, type=PATHS)
@profile_option
@config_option
@checkout_option
@click.option(
    "--top", default=20, type=click.IntRange(1), show_default=True, help="How many groups to show."
)
def mine(
    paths: tuple[Path, ...],
    profile: str | None,
    folder: Path | None,
    checkout: Path | None,
    top: int,
) -> None:
    """Draft rules for the commonest errors that no rule knows. The output is a rules file."""
    triages = load_triages(folder, profile, checkout)
    history, miner = History(paths), Miner()
    for origin, issue in history:
        triage = triages[profile or triages.config.repositories.profile_of(issue.repo)]
        if not triage.skip_reason(issue):
            miner.add(name_of(origin, issue), answer(replace(issue, labels=()), triage).plan)
    groups = miner.ranked()
    total = sum(group.count for group in groups)
    click.echo(f"# {total:,} issues with an unknown error, in {len(groups):,} groups.")
    for rule in draft_rules(groups[:top], triages.config.rules):
        click.echo(printable(f"\n{rule}"))
    sys.exit(history.exit_code)
