"""The options that every offline command takes."""

from pathlib import Path

import click

from bot.cli.terminal import printable
from bot.settings.config import Config, load_config
from bot.settings.environment import Environment, load_environment
from bot.settings.problems import ConfigError, unknown
from bot.settings.repositories import single_repository
from bot.triage import Triages

config_option = click.option(
    "--config",
    "folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A folder laid over the built-in templates, rules and profiles.",
)
profile_option = click.option(
    "--profile", metavar="NAME", help="The profile to use, instead of each repository's own."
)


def load_triages(folder: Path | None, profile: str | None) -> Triages:
    config = load_config(load_environment(Environment), folder)
    require_profile(config, profile)
    for warning in config.warnings:
        click.echo(printable(f"Warning: {warning}"), err=True)
    return Triages(config)


def one_repository(text: str) -> str:
    """The name as it was typed, once it is known to be like `github:owner/name`."""
    try:
        single_repository(text)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    return text


def require_profile(config: Config, profile: str | None) -> None:
    if profile is not None and profile not in config.profiles:
        raise ConfigError(f"--profile: {unknown('profile', profile, config.profiles)}")
