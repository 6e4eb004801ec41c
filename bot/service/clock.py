"""A clock can be wrong, so a stored moment that has not come yet is never believed."""

import time

#: How far two machines' clocks may differ in the ordinary way.
SKEW_SECONDS = 60


class Jumps:
    """Notices when the time of day is set back."""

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
