import time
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
from bot.triage import Triage
from bot.workbench.export import patient_history

if TYPE_CHECKING:
    from bot.storage.identities import Identities, Known
    from bot.storage.indexer import Indexer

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
    """Fill the server's index of earlier issues. The server may be running.

    Name repositories, such as github:owner/name, or exports. With neither, it reads every served
    repository from its forge.
    """
    from bot.storage.database import explaining_failure, migrate, open_database
    from bot.storage.identities import Identities
    from bot.storage.indexer import Indexer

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

    def triage_of(known: "Known") -> Triage:
        return triages[profile or (known.policy(served) or served.default).profile]

    engine, history = open_database(environment.database_url), History(files)
    migrate(engine)
    indexer, identities = Indexer(engine), Identities(engine)
    with explaining_failure(engine):
        issues = (issue for _, issue in history) if files else ()
        done = _from_exports(issues, indexer, identities, triage_of, exports_of, served)
        for name in names if sources else served.names:
            done += _from_forge(name, environment, indexer, identities, triage_of)
        for name, home in {known.name: known.home for known in done}.items():
            size = indexer.size(home)
            click.echo(printable(f"{name}: the index holds {size:,} issue{'s' * (size != 1)}."))
    engine.dispose()
    raise click.exceptions.Exit(history.exit_code)


def _from_exports(
    issues: Iterable[Issue],
    indexer: "Indexer",
    identities: "Identities",
    triage_of: Callable[["Known"], Triage],
    repository: str | None,
    served: Repositories,
) -> list["Known"]:
    batches: defaultdict[Known, list[Issue]] = defaultdict(list)
    named = cache(identities.named)
    for issue in issues:
        known = named(_repository_of(issue, repository, served))
        batches[known].append(issue)
        if len(batches[known]) == _BATCH:
            indexer.note(known.home, batches[known], triage_of(known), from_forge=False)
            batches[known].clear()
    for known, rest in batches.items():
        indexer.note(known.home, rest, triage_of(known), from_forge=False)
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
    pattern: str,
    environment: ServerEnvironment,
    indexer: "Indexer",
    identities: "Identities",
    triage_of: Callable[["Known"], Triage],
) -> list["Known"]:
    from bot.forges.connect import connect_forge
    from bot.storage.directory import Directory

    forge_name, _, repo = pattern.partition(":")
    forge, done = connect_forge(forge_name, environment), []
    directory = Directory(identities, {forge_name: forge})
    try:
        whole = repo.endswith("/*")
        for one in [found.name for found in forge.repositories(repo[:-2])] if whole else [repo]:
            done.append(known := directory.find(forge_name, one))
            started, count = time.time(), 0
            with progress() as tell:
                for issues, _ in patient_history(forge, known.repo, None, tell):
                    indexer.note(known.home, issues, triage_of(known))
                    count += len(issues)
                    tell(f"{known.name}: read {count:,} issues")
            indexer.drop_unseen(known.home, started)
    except ForgeError as error:
        advice = f"Check the name and {forge_name.upper()}_TOKEN."
        raise click.ClickException(printable(f"{pattern}: {error}. {advice}")) from None
    return done
