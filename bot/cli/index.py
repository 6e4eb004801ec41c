from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.history import History
from bot.cli.options import (
    checkout_option,
    config_option,
    load_triages,
    one_repository,
    profile_option,
)
from bot.cli.terminal import printable, progress
from bot.forges.forge import ForgeError
from bot.models import Issue
from bot.settings.environment import ServerEnvironment, load_environment
from bot.settings.repositories import FORGES, Repositories
from bot.text.plural import counted
from bot.triage import Triage

if TYPE_CHECKING:
    from bot.storage.identities import Known
    from bot.storage.looks import Looks

_BATCH = 100


@click.command()
@click.argument("sources", metavar="[REPOSITORY | EXPORT]...", nargs=-1)
@click.option("--repo", metavar="REPOSITORY", help="The repository that the exports are of.")
@profile_option
@config_option
@checkout_option
def index(
    sources: tuple[str, ...],
    repo: str | None,
    profile: str | None,
    folder: Path | None,
    checkout: Path | None,
) -> None:
    """Fill the server's index of earlier issues and remembered answers. The server may be running.

    Name repositories, such as github:owner/name, or exports. With neither, it reads every served
    repository from its forge.
    """
    from bot.conversation.projects import Projects
    from bot.forges.connect import connect_forge
    from bot.storage.database import explaining_failure, migrate, open_database
    from bot.storage.last_good import StoredSettings
    from bot.storage.looks import Looks

    environment, triages = (
        load_environment(ServerEnvironment),
        load_triages(folder, profile, checkout),
    )
    served = triages.config.repositories
    files = [Path(source) for source in sources if source.partition(":")[0].lower() not in FORGES]
    names = [one_repository(name).lower() for name in sources if Path(name) not in files]
    if absent := [str(file) for file in files if not (file.exists() or str(file) == "-")]:
        raise click.UsageError(
            printable(f"{absent[0]}: no such file; a repository is named like github:owner/name")
        )
    if repo and not files:
        raise click.UsageError("--repo goes with an export")
    if not (sources or served.names):
        raise click.UsageError("no repository is served: name one, or set ISSUEBOT_REPOS")
    exports_of = repo and one_repository(repo).lower()

    engine, history = open_database(environment.database_url), History(files)
    migrate(engine)
    wanted = names if sources else served.names
    forges = {
        name: connect_forge(name, environment) for name in {n.partition(":")[0] for n in wanted}
    }
    looks = Looks(Projects(lambda: triages, forges, StoredSettings(engine)), forges, engine)

    def triage_of(known: "Known") -> Triage:
        if known.forge in forges and not (checkout or profile):
            return looks.project(known).triage
        return triages[profile or (known.policy(served) or served.default).profile]

    with explaining_failure(engine):
        issues = (issue for _, issue in history) if files else ()
        done = _from_exports(issues, looks, triage_of, exports_of, served)
        for name in wanted:
            done += _from_forge(name, looks, triage_of)
        for name, home in {known.name: known.home for known in done}.items():
            size, answers = looks.indexer.size(home), len(looks.answers.book(home).answers)
            more = f" and {counted(answers, 'remembered answer')}" if answers else ""
            click.echo(printable(f"{name}: the index holds {counted(size, 'issue')}{more}."))
    engine.dispose()
    raise click.exceptions.Exit(history.exit_code)


def _from_exports(
    issues: Iterable[Issue],
    looks: "Looks",
    triage_of: Callable[["Known"], Triage],
    repository: str | None,
    served: Repositories,
) -> list["Known"]:
    from bot.storage.refill import refill_from_export

    batches: defaultdict[Known, list[Issue]] = defaultdict(list)
    named = cache(looks.directory.stored.named)
    for issue in issues:
        known = named(_repository_of(issue, repository, served))
        batches[known].append(issue)
        if len(batches[known]) == _BATCH:
            refill_from_export(looks, known, batches[known], triage_of(known))
            batches[known].clear()
    for known, rest in batches.items():
        refill_from_export(looks, known, rest, triage_of(known))
    return list(batches)


def _repository_of(issue: Issue, named: str | None, served: Repositories) -> str:
    """An export names no forge."""
    repo = issue.repo.lower()
    if named and repo not in ("", named.partition(":")[2]):
        raise click.ClickException(printable(f"the export has issues of {repo}, not of {named}"))
    if named:
        return named
    fitting = [f"{forge}:{repo}" for forge in FORGES if served.policy(forge, repo)]
    if len(fitting := fitting if repo else served.names) != 1:
        raise click.UsageError(
            printable(f"say whose export this is, as in --repo github:{repo or 'owner/name'}")
        )
    return one_repository(fitting[0])


def _from_forge(
    pattern: str, looks: "Looks", triage_of: Callable[["Known"], Triage]
) -> list["Known"]:
    from bot.storage.refill import refill

    forge, _, repo = pattern.partition(":")
    try:
        listed = looks.forges[forge].repositories(repo[:-2]) if repo.endswith("/*") else None
        names = [repo] if listed is None else [one.name for one in listed]
        found = [looks.directory.find(forge, name) for name in names]
        for known in found:
            with progress() as tell:
                refill(looks, known, triage_of(known), tell)
    except ForgeError as error:
        advice = f"Check the name and {forge.upper()}_TOKEN."
        raise click.ClickException(printable(f"{pattern}: {error}. {advice}")) from None
    return found
