import sys
from pathlib import Path

import click

from bot.cli.options import config_option
from bot.cli.terminal import printable


@click.command()
@click.argument("issue_url", required=False)
@config_option
def run(issue_url: str | None, folder: Path | None) -> None:
    """Take one look and exit, with no server.

    It handles the issue at ISSUE_URL, or else the one in GITHUB_EVENT_PATH. With neither, it
    handles every issue that has changed.
    """
    from bot.oneshot.main import run as run_once

    # On one line, nothing in it can pass for a command to a workflow's runner.
    succeeded = run_once(issue_url, folder, lambda line: click.echo(printable(_inert(line))))
    sys.exit(0 if succeeded else 1)


def _inert(line: str) -> str:
    return " ".join(line.splitlines()).replace("##[", "## [")
