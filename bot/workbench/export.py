"""Saves a repository's issues and their comments as JSON Lines, with secrets masked.

A file beside the export says where its next page starts, so an interrupted export carries on. A
finished one gains the issues that it lacks, and marks those that have become confidential.
"""

import json
import os
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from bot.forges.forge import Forge, Query
from bot.forges.patience import patient_history
from bot.history.links import is_confidential
from bot.models import Issue
from bot.settings.problems import ConfigError
from bot.text.plural import counted
from bot.triage.reading.secrets import SecretMasker
from bot.workbench.export_comments import CommentExporter


def export(
    forge: Forge, repo: str, path: Path, masker: SecretMasker, tell: Callable[[str], None]
) -> int:
    """Return how many issues the file holds. Raises ForgeError."""
    bookmark = path.with_name(f"{path.name}.resume")
    saved = _saved(path, repo)
    start = _read_bookmark(bookmark) if saved else None
    unlisted = set() if start else set(saved)
    people = CommentExporter(forge, repo, masker, tell)
    for issues, following in patient_history(forge, repo, start, tell):
        listed = {issue.number: issue for issue in issues}
        unlisted.difference_update(listed)
        changes = {
            number: {"private": issue.private, "labels": issue.labels}
            for number, issue in listed.items()
            if number in saved and saved[number] != is_confidential(issue)
        }
        _amend(path, changes)
        with path.open("a", encoding="utf-8", newline="\n") as file:
            file.writelines(
                _line(issue, masker, people.role_of(issue))
                for n, issue in listed.items()
                if n not in saved
            )
        saved.update({number: is_confidential(issue) for number, issue in listed.items()})
        bookmark.write_text(json.dumps(following))
        tell(counted(len(saved), "issue"))
    # To a token that may not see it, a private issue is simply gone.
    _amend(path, {number: {"private": True} for number in unlisted if not saved[number]})
    path.touch()
    bookmark.unlink(missing_ok=True)
    # Read whole each time, since that is the only way to learn of a deleted comment.
    threads = people.threads()
    _amend(path, {number: {"comments": threads.get(number, [])} for number in saved})
    return len(saved)


def _line(issue: Issue, masker: SecretMasker, role: str) -> str:
    title, body = masker.mask_each([issue.title, issue.body])
    record = {
        "repo": issue.repo,
        "number": issue.number,
        "title": title,
        "body": body,
        "labels": issue.labels,
        "author": issue.author,
        "role": role,
        "type": issue.type or None,
        "state": "closed" if issue.closed else "open",
        "created_at": issue.created_at and issue.created_at.isoformat(),
        "url": issue.url,
        "private": issue.private,
    }
    return json.dumps(record, ensure_ascii=False) + "\n"


def _amend(path: Path, changes: Mapping[str | None, Mapping[str, object]]) -> None:
    """Change keys of the saved issues, by number. The file is replaced whole or not at all."""
    if not changes:
        return
    path = path.resolve()
    draft = path.with_name(f"{path.name}.new")
    draft.touch()
    shutil.copymode(path, draft)
    with path.open("rb") as lines, draft.open("wb") as file:
        for line in lines:
            record = json.loads(line)
            if change := changes.get(str(record["number"])):
                change = _with_reporter(change, record.get("author"))
                line = f"{json.dumps({**record, **change}, ensure_ascii=False)}\n".encode()
            file.write(line)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _with_reporter(change: Mapping[str, Any], author: object) -> Mapping[str, Any]:
    for comment in change.get("comments", ()):
        if comment["role"] == "other" and author and comment["author"] == author:
            comment["role"] = "reporter"
    return change


def _saved(path: Path, repo: str) -> dict[str | None, bool]:
    """Whether each saved issue is confidential. Drops a last line that was cut short."""
    numbers: dict[str | None, bool] = {}
    if not path.exists():
        return numbers
    with path.open("r+b") as file:
        for line in file:
            try:
                record = json.loads(line)
                if record["repo"].lower() != repo.lower():
                    raise KeyError(repo)
                labels, private = tuple(record.get("labels", ())), bool(record.get("private"))
                marks = Issue("", "", labels=labels, private=private)
                numbers[str(record["number"])] = is_confidential(marks)
            except (ValueError, KeyError, TypeError, AttributeError) as error:
                cut_short = not line.endswith(b"\n") and b'{"repo": '.startswith(line[:9])
                if not (cut_short and isinstance(error, ValueError)):
                    raise ConfigError(
                        f"{path}: not an export of {repo}; choose another --output"
                    ) from None
                file.truncate(path.stat().st_size - len(line))
            else:
                if not line.endswith(b"\n"):
                    file.write(b"\n")
                    break
    return numbers


def _read_bookmark(path: Path) -> Query | None:
    try:
        start: Query | None = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None
    return start
