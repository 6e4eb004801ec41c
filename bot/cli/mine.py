import sys
from pathlib import Path

import click

from bot.cli.history import PATHS, History
from bot.cli.options import checkout_option, config_option, load_triages, profile_option
from bot.cli.terminal import printable
from bot.pipeline import answer
from bot.settings.environment import Environment, load_environment
from bot.settings.problems import ConfigError
from bot.text.plural import counted
from bot.workbench.backtest import name_of
from bot.workbench.mine import Miner, dismissed_in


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
    """Draft rules for the commonest errors that nothing answers. The output is a rules file."""
    from bot.workbench.drafts import draft_rules

    triages = load_triages(folder, profile, checkout)
    dismissed = dismissed_in(folder or load_environment(Environment).issuebot_config)
    history, miner = History(paths), Miner()
    for place, (origin, issue) in enumerate(history):
        triage = triages[profile or triages.config.repositories.profile_of(issue.repo)]
        try:
            miner.add(place, name_of(origin, issue), answer(issue, triage), triage)
        except ConfigError as error:
            history.refuse(f"{origin}: {error}")
    groups = miner.ranked(dismissed)
    total = sum(len(group.sightings) for group in groups)
    issues = counted(total, "issue")
    click.echo(f"# {issues} with an unknown error, in {counted(len(groups), 'group')}.")
    for rule in draft_rules(groups[:top], triages, profile):
        click.echo(printable(f"\n{rule}"))
    sys.exit(history.exit_code)
