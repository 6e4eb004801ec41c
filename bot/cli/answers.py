import json
import sys
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click

from bot.cli.history import PATHS, History
from bot.cli.options import checkout_option, config_option, load_triages, profile_option
from bot.cli.terminal import printable
from bot.history.answers import Answer, answers_in_history
from bot.history.book import newest_of, rule_of
from bot.settings.environment import ServerEnvironment, load_environment
from bot.triage import Triage


@click.command()
@click.argument("paths", metavar="[HISTORY]...", nargs=-1, type=PATHS)
@profile_option
@config_option
@checkout_option
@click.option("--as-rules", is_flag=True, help="Print them as a rule file.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def answers(
    paths: tuple[Path, ...],
    profile: str | None,
    folder: Path | None,
    checkout: Path | None,
    as_rules: bool,
    as_json: bool,
) -> None:
    """List the answers that `/bot remember` has kept: in the server's database, or in a history."""
    triages, history = load_triages(folder, profile, checkout), History(paths)
    served = triages.config.repositories
    found = [
        (issue.repo, answer)
        for _, issue in (history if paths else ())
        for answer in answers_in_history(issue, triages[profile or served.profile_of(issue.repo)])
    ]
    current = list(_newest(found if paths else _stored()))
    if as_rules:
        click.echo(
            printable(_rule_file(current, triages[profile or served.default.profile])), nl=False
        )
    elif not (current or as_json):
        click.echo(
            "Nothing is remembered. A maintainer adds the line `/bot remember` to an answer."
        )
    for repository, answer in () if as_rules else current:
        record = _record(repository, answer)
        if as_json:
            click.echo(printable(json.dumps(record, ensure_ascii=False)))
            continue
        click.secho(printable("== {rule} {repository} {date} {url}".format(**record)), bold=True)
        click.echo(printable(f"matches: {answer.match}\n\n{answer.text}\n"))
    sys.exit(history.exit_code)


def _stored() -> list[tuple[str, Answer]]:
    from bot.storage.answers import StoredAnswers
    from bot.storage.database import existing_database

    with existing_database(load_environment(ServerEnvironment).database_url) as engine:
        return StoredAnswers(engine).all()


def _newest(found: Sequence[tuple[str, Answer]]) -> Iterator[tuple[str, Answer]]:
    for repository in dict.fromkeys(name for name, _ in found):
        own = (answer for name, answer in found if name == repository)
        yield from ((repository, answer) for answer in newest_of(own))


def _record(repository: str, answer: Answer) -> dict[str, Any]:
    date = f"{datetime.fromtimestamp(answer.given_at, UTC):%Y-%m-%d}" if answer.given_at else ""
    return {
        "rule": answer.rule_id,
        "repository": repository,
        "date": date,
        "url": answer.url,
        "match": answer.match,
        "text": answer.text,
    }


def _rule_file(found: Sequence[tuple[str, Answer]], triage: Triage) -> str:
    import yaml

    rules: dict[str, dict[str, Any]] = {}
    for _, answer in found:
        rule = rule_of(answer, triage).model_dump(mode="json", exclude_defaults=True)
        name = rule["id"] if rule["id"] not in rules else f"{rule['id']}-{len(rules)}"
        rules[name] = rule | {"id": name}
    return yaml.safe_dump([*rules.values()], allow_unicode=True, sort_keys=False, width=100)
