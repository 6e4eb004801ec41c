"""What `issuebot learn` writes: a file in `learned/` for each repository."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from pydantic import Field, ValidationError

from bot.models import Kind
from bot.settings.labels import Label
from bot.settings.problems import ConfigError, Problems
from bot.settings.weights import Weight, Weights
from bot.settings.yaml_file import MAX_BYTES, Model

FOLDER = "learned"


class LearnedLabel(Model):
    #: The kind of issue that it names, if any.
    kind: Kind | None = None
    #: On the issues that were held out: how often it was right, and how often set.
    precision: float = Field(ge=0, le=1)
    tried: int
    #: The least score at which it is set.
    threshold: Weight
    weights: Weights


class Learned(Model):
    version: Literal[1] = 1
    #: As `owner/name`; empty if the history named none.
    repository: str
    #: The project's usual label for each kind. Empty unless a label of a kind was learned.
    kinds: dict[Kind, Label] = {}
    labels: dict[Label, LearnedLabel]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*self.kinds.values(), *self.labels]))


def learned_for(repo: str, learned: Mapping[str, Learned]) -> Learned | None:
    """What names no repository suits any, and an issue that names none takes the only one."""
    if not repo and len(learned) == 1:
        return next(iter(learned.values()))
    return learned.get(repo.lower()) or learned.get("")


def load_learned(folder: Path, problems: Problems) -> dict[str, Learned]:
    """By repository, in lower case."""
    found: dict[str, Learned] = {}
    for path in sorted((folder / FOLDER).glob("[!.]*.json")):
        with problems.collect():
            learned = _read(path)
            if found.setdefault(learned.repository.lower(), learned) is not learned:
                raise ConfigError(f"{path}: another file is for the same repository; delete one")
    return found


def path_of(folder: Path, repository: str) -> Path:
    name = quote(repository.lower()).replace("/", "--").lstrip(".")
    return folder / FOLDER / f"{name or 'default'}.json"


def save_learned(folder: Path, learned: Learned) -> Path:
    path = path_of(folder, learned.repository)
    path.parent.mkdir(parents=True, exist_ok=True)
    # In one step, since a running server may be watching the folder.
    unfinished = path.with_name(f".{path.name}")
    unfinished.write_bytes(f"{learned.model_dump_json(indent=0, exclude_none=True)}\n".encode())
    return unfinished.replace(path)


def _read(path: Path) -> Learned:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ConfigError(f"{path}: larger than {MAX_BYTES:,} bytes")
        return Learned.model_validate_json(path.read_text("utf-8-sig", "replace"))
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from None
    except ValidationError as error:
        fault = error.errors()[0]
        what = ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"]]))
        raise ConfigError(f"{path}: {what}; delete it, and run `issuebot learn` again") from None
