import json

import click

from bot.cli.terminal import printable
from bot.settings.environment import ServerEnvironment, load_environment
from bot.text.plural import counted


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def status(as_json: bool) -> None:
    """Show the server's queue, its failures, and the rules that people overruled."""
    from bot.server.status import status_of
    from bot.storage.database import existing_database

    with existing_database(load_environment(ServerEnvironment).database_url) as engine:
        found = status_of(engine)
    if as_json:
        click.echo(json.dumps(found))
        return
    lines = ["Queue: " + ", ".join(f"{count} {state}" for state, count in found["queue"].items())]
    lines.append(f"Failures: {len(found['failures']) or 'none'}")
    lines += [f"  {f['at']}  {f['subject']}: {f['error']}" for f in found["failures"]]
    lines += [
        f"Out of date: {one['setting']} is now {one['name']}. Change the setting."
        for one in found["renamed"]
    ]
    if count := found["to_reindex"]:
        issues = counted(count, "issue")
        lines.append(f"Indexed by an earlier release: {issues}. Run `issuebot index`.")
    lines.append(f"Remembered answers: {len(found['answers']) or 'none'}")
    lines += [
        "  {rule} of {repository}: given {replies}, overruled {overruled}".format(**one)
        for one in found["answers"]
    ]
    lines.append(f"Overruled rules: {len(found['overruled']) or 'none'}")
    for rule in found["overruled"]:
        how = ", ".join(f"{way}: {count}" for way, count in rule["how"].items())
        replies = counted(rule["replies"], "reply", "replies")
        lines.append(f"  {rule['rule']}: {rule['overruled']} of {replies} ({how})")
    click.echo(printable("\n".join(lines)))


@click.command()
def retry() -> None:
    """Queue the failed jobs again. A running server picks them up."""
    from bot.server.status import retry_failed
    from bot.storage.database import existing_database

    with existing_database(load_environment(ServerEnvironment).database_url) as engine:
        click.echo(f"Queued again: {retry_failed(engine)}")
