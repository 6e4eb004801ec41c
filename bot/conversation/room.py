"""Bounds the text that is worked on at once, since reading it takes many times its size."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from bot.conversation.waiting import Later
from bot.models import Issue

#: Shorter issues, which are nearly all, never wait.
LONG_CHARACTERS = 100_000
#: Each holds its text meanwhile. Any more put it down, and leave their workers to other issues.
MOST_WAITING = 12
_RETRY_SECONDS = 20


class Room:
    """Takes one long issue at a time."""

    def __init__(self) -> None:
        self._seats = threading.Semaphore(MOST_WAITING)
        self._turn = threading.Lock()

    @contextmanager
    def visit(self) -> Iterator[Callable[[Issue], Issue]]:
        """Gives a function that returns an issue once there is room for it, or raises Later."""
        with ExitStack() as held:

            def admit(issue: Issue) -> Issue:
                texts = (issue.body, *issue.replies, *(file.text for file in issue.attachments))
                if sum(map(len, texts)) > LONG_CHARACTERS:
                    if not self._seats.acquire(blocking=False):
                        raise Later("other long logs are being read", _RETRY_SECONDS)
                    held.callback(self._seats.release)
                    held.enter_context(self._turn)
                return issue

            yield admit
