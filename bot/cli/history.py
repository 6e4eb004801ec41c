"""What the commands that read a history of issues share."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from bot.cli.terminal import tell
from bot.models import Issue
from bot.triage import TooLarge, refuse_too_large
from bot.workbench.backtest import new_issues
from bot.workbench.inputs import BadInput, read_entries

PATHS = click.Path(path_type=Path, allow_dash=True)


class History:
    """Iterates over the issues, with their origins, and names each bad record on the way."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = paths
        self.exit_code = 0

    def __iter__(self) -> Iterator[tuple[str, Issue]]:
        empty = True
        for item in new_issues(read_entries(self._paths, tell)):
            if isinstance(item, BadInput):
                self.refuse(item.problem)
                continue
            try:
                refuse_too_large(item[1])
            except TooLarge as error:
                self.refuse(f"{item[0]}: {error}")
                continue
            empty = False
            yield item
        if empty:
            raise click.ClickException("the history holds no issues; `issuebot export` makes one")

    def refuse(self, problem: str) -> None:
        self.exit_code = 1
        tell(problem)
