"""Follows a config folder, and keeps the last good settings when a change is broken."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from bot.settings.config import Config, load_config
from bot.settings.environment import Environment

T = TypeVar("T")

_WATCHED = (
    "issuebot.*",
    "learned/*",
    "profiles/*",
    "rules/*",
    "rules/*/*",
    "templates/*",
    "templates/*/*",
)


class Watched(Generic[T]):
    """`build` makes something of a configuration, or raises ConfigError."""

    def __init__(
        self, environment: Environment, folder: Path | None, build: Callable[[Config], T]
    ) -> None:
        self.folder = folder or environment.issuebot_config
        self._load: Callable[[], T] = lambda: build(load_config(environment, self.folder))
        self._loaded = self._seen = self._stamps()
        self._current = self._load()

    def current(self) -> T:
        return self._current

    def refresh(self, settled: bool = False) -> bool:
        """Whether a change was taken up. A broken one raises ConfigError, once.

        Unless known to be `settled`, a change waits for the next call: it may be half written.
        """
        stamps, before = self._stamps(), self._seen
        self._seen = stamps
        if stamps == self._loaded or not (settled or stamps == before):
            return False
        self._loaded = stamps
        self._current = self._load()
        return True

    def _stamps(self) -> dict[Path, tuple[int, ...]]:
        stamps: dict[Path, tuple[int, ...]] = {}
        for path in (p for pattern in _WATCHED if self.folder for p in self.folder.glob(pattern)):
            # The database may be in this folder too.
            if path.suffix.lower() in (".yaml", ".yml", ".md", ".txt", ".json"):
                with suppress(OSError):
                    status = path.stat()
                    stamps[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
        return stamps
