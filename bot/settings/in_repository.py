"""A repository's own config folder, laid over the operator's settings.

Whoever can merge a pull request writes these files, so they bear on that repository alone, and can
only tighten what the operator chose.
"""

import re
import tempfile
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar, get_args

from bot.settings.config import Config, overlaid
from bot.settings.problems import ConfigError, Problems, unknown
from bot.settings.repositories import Choices, Mode, Policy, RepositoryEntry, owners_name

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
_MAIN_FILE = re.compile(r"[^/]+/issuebot/issuebot\.(?i:ya?ml)")
#: Finds a mode outside comments, even in a file that is no longer YAML.
_MODE = re.compile(rb"""(?m)^[^#\n]*?\bmode["']? *: *["']?([a-z-]+)""")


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


def only_the_mode(*versions: Mapping[str, bytes]) -> dict[str, bytes]:
    """Of settings that do not work, the strictest mode that they name, as settings that do."""
    named = {
        mode.decode()
        for files in versions
        for path, content in files.items()
        if _MAIN_FILE.fullmatch(path)
        for mode in _MODE.findall(content)
    }
    mode = next((mode for mode in reversed(get_args(Mode)) if mode in named), None)
    return {f"{FOLDERS[0]}/issuebot.yaml": f"mode: {mode}".encode()} if mode else {}


def with_own_settings(
    base: Config,
    files: Mapping[str, bytes],
    build: Callable[[Config], T],
    *,
    name: str | None = None,
    other_names: Collection[str] = (),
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
                _write(scratch, path, content)

        def in_place(text: str) -> str:
            return text.replace(str(Path(scratch, folder)), folder)

        try:
            config = _narrowed(base, overlaid(base, Path(scratch, folder)), name, other_names)
            return build(replace(config, warnings=(*map(in_place, config.warnings), *warnings)))
        except ConfigError as error:
            raise ConfigError(*map(in_place, error.problems)) from None


def _folder_of(paths: Mapping[str, object]) -> str:
    return next(one for one in FOLDERS if any(path.startswith(f"{one}/") for path in paths))


def _write(scratch: str, path: str, content: bytes) -> None:
    try:
        Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
        Path(scratch, path).write_bytes(content)
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from None


def _narrowed(base: Config, config: Config, name: str | None, others: Collection[str]) -> Config:
    problems, choices, warnings = Problems(), list[Choices](), [*config.warnings]
    policy = base.repositories.policy_or_default(name) if name else base.repositories.default
    for file, main in config.main_files[len(base.main_files) :]:
        entries, doubtful = _entries_of(name, others, main.repositories)
        for one in (main, *entries):
            if one.profile and one.profile not in config.profiles:
                why = unknown("profile", one.profile, config.profiles)
                problems.add(f"{file.path}: profile: {why}")
            warnings += [
                f"{file.path}: similar_from: {other} is not read, until the operator allows it"
                for other in one.similar_from or ()
                if other not in policy.similar_from
            ]
            choices.append(one)
        for entry in doubtful:
            if limits := _limits(entry, reduce(Policy.overlaid, choices, Policy())):
                choices.append(Choices(**limits))
                warnings.append(
                    f"{file.path}: {entry.name} may be a former name of {name}, so these of its "
                    f"settings hold until {name} has an entry: {', '.join(limits)}"
                )
    problems.raise_any()
    narrowed = base.repositories.narrowed(choices)
    return replace(config, repositories=narrowed, warnings=tuple(warnings))


def _entries_of(
    name: str | None, others: Collection[str], entries: Sequence[RepositoryEntry]
) -> tuple[list[RepositoryEntry], list[RepositoryEntry]]:
    """Those that apply, its owner's first, and those that may be for a former name of it."""
    if name is None:
        return [*entries], []
    names = {name, *others}
    owners = [entry for entry in entries if entry.name in map(owners_name, names)]
    if own := [entry for entry in entries if entry.name in names]:
        return owners + own, []
    # A mirror on another forge has the same files, so an entry for that forge is passed over.
    forge = f"{name.partition(':')[0]}:"
    return owners, [one for one in entries if one.name.startswith(forge) and one not in owners]


def _limits(entry: Choices, so_far: Policy) -> dict[str, Any]:
    """What the entry forbids beyond that."""
    tight = so_far.tightened(entry)
    keys = ("mode", "create_labels", "attachments", "similar")
    return {key: getattr(tight, key) for key in keys if getattr(tight, key) != getattr(so_far, key)}
