"""Puts labels on issues, creating those that a repository lacks."""

import logging
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.forges.forge import Forge, ForgeError, Unavailable
from bot.models import IssueRef
from bot.settings.labels import colour_of

log = logging.getLogger(__name__)

_FRESH_SECONDS = 600


@dataclass
class _Known:
    """A repository's labels, by their names in lower case."""

    names: dict[str, str] = field(default_factory=dict)
    expires: float = 0.0
    lock: threading.Lock = field(default_factory=threading.Lock)


class Labeller:
    def __init__(self) -> None:
        self._repositories: dict[tuple[str, str], _Known] = {}

    def add(self, forge: Forge, ref: IssueRef, wanted: Sequence[str], create: bool) -> list[str]:
        """Return the labels that were added. None takes the place of one that is there."""
        displacing = forge.displacing(ref, wanted)
        missing = [name for name in wanted if name not in displacing]
        known = self._repositories.setdefault((ref.forge, ref.repo.lower()), _Known())
        added: list[str] = []
        # A second time if a label was deleted since we looked: Gitee and Gitea do not take it.
        for last_try in (False, True):
            with known.lock:
                from_cache = time.monotonic() < known.expires
                if missing and not from_cache:
                    known.names = {name.casefold(): name for name in forge.labels(ref.repo)}
                    known.expires = time.monotonic() + _FRESH_SECONDS
                unknown = [name for name in missing if name.casefold() not in known.names]
                if unknown and forge.hides_labels(ref.repo):
                    added += self._add_unlisted(forge, ref, unknown, known)
                for name in unknown:
                    if create and name.casefold() not in known.names:
                        self._create(forge, ref.repo, name, known)
                names = [known.names[n.casefold()] for n in missing if n.casefold() in known.names]
            names = [name for name in names if name not in added]
            try:
                added += _added(forge, ref, names)
            except ForgeError as error:
                if error.status != 404 or last_try or not from_cache:
                    raise
            missing = [name for name in names if name not in added]
            # One of ours may have taken another's place.
            displaced = forge.displacing(ref, missing)
            if not (missing := [name for name in missing if name not in displaced]):
                return added
            known.expires = 0
        log.warning("%s did not take the labels %s", ref.repo, missing)
        return added

    @staticmethod
    def _add_unlisted(forge: Forge, ref: IssueRef, names: list[str], known: _Known) -> list[str]:
        """An organisation's label can be added by its exact name, even if we may not list it."""
        added: list[str] = []
        for spell in (str, str.title, str.capitalize):
            untried = [spell(name) for name in names if name.casefold() not in known.names]
            added += _added(forge, ref, untried)
            known.names |= {name.casefold(): name for name in added}
        return added

    @staticmethod
    def _create(forge: Forge, repo: str, name: str, known: _Known) -> None:
        try:
            forge.create_label(repo, name, colour_of(name))
            known.names[name.casefold()] = name
        except Unavailable:
            known.expires = 0
            raise
        except ForgeError as error:
            # Somebody else may have made it. If not, the other labels should still arrive.
            known.names = {label.casefold(): label for label in forge.labels(repo)}
            if name.casefold() not in known.names:
                log.warning("cannot create the label %r in %s: %s", name, repo, error)


def settable_labels(forge: Forge, repo: str) -> list[str]:
    """Those that are sure to arrive. A workflow's token that may comment may label too."""
    may_label = forge.login() == forge.assumed_login or forge.may_label(repo) is not False
    return forge.labels(repo) if may_label else []


def _added(forge: Forge, ref: IssueRef, names: Sequence[str]) -> list[str]:
    """A forge may drop a label and answer as if all were well."""
    there = {name.casefold() for name in forge.add_labels(ref, names)} if names else set()
    return [name for name in names if name.casefold() in there]
