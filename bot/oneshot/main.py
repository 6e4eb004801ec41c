"""Chooses what one run looks at, and reports how that went."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from bot.conversation.memory import Overtaken
from bot.conversation.projects import Projects
from bot.conversation.waiting import Later
from bot.forges.addresses import issue_at
from bot.forges.connect import connect_forges
from bot.forges.deliveries import Delivery, Ignored
from bot.forges.forge import BadCredentials, Forge, ForgeError, Gone, Unavailable
from bot.models import IssueRef
from bot.oneshot.brief import advice_on
from bot.oneshot.runner import Runner
from bot.oneshot.stateless import Stateless
from bot.server.logs import configure_logging
from bot.settings.config import load_config
from bot.settings.environment import ServerEnvironment, load_environment
from bot.settings.problems import ConfigError
from bot.triage.check import proven


class Taker(Protocol):
    def take(
        self, ref: IssueRef, is_asked_for: bool = False, event: Delivery | None = None
    ) -> str: ...

    def polls(self, forge: str, repo: str) -> Mapping[str, Iterator[IssueRef]]:
        """For each repository of `owner/name` or `owner/*`, the issues to take, read lazily."""


@dataclass
class Report:
    tell: Callable[[str], None]
    lines: list[str] = field(default_factory=list)
    failed: bool = False

    def add(self, line: str, failed: bool = False) -> None:
        self.lines.append(line)
        self.failed |= failed
        self.tell(line)


def run(address: str | None, folder: Path | None, tell: Callable[[str], None]) -> bool:
    """Whether all went well."""
    runner, report = Runner(os.environ), Report(tell)
    try:
        _run(address, folder, runner, report)
    except ConfigError as error:
        report.lines += error.problems
        raise
    finally:
        runner.summarise(report.lines)
    return not report.failed


def _run(address: str | None, folder: Path | None, runner: Runner, report: Report) -> None:
    environment = load_environment(ServerEnvironment, overrides=runner.settings())
    configure_logging(environment.secrets)
    event = None if address else runner.event()
    if isinstance(event, Ignored):
        return report.add(f"ignored: {event.reason}")
    ref = issue_at(address, environment) if address else event.ref if event else None
    config = load_config(environment, folder)
    if not config.repositories.names:
        own = ref.repository if ref else runner.repository
        if own is None:
            raise ConfigError("name an issue's address, or set ISSUEBOT_REPOS for a poll")
        config = load_config(
            environment.model_copy(update={"issuebot_repos": (own.lower(),)}), folder
        )
    # Whoever writes the workflow can change the repository too.
    served = config.repositories.trusting() if runner.login else config.repositories
    operators = proven(replace(config, repositories=served))

    forges = _connect(environment, runner, [ref.forge] if ref else served.names)
    if ref and served.policy(ref.forge, ref.repo) is None:
        return report.add(f"{ref}: ignored: the repository is not served")
    # Nothing rests on the event's action or sender: the run that was to do the work may be dropped.
    if event and event.issue.pull_request:
        return report.add(f"{ref}: ignored: a pull request")
    with _taker(environment, Projects(lambda: operators, forges), forges, ref) as taker:
        if ref:
            with _reporting(report, str(ref), ref.forge):
                _take(taker, ref, report, is_asked_for=bool(address), event=event)
            return None
        for name in served.names:
            _poll(taker, name, report)
    return None if report.lines else report.add("No issue has changed.")


def _connect(environment: ServerEnvironment, runner: Runner, names: list[str]) -> dict[str, Forge]:
    forges = connect_forges(environment)
    for forge in {name.partition(":")[0] for name in names} - forges.keys():
        raise ConfigError(f"{forge.upper()}_TOKEN: not set")
    if runner.forge in forges and runner.login:
        forges[runner.forge].assumed_login = environment.issuebot_login or runner.login
    return forges


@contextmanager
def _taker(
    environment: ServerEnvironment,
    projects: Projects,
    forges: Mapping[str, Forge],
    ref: IssueRef | None,
) -> Iterator[Taker]:
    """Neither kind of storage is imported unless it is used."""
    path = environment.issuebot_cache
    if "database_url" in environment.model_fields_set:
        from bot.oneshot.stored import Stored
        from bot.storage.database import explaining_failure, migrate, open_database

        migrate(engine := open_database(environment.database_url))
        with explaining_failure(engine):
            yield Stored(projects, forges, engine)
        engine.dispose()
    elif path and (path.exists() or not ref):
        from bot.oneshot.cache import Cached

        with closing(Cached(path, projects, forges, is_poll=not ref)) as cached:
            yield cached
    else:
        yield Stateless(projects, forges)


def _poll(taker: Taker, name: str, report: Report) -> None:
    """A fault in one repository costs the others nothing."""
    forge, _, repo = name.partition(":")
    with _reporting(report, name, forge):
        for one, changed in taker.polls(forge, repo).items():
            with _reporting(report, f"{forge}:{one}", forge):
                for ref in changed:
                    _take(taker, ref, report)


def _take(
    taker: Taker,
    ref: IssueRef,
    report: Report,
    is_asked_for: bool = False,
    event: Delivery | None = None,
) -> None:
    try:
        report.add(f"{ref}: {taker.take(ref, is_asked_for, event)}")
    except Gone as error:
        report.add(f"{ref}: ignored: {error}", failed=is_asked_for)
    except (Unavailable, BadCredentials):
        raise
    except ForgeError as error:  # It costs this issue alone.
        report.add(f"{ref}: failed: {error}. {advice_on(error, ref.forge)}.", failed=True)


@contextmanager
def _reporting(report: Report, subject: str, forge: str) -> Iterator[None]:
    try:
        yield
    except ConfigError as error:
        for problem in error.problems:
            report.add(f"{subject}: failed: {problem}", failed=True)
    except (ForgeError, Later, Overtaken) as error:
        report.add(f"{subject}: failed: {error}. {advice_on(error, forge)}.", failed=True)
