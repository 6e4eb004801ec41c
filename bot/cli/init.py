from pathlib import Path

import click

from bot.cli.options import load_issue_templates, require_profile
from bot.cli.terminal import printable
from bot.settings.config import load_config
from bot.settings.environment import Environment
from bot.workbench.init import draft


@click.command()
@click.argument("checkout", type=click.Path(path_type=Path, exists=True, file_okay=False))
@click.option(
    "--config",
    "folder",
    required=True,
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help="The folder to write issuebot.yaml in.",
)
@click.option(
    "--profile", metavar="NAME", help="The built-in profile to extend, instead of a guess."
)
def init(checkout: Path, folder: Path, profile: str | None) -> None:
    """Write an issuebot.yaml that fits the issue templates in a repository's CHECKOUT."""
    for existing in folder.glob("issuebot.y*ml"):
        raise click.ClickException(f"{existing} exists, and is left as it is")
    config = load_config(Environment())
    require_profile(config, profile)
    text = draft(checkout, load_issue_templates(checkout), config, profile)
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "issuebot.yaml").open("x", encoding="utf-8") as file:
        file.write(text)
    click.echo(printable(f"Wrote {file.name}:\n\n{text}"))
