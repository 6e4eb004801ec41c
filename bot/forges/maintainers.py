"""Tells who maintains a repository in a few calls, however many people are asked about."""

import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from bot.forges.answers import tolerating

_FRESH_SECONDS = 120
#: A large organisation's list has many pages, and most threads have few people.
_ASKED_ONE_BY_ONE = 3


@dataclass
class _Known:
    expires: float
    answers: dict[str, bool] = field(default_factory=dict)
    #: Whoever is not among the answers is no maintainer, as far as our account may know.
    complete: bool = False
    tried_the_list: bool = False
    lock: threading.Lock = field(default_factory=threading.Lock)


class Maintainers:
    def __init__(
        self, list_all: Callable[[str], Iterable[str]], ask: Callable[[str, str], bool] | None
    ) -> None:
        self._list_all, self._ask = list_all, ask
        self._repositories: dict[str, _Known] = {}
        self._lock = threading.Lock()

    def include(self, repo: str, login: str) -> bool:
        known, key = self._known(repo), login.lower()
        with known.lock:
            if key not in known.answers and not known.tried_the_list:
                self._list_if_due(repo, known)
            if key not in known.answers and not known.complete and self._ask:
                refused = True
                with tolerating(403):
                    known.answers[key], refused = self._ask(repo, login), False
                known.answers.setdefault(key, False)
                known.complete = refused and known.tried_the_list
            return known.answers.get(key, False)

    def _list_if_due(self, repo: str, known: _Known) -> None:
        if self._ask is None or len(known.answers) >= _ASKED_ONE_BY_ONE:
            with tolerating(403, 404):
                known.answers |= {login.lower(): True for login in self._list_all(repo)}
                known.complete = True
            known.tried_the_list = True

    def _known(self, repo: str) -> _Known:
        with self._lock:
            now, known = time.monotonic(), self._repositories.get(repo.lower())
            if known is None or known.expires < now:
                known = self._repositories[repo.lower()] = _Known(now + _FRESH_SECONDS)
            return known
