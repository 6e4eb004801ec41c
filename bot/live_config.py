"""A configuration that follows its folder, and keeps the last good one when a change is broken."""

import logging
from contextlib import suppress
from pathlib import Path

from bot.check import check
from bot.settings.config import load_config
from bot.settings.environment import Environment
from bot.triage import Triages

log = logging.getLogger(__name__)

_WATCHED = ("issuebot.*", "rules/*", "rules/*/*", "profiles/*", "templates/*", "templates/*/*")


class LiveConfig:
    def __init__(self, environment: Environment, folder: Path | None) -> None:
        self._environment = environment
        self.folder = folder or environment.issuebot_config
        self._loaded = self._seen = self._stamps()
        self._triages = self._load()

    def triages(self) -> Triages:
        return self._triages

    def refresh(self, settled: bool = False) -> bool:
        """Whether a change was taken up. A broken one raises ConfigError, once.

        Unless known to be `settled`, a change waits for the next call: it may be half written.
        """
        stamps, before = self._stamps(), self._seen
        self._seen = stamps
        if stamps == self._loaded or not (settled or stamps == before):
            return False
        self._loaded = stamps
        self._triages = self._load()
        return True

    def _load(self) -> Triages:
        config = load_config(self._environment, self.folder)
        check(triages := Triages(config), built_in=False)
        for warning in config.warnings:
            log.warning("%s", warning)
        return triages

    def _stamps(self) -> dict[Path, tuple[int, ...]]:
        stamps: dict[Path, tuple[int, ...]] = {}
        for path in (p for pattern in _WATCHED if self.folder for p in self.folder.glob(pattern)):
            # The database may be in this folder too.
            if path.suffix.lower() in (".yaml", ".yml", ".md", ".txt"):
                with suppress(OSError):
                    status = path.stat()
                    stamps[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
        return stamps
