from pathlib import Path

import click

from bot.cli.options import one_repository
from bot.cli.terminal import printable, progress
from bot.forges.forge import ForgeError
from bot.settings.config import BUILT_IN
from bot.settings.environment import ServerEnvironment, load_environment
from bot.settings.vocabulary import load_vocabulary
from bot.text.plural import counted
from bot.triage.reading.secrets import SecretMasker
from bot.workbench.export import export as export_issues


@click.command()
@click.argument("repository")
@click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Default: OWNER-NAME.jsonl.",
)
def export(repository: str, output: Path | None) -> None:
    """Save the issues of REPOSITORY, such as github:owner/name, as JSON Lines.

    Run it again to carry on after an interruption, or to add new issues.
    """
    from bot.forges.connect import connect_forge

    name, _, repo = one_repository(repository).partition(":")
    name = name.lower()
    output = output or Path(f"{repo.replace('/', '-')}.jsonl")
    forge = connect_forge(name, load_environment(ServerEnvironment))
    masker = SecretMasker(load_vocabulary(BUILT_IN / "config" / "reading").secrets)
    with progress() as tell:
        try:
            count = export_issues(forge, repo, output, masker, tell)
        except ForgeError as error:
            advice = f"Check the name and {name.upper()}_TOKEN; the same command carries on."
            raise click.ClickException(printable(f"{error}. {advice}")) from None
    click.echo(f"{output} holds {counted(count, 'issue')}.")
