"""Tells which repository a name stands for. A repository is its id, so a rename loses nothing."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from bot.forges.forge import BadCredentials, Forge, ForgeError, Gone, Repository, Unavailable
from bot.storage.identities import Identities, Known

T = TypeVar("T")

_TRUSTED_SECONDS = 600
#: How a forge answers for a name that its repository has left.
_MOVED = (301, 307, 404)


class Directory:
    def __init__(self, identities: Identities, forges: Mapping[str, Forge]) -> None:
        self.stored = identities
        self._forges = forges
        self._recent: dict[str, tuple[Known, float]] = {}
        self._adopted: set[str] = set()
        self._adopting = {forge: threading.Lock() for forge in forges}

    def find(self, forge: str, repo: str) -> Known:
        """Raises ForgeError."""
        self.adopt(forge)
        known, until = self._recent.get(f"{forge}:{repo}".lower(), (None, 0))
        return known if known and time.monotonic() < until else self._ask(forge, repo)

    def following(self, forge: str, repo: str, work: Callable[[Known], T]) -> T:
        """Do the work, and do it again if it failed because the name has only just changed."""
        known = self.find(forge, repo)
        try:
            return work(known)
        except ForgeError as error:
            moved = isinstance(error, Gone) or error.status in _MOVED
            if not moved or (now := self._ask(forge, repo)).name == known.name:
                raise
        return work(now)

    def adopt(self, forge: str) -> None:
        """Give an id to what is stored by name, before a newer name can claim that id."""
        with self._adopting[forge]:
            if forge not in self._adopted:
                for repo in self.stored.unidentified(forge):
                    self._ask(forge, repo)
                self._adopted.add(forge)

    def note(self, forge: str, found: Repository, asked: str = "") -> Known:
        name = f"{forge}:{asked or found.name}"
        known = self.stored.named(name)
        if found.id and (found.id, found.name) != (known.id, known.repo):
            known = self.stored.note(forge, asked or found.name, found)
            self._recent.clear()
        self._recent[name.lower()] = known, time.monotonic() + _TRUSTED_SECONDS
        return known

    def doubt(self, forge: str, repo: str, repository_id: str) -> None:
        """A delivery gave this id. It proves nothing, but is a reason to ask again."""
        known, _ = self._recent.get(name := f"{forge}:{repo}".lower(), (None, 0))
        if known and repository_id and known.id != repository_id:
            self._recent.pop(name, None)

    def _ask(self, forge: str, repo: str) -> Known:
        with _passing_over_refusal():
            return self.note(forge, self._forges[forge].repository(repo), repo)
        if (known := self.stored.named(f"{forge}:{repo}")).id:
            # Not every forge redirects an old name.
            with _passing_over_refusal():
                for other in self._forges[forge].repositories(known.repo.partition("/")[0]):
                    if other.id == known.id:
                        return self.note(forge, other, repo)
        return self.note(forge, Repository("", repo), repo)


@contextmanager
def _passing_over_refusal() -> Iterator[None]:
    """The work itself will meet the same refusal, and be listed with it."""
    try:
        yield
    except (Unavailable, BadCredentials):
        raise
    except ForgeError:
        pass
