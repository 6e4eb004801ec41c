from pathlib import Path

import click

from bot.cli.history import PATHS, History
from bot.cli.options import (
    checkout_option,
    config_option,
    in_checkout,
    profile_option,
    require_profile,
)
from bot.cli.terminal import tell
from bot.settings.environment import Environment, load_environment
from bot.triage.check import proven


@click.command()
@click.argument("paths", metavar="[HISTORY]...", nargs=-1, type=PATHS)
@profile_option
@config_option
@checkout_option
@click.option(
    "--port",
    default=8001,
    type=click.IntRange(0, 65535),
    show_default=True,
    help="0 picks a free one.",
)
def preview(
    paths: tuple[Path, ...],
    profile: str | None,
    folder: Path | None,
    checkout: Path | None,
    port: int,
) -> None:
    """Serve a page on loopback for teaching answers, trying issues and editing templates."""
    from waitress.server import create_server

    from bot.workbench.preview.app import create_preview
    from bot.workbench.preview.folder import ConfigFolder

    history = list(History(paths)) if paths else []
    if folder and not folder.exists():
        folder.mkdir(parents=True)
        tell(f"Made the config folder {folder}")
    environment = load_environment(Environment)
    folder = folder or environment.issuebot_config
    own = ConfigFolder(environment, folder, in_checkout(checkout, proven, folder))
    require_profile(own.triages.config, profile)
    app = create_preview(own, history, profile)
    try:
        server = create_server(app, host="127.0.0.1", port=port, threads=8)
    except OSError as error:
        raise click.ClickException(
            f"port {port}: {error.strerror}; choose another with --port"
        ) from None
    click.echo(
        f"Open http://127.0.0.1:{getattr(server, 'effective_port', port)}/ (Ctrl+C stops it)"
    )
    server.run()
