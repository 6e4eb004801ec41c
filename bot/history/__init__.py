"""What a repository's earlier issues say about a new one. Pure: the index is handed in."""

from collections.abc import Sequence
from typing import Protocol

from bot.history.index import Indexed
from bot.history.links import Seeker
from bot.models import Issue, Similar


class History(Protocol):
    """One repository's past. It is a cache of the forge, so losing it loses only links."""

    def similar(self, seeker: Seeker) -> Sequence[Similar]:
        """The nearest earlier issues, best first, with those to link marked as shown."""

    def keep(self, issue: Issue, indexed: Indexed) -> None: ...

    def drop(self, issue: Issue) -> None: ...


class NoHistory:
    def similar(self, seeker: Seeker) -> Sequence[Similar]:
        return ()

    def keep(self, issue: Issue, indexed: Indexed) -> None:
        pass

    def drop(self, issue: Issue) -> None:
        pass
