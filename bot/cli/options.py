"""The options that every offline command takes."""

from collections.abc import Callable, Iterable
from pathlib import Path

import click

from bot.cli.terminal import tell
from bot.settings.config import Config, load_config
from bot.settings.environment import Environment, load_environment
from bot.settings.in_repository import FOLDERS, with_own_settings
from bot.settings.issue_templates import NO_TEMPLATES, IssueTemplates
from bot.settings.problems import ConfigError, unknown
from bot.settings.repositories import single_repository
from bot.triage import Triages
from bot.workbench.checkout import settings_in, templates_in

Build = Callable[[Config, IssueTemplates], Triages]

config_option = click.option(
    "--config",
    "folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A folder laid over the built-in templates, rules and profiles.",
)
checkout_option = click.option(
    "--checkout",
    type=click.Path(path_type=Path, exists=True, file_okay=False),
    metavar="DIR",
    help="Use this checkout's issue templates and settings, as the live bot would fetch them.",
)
profile_option = click.option(
    "--profile", metavar="NAME", help="The profile to use, instead of each repository's own."
)


def load_triages(
    folder: Path | None, profile: str | None, checkout: Path | None, build: Build = Triages
) -> Triages:
    config = load_config(load_environment(Environment), folder)
    triages = in_checkout(checkout, build, folder)(config)
    require_profile(triages.config, profile)
    _warn(triages.config.warnings)
    return triages


def in_checkout(
    checkout: Path | None, build: Build, folder: Path | None
) -> Callable[[Config], Triages]:
    """Lays the checkout's settings over a configuration, unless `folder` is those very settings."""
    templates = load_issue_templates(checkout)
    settings = {}
    if checkout and not (
        folder and folder.resolve() in [(checkout / one).resolve() for one in FOLDERS]
    ):
        settings = settings_in(checkout)
    return lambda config: with_own_settings(config, settings, lambda own: build(own, templates))


def load_issue_templates(checkout: Path | None) -> IssueTemplates:
    found = templates_in(checkout) if checkout else NO_TEMPLATES
    _warn(found.problems)
    if checkout and found == NO_TEMPLATES and not settings_in(checkout):
        _warn([f"{checkout}: no issue templates"])
    return found


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        tell(f"Warning: {warning}")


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
