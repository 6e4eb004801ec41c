"""Fetches a repository's issue templates and its own settings from its default branch."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from bot.forges.forge import Entry, Forge, Unavailable
from bot.settings import in_repository
from bot.settings.issue_templates import (
    MAX_TEMPLATE_BYTES,
    MAX_TEMPLATES,
    TEMPLATE_FOLDERS,
    is_issue_template,
)
from bot.settings.problems import ConfigError

_WORTH_LISTING = re.compile(
    rf"(?:{'|'.join(map(re.escape, TEMPLATE_FOLDERS))})"
    r"(?:/issue_template|/issuebot(?:/[^/]+){0,2})?|issue_template",
    re.IGNORECASE,
)
_MOST_FOLDERS = 40


@dataclass(frozen=True)
class RepositoryFiles:
    """Each by its path."""

    templates: Mapping[str, bytes] = field(default_factory=dict)
    settings: Mapping[str, bytes] = field(default_factory=dict)
    #: Why the settings were not fetched.
    refusal: str = ""
    #: False if the forge would not show them.
    is_known: bool = True
    #: The forge listed no file at all, as it does for an empty repository and for a hidden one.
    is_blank: bool = False
    entries: Mapping[str, Entry] = field(default_factory=dict, compare=False)


def fetch_files(forge: Forge, repo: str, before: RepositoryFiles) -> RepositoryFiles:
    """Where nothing has changed, that takes one call. Raises ForgeError."""
    top = forge.folder(repo, "")
    # One stray 404 must not pass for a repository with no settings.
    if not (top or before.is_blank):
        top = forge.folder(repo, "")
    if not top:
        if before.entries:
            raise Unavailable(f"{repo}: the forge no longer lists its files")
        return RepositoryFiles(is_blank=True)
    entries = {entry.path: entry for entry in _walk(forge, repo, top, before.entries)}
    known = {**before.templates, **before.settings}

    def content(entry: Entry) -> bytes:
        is_same = entry.sha and before.entries.get(entry.path) == entry and entry.path in known
        return known[entry.path] if is_same else forge.file(repo, entry.path)

    files = [entry for _, entry in sorted(entries.items()) if not entry.is_folder]
    # One too many, or one too long, is enough for the reader to name the limit.
    templates = {
        entry.path: content(entry)
        if entry.size <= MAX_TEMPLATE_BYTES
        else bytes(MAX_TEMPLATE_BYTES + 1)
        for entry in [entry for entry in files if is_issue_template(entry.path)][
            : MAX_TEMPLATES + 1
        ]
    }
    own = [entry for entry in files if in_repository.is_own_setting(entry.path)]
    settings: dict[str, bytes] = {}
    try:
        if sum(entry.is_folder for entry in entries.values()) > _MOST_FOLDERS:
            raise ConfigError(f"the repository's settings have over {_MOST_FOLDERS} folders")
        in_repository.refuse_oversize({entry.path: entry.size for entry in own})
        for entry in own:
            settings[entry.path] = content(entry)
            # Gitee lists no sizes.
            in_repository.refuse_oversize({path: len(data) for path, data in settings.items()})
    except ConfigError as error:
        return RepositoryFiles(templates, refusal=str(error), entries=entries)
    return RepositoryFiles(templates, settings, entries=entries)


def _walk(
    forge: Forge, repo: str, top: list[Entry], before: Mapping[str, Entry]
) -> Iterator[Entry]:
    folders = [""]
    for folder in folders:
        listed = forge.folder(repo, folder) if folder else top
        if not listed:  # Git has no empty folders.
            raise Unavailable(f"{repo}: the forge does not list {folder}")
        for entry in listed:
            path = entry.path
            if not entry.is_folder:
                if is_issue_template(path) or in_repository.is_own_setting(path):
                    yield entry
            elif _WORTH_LISTING.fullmatch(path):
                yield entry
                if entry.sha and before.get(path) == entry:
                    yield from (old for old in before.values() if old.path.startswith(f"{path}/"))
                elif len(folders) <= _MOST_FOLDERS:
                    folders.append(path)
