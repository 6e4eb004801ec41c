"""Keeps track of the forges that refuse the bot's credentials."""

import logging
import socket
from collections.abc import Mapping

from bot.forges.forge import Forge, ForgeError, Unavailable
from bot.server.failures import Failures

log = logging.getLogger(__name__)


class Credentials:
    def __init__(self, forges: Mapping[str, Forge], failures: Failures) -> None:
        self._forges = forges
        self._failures = failures
        self._doubted: set[str] = set()
        self._refused: frozenset[str] = frozenset()

    def start_afresh(self) -> None:
        self._failures.clear([_subject(name) for name in self._forges], socket.gethostname())

    def doubt(self, forge: str) -> None:
        """One refusal may be about one repository, so the forge is asked outright."""
        self._doubted.add(forge)

    def check(self) -> None:
        for name in [*self._doubted]:
            try:
                self._forges[name].verify()
            except Unavailable:
                continue
            except ForgeError as error:
                if name not in self._refused:
                    log.error("%s refuses the credentials: %s", name, error)
                self._refused |= {name}
                self._failures.record(_subject(name), socket.gethostname(), str(error))
            else:
                self._failures.clear([_subject(name)], socket.gethostname())
                self._refused -= {name}
                self._doubted.discard(name)

    def trouble(self) -> str | None:
        return f"{min(refused)} refuses the credentials" if (refused := self._refused) else None


def _subject(forge: str) -> str:
    return f"{forge} credentials"
