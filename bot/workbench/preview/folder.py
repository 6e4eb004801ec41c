"""The config folder as the preview follows and changes it.

A change is proved on a copy before it is written, so no save can break a running bot.
"""

import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ruamel.yaml.error import YAMLError

from bot.settings.config import Config, load_config
from bot.settings.environment import Environment
from bot.settings.problems import ConfigError
from bot.settings.watching import Watched
from bot.triage import Triages

_PROVED = ("issuebot.*", "rules/**/*", "profiles/*", "learned/*", "templates/**/*")
_SUFFIXES = (".yaml", ".yml", ".md", ".txt", ".json")


class ConfigFolder:
    def __init__(
        self, environment: Environment, path: Path | None, build: Callable[[Config], Triages]
    ) -> None:
        self._live = Watched(environment, path, build)
        self._environment, self._build = environment, build
        self.path = self._live.folder
        #: What is wrong with the files now. Meanwhile `triages` are the last that worked.
        self.problem = ""
        #: Counts the changes that were taken up.
        self.revision = 0

    @property
    def triages(self) -> Triages:
        return self._live.current()

    def refresh(self) -> None:
        try:
            if self._live.refresh(settled=True):
                self.problem = ""
                self.revision += 1
        except ConfigError as error:
            self.problem = str(error)

    def file(self, name: str) -> Path:
        if self.path is None:
            raise ConfigError("there is no folder to save to: start the preview with --config DIR")
        return self.path / name

    def require_sound(self) -> None:
        if self.problem:
            raise ConfigError(f"mend this first: {self.problem}")

    def holds(self, path: Path) -> bool:
        return self.path is not None and path.is_relative_to(self.path)

    def read(self, path: Path) -> str:
        """Empty for a file that is not there yet."""
        with blaming(path):
            return path.read_text(encoding="utf-8-sig") if path.exists() else ""

    def write(
        self, texts: Mapping[Path, str], demand: Callable[[Config], str | None] = lambda _: None
    ) -> None:
        """`demand` says what is amiss with the configuration that would result, if anything."""
        if objection := demand(self._proved(texts).config):
            raise ConfigError(objection)
        for path, text in texts.items():
            replace_file(path, text)
        self.refresh()

    def _proved(self, texts: Mapping[Path, str]) -> Triages:
        own = self.file("")
        with tempfile.TemporaryDirectory() as scratch:
            for path in {*(path for pattern in _PROVED for path in own.glob(pattern)), *texts}:
                copy = scratch / path.relative_to(own)
                if path in texts:
                    replace_file(copy, texts[path])
                # The database may be in this folder too.
                elif path.is_file() and path.suffix.lower() in _SUFFIXES:
                    with blaming(path):
                        copy.parent.mkdir(parents=True, exist_ok=True)
                        shutil.copyfile(path, copy)
            try:
                return self._build(load_config(self._environment, Path(scratch)))
            except ConfigError as error:
                raise ConfigError(str(error).replace(scratch, str(own))) from None


def replace_file(path: Path, text: str) -> None:
    """In one step, since a running server may be watching. A link and line ends are kept."""
    with blaming(path):
        path = path.resolve()
        unfinished = path.with_name(f".{path.name}")
        is_windows = path.exists() and b"\r\n" in path.read_bytes()
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_text(text, encoding="utf-8", newline="\r\n" if is_windows else "\n")
        if path.exists():
            shutil.copymode(path, unfinished)
        unfinished.replace(path)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns what goes wrong with the file into a ConfigError."""
    try:
        yield
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from None
    except YAMLError as error:
        raise ConfigError(f"{path}: {' '.join(str(error).split())}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path}: not UTF-8 text; save it as UTF-8") from None
