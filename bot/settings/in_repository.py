"""A repository's own config folder, laid over the operator's settings.

Whoever can merge a pull request writes these files, so they bear on that repository alone, and can
only tighten what the operator chose.
"""

import re
import tempfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from bot.settings.config import Config, overlaid
from bot.settings.problems import ConfigError, Problems, unknown
from bot.settings.repositories import Choices, Policy

T = TypeVar("T")

FOLDERS = tuple(f".{forge}/issuebot" for forge in ("github", "gitee", "gitea", "forgejo"))
MAX_FILES = 100
#: A forge hands out no larger file in one piece.
MAX_FILE_BYTES = 1_000_000
MAX_BYTES = 3_000_000

_PATH = re.compile(
    rf"(?:{'|'.join(map(re.escape, FOLDERS))})/(?:[^./\\\0][^/\\\0]{{0,99}}/){{0,2}}"
    r"[^./\\\0][^/\\\0]{0,99}\.(?i:ya?ml|json|md|txt)"
)


def is_own_setting(path: str) -> bool:
    return _PATH.fullmatch(path) is not None


def refuse_oversize(sizes: Mapping[str, int]) -> None:
    problems = Problems()
    for path, size in sizes.items():
        if size > MAX_FILE_BYTES:
            problems.add(f"{path}: larger than {MAX_FILE_BYTES:,} bytes")
    if len(sizes) > MAX_FILES or sum(sizes.values()) > MAX_BYTES:
        problems.add(f"{_folder_of(sizes)}: over {MAX_FILES} files or {MAX_BYTES:,} bytes")
    problems.raise_any()


def with_own_settings(
    base: Config,
    files: Mapping[str, bytes],
    build: Callable[[Config], T],
    *,
    name: str | None = None,
    trust_templates: bool = True,
) -> T:
    """`files` are by their path in the repository `name`. Raises ConfigError."""
    if not files:
        return build(base)
    refuse_oversize({path: len(content) for path, content in files.items()})
    folder, warnings = _folder_of(files), []
    with tempfile.TemporaryDirectory() as scratch:
        for path, content in files.items():
            if not path.startswith(f"{folder}/"):
                warnings.append(f"{path}: not read, since {folder} is")
            elif path.lower().startswith(f"{folder}/templates/") and not trust_templates:
                warnings.append(f"{path}: not used, until the operator sets `own_templates: true`")
            else:
                Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, path).write_bytes(content)

        def in_place(text: str) -> str:
            return text.replace(str(Path(scratch, folder)), folder)

        try:
            config = _narrowed(base, overlaid(base, Path(scratch, folder)), name)
            return build(replace(config, warnings=(*map(in_place, config.warnings), *warnings)))
        except ConfigError as error:
            raise ConfigError(*map(in_place, error.problems)) from None


def _folder_of(paths: Mapping[str, object]) -> str:
    return next(one for one in FOLDERS if any(path.startswith(f"{one}/") for path in paths))


def _narrowed(base: Config, config: Config, name: str | None) -> Config:
    problems, choices = Problems(), list[Choices]()
    policy = base.repositories.policy_or_default(name) if name else base.repositories.default
    for file, main in config.main_files[len(base.main_files) :]:
        # A mirror on another forge has the same files, so another's entry is passed over.
        entries = [entry for entry in main.repositories if name in (None, entry.name)]
        for one in (main, *entries):
            problems.add(*(f"{file.path}: {why}" for why in _faults(one, policy, config)))
            choices.append(one)
    problems.raise_any()
    return replace(config, repositories=base.repositories.narrowed(choices))


def _faults(choices: Choices, allowed: Policy, config: Config) -> Iterator[str]:
    if choices.profile and choices.profile not in config.profiles:
        yield f"profile: {unknown('profile', choices.profile, config.profiles)}"
    for other in set(choices.similar_from or ()) - set(allowed.similar_from):
        yield f"similar_from: only the operator can let a repository read {other}"
