"""What a repository's earlier issues say about a new one. Pure: the index is handed in."""

from collections.abc import Sequence
from typing import Protocol

from bot.history.answers import Answer
from bot.history.index import Indexed
from bot.history.links import Seeker
from bot.models import Issue, Similar


class History(Protocol):
    """One repository's past. It is a cache of the forge, and can be made again from there."""

    def similar(self, seeker: Seeker) -> Sequence[Similar]:
        """The nearest earlier issues, best first, with those to link marked as shown."""

    def keep(self, issue: Issue, indexed: Indexed) -> None: ...

    def drop(self, issue: Issue) -> None: ...

    def answers(self, issue: Issue, text: str) -> Sequence[Answer]:
        """Those given under other issues whose match is in this one's text."""


class LiveHistory(History, Protocol):
    """One that a look also teaches."""

    def given_under(self, issue: Issue) -> Sequence[Answer]: ...

    def remember(self, issue: Issue, answers: Sequence[Answer]) -> None:
        """These are now all that were given under the issue. One with no text was refused."""

    def others_like(self, issue: Issue, phrase: str | None) -> int:
        """How many other issues had the phrase's words, or else this one's error."""


class NoHistory:
    def similar(self, seeker: Seeker) -> Sequence[Similar]:
        return ()

    def keep(self, issue: Issue, indexed: Indexed) -> None:
        pass

    def drop(self, issue: Issue) -> None:
        pass

    def answers(self, issue: Issue, text: str) -> Sequence[Answer]:
        return ()

    def given_under(self, issue: Issue) -> Sequence[Answer]:
        return ()

    def remember(self, issue: Issue, answers: Sequence[Answer]) -> None:
        pass

    def others_like(self, issue: Issue, phrase: str | None) -> int:
        return 0
