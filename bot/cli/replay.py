import json
import sys
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import click

from bot.cli.options import checkout_option, config_option, load_triages, profile_option
from bot.cli.terminal import printable, tell
from bot.workbench.inputs import BadInput, Entry, read_entries
from bot.workbench.replay import Replayed
from bot.workbench.replay import replay as replay_entries


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, allow_dash=True))
@profile_option
@config_option
@checkout_option
@click.option(
    "--attach",
    "files",
    multiple=True,
    type=click.Path(path_type=Path, exists=True, dir_okay=False),
    help="A log or a picture to read as attached to the one issue. Repeat it for more.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def replay(
    paths: tuple[Path, ...],
    profile: str | None,
    folder: Path | None,
    checkout: Path | None,
    files: tuple[Path, ...],
    as_json: bool,
) -> None:
    """Show what the bot would say, with no token and no network.

    Each of PATHS is a recorded delivery, JSON Lines (plain or gzipped), a JSON array of issues,
    a .md or .txt file whose first line is the title, a folder of these, or - for standard input.
    """
    if not paths and sys.stdin.isatty():
        raise click.UsageError("name a file or a folder, or pipe an issue in")
    triages = load_triages(folder, profile, checkout)
    entries: Iterable[Entry] = read_entries(paths or [Path("-")], tell)
    if files and len(entries := list(islice(entries, 2))) > 1:
        raise click.UsageError("--attach goes with one issue")
    failed = False
    for result in replay_entries(entries, triages, profile, files):
        if isinstance(result, BadInput):
            failed = True
            tell(result.problem)
        elif as_json:
            click.echo(printable(json.dumps(result.as_json(), ensure_ascii=False)))
        else:
            _show(result)
    sys.exit(1 if failed else 0)


def _show(result: Replayed) -> None:
    plan = result.plan
    number = f" (#{result.number})" if result.number else ""
    click.secho(printable(f"== {result.origin}{number}"), bold=True)
    lines = [f"reason: {plan.reason}", f"labels: {', '.join(plan.labels) or 'none'}"]
    if plan.fields:
        lines.append(f"fields: {', '.join(f'{name}={v}' for name, v in plan.fields.items())}")
    if plan.error:
        lines.append(f"error: {plan.error}")
    lines.append(f"comment:\n\n{plan.comment}" if plan.comment else "comment: none")
    click.echo(printable("\n".join(lines)) + "\n")
