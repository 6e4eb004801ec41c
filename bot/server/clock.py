"""Notices when the time of day is set back, after which stored times lie in the future."""

import time

from bot.conversation.waiting import SKEW_SECONDS


class Jumps:
    def __init__(self) -> None:
        self._offset = self._read()

    def set_back(self) -> bool:
        """Whether it has been, since `accept` was last called."""
        self._offset = max(self._offset, offset := self._read())
        return self._offset - offset > SKEW_SECONDS

    def accept(self) -> None:
        self._offset = self._read()

    @staticmethod
    def _read() -> float:
        return time.time() - time.monotonic()
