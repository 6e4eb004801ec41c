"""The real `issuebot serve` as a child process, pointed at in-memory forges."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Self, TypeVar

import requests

from examples.deliveries import SECRET, Signed
from examples.memory_forge import TOKEN, MemoryForge

T = TypeVar("T")

_OWN_SETTINGS = ("ISSUEBOT_", "GITHUB_", "GITEE_", "GITEA_", "DATABASE_URL", "HOST", "PORT")
_WRONG_CLOCK = "import time; now = time.time; time.time = lambda: now() + {}"
_PATCH = "from unittest.mock import patch; patch({!r}, {!r}).start()"


def wait_for(condition: Callable[[], T | None], what: str, seconds: float = 60) -> T:
    deadline, pause = time.monotonic() + seconds, 0.02
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(pause)
        pause = min(pause * 1.1, 0.2)  # Asking takes processor time from what is waited for.
    return result


def settings_for(forges: Iterable[MemoryForge]) -> dict[str, str]:
    """Serve every repository of the owner `acme` on these forges."""
    settings = {"ISSUEBOT_REPOS": "", "ISSUEBOT_POLL_SECONDS": "0"}
    for forge in forges:
        name = forge.kind.upper()
        settings["ISSUEBOT_REPOS"] += f"{forge.kind}:acme/*,"
        settings[f"{name}_API_URL"] = forge.url
        settings[f"{name}_TOKEN"] = TOKEN
        settings[f"{name}_WEBHOOK_SECRET"] = SECRET
    return settings


def isolated(settings: Mapping[str, str]) -> dict[str, str]:
    """The process environment, with these settings in place of the user's real ones."""
    kept = {name: v for name, v in os.environ.items() if not name.startswith(_OWN_SETTINGS)}
    return {**kept, "no_proxy": "127.0.0.1", "PYTHONUTF8": "1", "PORT": "0", **settings}


class LocalServer:
    def __init__(
        self,
        folder: Path,
        settings: Mapping[str, str],
        name: str = "server",
        arguments: Sequence[str] = ("serve",),
        clock_ahead: float = 0,
        constants: Mapping[str, object] | None = None,
    ) -> None:
        """`constants` replaces the bot's own, by dotted name and in order, before it starts."""
        lines = [_WRONG_CLOCK.format(clock_ahead)] if clock_ahead else []
        lines += [_PATCH.format(*constant) for constant in (constants or {}).items()]
        program = (
            ["-c", "\n".join([*lines, "from bot.__main__ import main; main()"])]
            if lines
            else ["-m", "bot"]
        )
        self._log = folder / f"{name}.log"
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [sys.executable, *program, *arguments],
                cwd=folder,
                env=isolated(settings),
                stdout=log,
                stderr=log,
            )
        try:
            self.url = self.wait_for_log(r"(?:listening on|Open) (http://[\d.:]+)")[1]
        except BaseException:
            self.kill()
            raise

    @property
    def log(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def wait_for_log(self, pattern: str) -> re.Match[str]:
        def logged() -> re.Match[str] | None:
            ended = self.process.poll() is not None
            if not (match := re.search(pattern, self.log)) and ended:
                raise RuntimeError(f"the server ended:\n{self.log}")
            return match

        return wait_for(logged, f"{pattern!r} in the log")

    def send(self, delivery: Signed) -> requests.Response:
        with requests.Session() as session:
            session.trust_env = False
            url = self.url + delivery.path
            return session.post(url, delivery.body, headers=delivery.headers, timeout=30)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()
