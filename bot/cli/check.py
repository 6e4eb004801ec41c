from pathlib import Path

import click

from bot.cli.options import checkout_option, config_option, load_triages, profile_option
from bot.settings.config import Config
from bot.settings.issue_templates import IssueTemplates
from bot.settings.problems import ConfigError
from bot.triage import Triages
from bot.triage.check import check as check_config


@click.command()
@profile_option
@config_option
@checkout_option
def check(profile: str | None, folder: Path | None, checkout: Path | None) -> None:
    """Validate the configuration, render every template and run every example."""
    triages = load_triages(folder, profile, checkout, _with_own_files_checked)
    # The bot carries on without such a template, but nobody reads a passing check's warning.
    if triages.templates.problems:
        raise ConfigError("The bot would leave out the issue templates named above.")
    examples, config = check_config(triages, built_in=True), triages.config
    click.echo(
        f"OK: {len(config.profiles)} profiles, {len(config.templates)} templates, "
        f"{len(config.rules)} rules, {examples} examples"
    )


def _with_own_files_checked(config: Config, templates: IssueTemplates) -> Triages:
    """Their faults come first, since the built-in examples take seconds."""
    check_config(triages := Triages(config, templates), built_in=False)
    return triages
