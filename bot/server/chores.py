"""Work that repeats in the background, each on a thread of its own."""

import logging
import threading
from collections.abc import Callable

from bot.storage.database import describe

log = logging.getLogger(__name__)

_AGAIN_SECONDS = 30


class Chores:
    def __init__(self) -> None:
        self._stopped = threading.Event()

    def every(self, seconds: float, name: str, chore: Callable[[], None]) -> None:
        def repeat() -> None:
            while not self._stopped.wait(seconds):
                _succeeds(name, chore)

        threading.Thread(target=repeat, name=name, daemon=True).start()

    def once(self, name: str, chore: Callable[[], None]) -> None:
        def persist() -> None:
            while not (_succeeds(name, chore) or self._stopped.wait(_AGAIN_SECONDS)):
                pass

        threading.Thread(target=persist, name=name, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()


def _succeeds(name: str, chore: Callable[[], None]) -> bool:
    try:
        chore()
    except Exception as error:  # The database may be away; the next round may work.
        log.warning("%s failed: %s", name, describe(error))
        return False
    return True
