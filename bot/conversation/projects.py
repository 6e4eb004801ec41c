"""Each live repository's policy and triage: its own files, over the operator's settings."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from bot.conversation.repository_files import RepositoryFiles, fetch_files
from bot.forges.forge import BadCredentials, Forge, ForgeError, Unavailable
from bot.settings.in_repository import only_the_mode, with_own_settings
from bot.settings.issue_templates import IssueTemplates, read_issue_templates
from bot.settings.problems import ConfigError
from bot.settings.repositories import Policy
from bot.triage import Triage, Triages
from bot.triage.check import proven

log = logging.getLogger(__name__)

#: Polls and pushes renew the files sooner, so that a new issue need not wait for them.
_TRUSTED_SECONDS = 600
#: Where a forge looks for templates if a repository has none.
_OWNERS_DEFAULTS = {"github": ".github", "gitee": ".gitee"}


@dataclass(frozen=True)
class Project:
    policy: Policy
    triage: Triage


class LastGood(Protocol):
    """Keeps each repository's last settings that worked, and the fault in its present ones."""

    def settings(self, home: str) -> Mapping[str, bytes]: ...

    def accept(self, home: str, settings: Mapping[str, bytes]) -> None: ...

    def reject(self, home: str, problem: str) -> None: ...


@dataclass
class _Cached:
    files: RepositoryFiles = field(default_factory=RepositoryFiles)
    expires: float = 0
    #: What `triages` was made from.
    base: Triages | None = None
    source: tuple[object, ...] = ()
    triages: Triages | None = None
    lock: threading.RLock = field(default_factory=threading.RLock)


class Projects:
    """Without `last_good`, broken settings are a ConfigError."""

    def __init__(
        self,
        operators: Callable[[], Triages],
        forges: Mapping[str, Forge],
        last_good: LastGood | None = None,
    ) -> None:
        self.operators = operators
        self._forges = forges
        self._last_good = last_good
        self._cache: dict[str, _Cached] = {}

    def of(self, name: str, served_as: str = "", home: str = "") -> Project:
        """`name` is `forge:owner/name`. One that is not served gets the defaults."""
        triages = self.triages(name, served_as, home)
        policy = triages.config.repositories.policy_or_default(served_as or name)
        return Project(policy, triages[policy.profile])

    def triages(self, name: str, served_as: str = "", home: str = "") -> Triages:
        """Raises Unavailable if the repository's files have never been fetched, and cannot be."""
        served_as, home = served_as or name.lower(), home or name.lower()
        base, cached = self.operators(), self._cached(name)
        with cached.lock:
            files = self.files(name)
            forge, _, repo = name.partition(":")
            if files.is_known and not files.templates and forge in _OWNERS_DEFAULTS:
                owners = self.files(f"{forge}:{repo.partition('/')[0]}/{_OWNERS_DEFAULTS[forge]}")
                files = replace(files, templates=owners.templates)
            source = (served_as, files)
            if cached.triages is None or cached.base is not base or cached.source != source:
                cached.triages = self._build(base, files, name.lower(), served_as, home)
                cached.base, cached.source = base, source
            return cached.triages

    def files(self, name: str) -> RepositoryFiles:
        forge, _, repo = name.partition(":")
        with (cached := self._cached(name)).lock:
            if time.monotonic() >= cached.expires:
                try:
                    cached.files = fetch_files(self._forges[forge], repo, cached.files)
                except ForgeError as error:
                    if isinstance(error, Unavailable | BadCredentials) and not cached.expires:
                        raise
                    if not cached.expires:
                        cached.files = RepositoryFiles(is_known=False)
                        log.warning("%s: cannot read its templates and settings: %s", name, error)
                cached.expires = time.monotonic() + _TRUSTED_SECONDS
            return cached.files

    def expire(self, name: str) -> bool:
        """Have the files fetched again when next needed. False if they never were."""
        cached = self._cache.get(name.lower())
        if cached and cached.expires:
            cached.expires = time.monotonic()
        return bool(cached)

    def _cached(self, name: str) -> _Cached:
        return self._cache.setdefault(name.lower(), _Cached())

    def _build(
        self, base: Triages, files: RepositoryFiles, name: str, served_as: str, home: str
    ) -> Triages:
        templates = read_issue_templates(files.templates) if files.templates else base.templates
        for problem in templates.problems:
            log.warning("%s: %s", served_as, problem)
        lay_over = partial(self._lay_over, base, templates, served_as, (name, home))
        if self._last_good is None:
            if files.refusal:
                raise ConfigError(files.refusal)
            return lay_over(files.settings)
        try:
            if files.refusal:
                raise ConfigError(files.refusal)
            if files.is_known and not files.is_blank:
                triages = lay_over(files.settings)
                self._last_good.accept(home, files.settings)
                return triages
        except ConfigError as error:
            log.error("%s: keeping its last good settings: %s", served_as, error)
            self._last_good.reject(home, str(error))
        last_good = self._last_good.settings(home)
        try:
            if last_good:
                return lay_over(last_good)
        except ConfigError as error:  # They rested on something that the operator has changed.
            log.error(
                "%s: using the operator's settings, as its last ones fail too: %s", served_as, error
            )
        return lay_over(only_the_mode(last_good, files.settings))

    @staticmethod
    def _lay_over(
        base: Triages,
        templates: IssueTemplates,
        name: str,
        other_names: Collection[str],
        settings: Mapping[str, bytes],
    ) -> Triages:
        if not settings:
            return base if templates == base.templates else Triages(base.config, templates)
        return with_own_settings(
            base.config,
            settings,
            partial(proven, templates=templates),
            name=name,
            other_names=other_names,
            trust_templates=base.config.repositories.policy_or_default(name).own_templates,
        )
