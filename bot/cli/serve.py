from pathlib import Path

import click

from bot.cli.options import config_option


@click.command()
@config_option
@click.option(
    "--record",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help="Save each verified delivery there, without secrets, for `replay`.",
)
def serve(folder: Path | None, record: Path | None) -> None:
    """Receive webhooks and answer new issues. Settings come from the environment and .env."""
    from bot.server.main import run

    run(folder, record)
