"""What a forge holds, and what people do on it."""

import itertools
import threading
import time
import zlib
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

TOKEN = "token-of-the-memory-forge"
BOT = "triage-helper"
MAINTAINER = "maintainer"

Json = dict[str, Any]


def _now() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC)


@dataclass
class StoredIssue:
    repo: str
    number: str
    title: str
    body: str | None
    author: str
    labels: list[str]
    state: str = "open"
    locked: bool = False
    pull_request: bool = False
    private: bool = False
    comments: list[Json] = field(default_factory=list)
    history: list[Json] = field(default_factory=list)
    assignee: str | None = None
    created_at: datetime = field(default_factory=_now)
    updated_at: datetime = field(default_factory=_now)


class ForgeState:
    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.prefix = {"github": "/api/v3", "gitee": "/api/v5", "gitea": "/api/v1"}[kind]
        self.url = f"http://127.0.0.1{self.prefix}"
        self.issues: dict[tuple[str, str], StoredIssue] = {}
        self.labels: dict[str, list[str]] = {}
        self.maintainers = {MAINTAINER, BOT}
        #: Maintainers who may label and close, but have no write access.
        self.triagers: set[str] = set()
        #: The account that the token stands for. A workflow's may not ask who it is.
        self.login = BOT
        #: The files on each repository's default branch, by path.
        self.files: dict[str, dict[str, str]] = {}
        self.hooks: list[Json] = []
        self.uploads: dict[str, bytes] = {}
        #: Change it to revoke the old one.
        self.token = TOKEN
        self._repository_ids: dict[str, int] = {}
        self._former_names: dict[str, int] = {}
        self._ids = itertools.count(1)
        self._lock = threading.RLock()

    def open(
        self,
        repo: str,
        title: str,
        body: str | None,
        author: str = "reporter",
        labels: tuple[str, ...] = (),
    ) -> StoredIssue:
        with self._lock:
            self.id_of(repo)
            serial = next(self._ids)
            number = f"I{serial:05X}" if self.kind == "gitee" else str(serial)
            issue = StoredIssue(repo, number, title, body, author, list(labels))
            self.issues[repo, number] = issue
            return issue

    def id_of(self, repo: str) -> int:
        """Creates the repository if there is none, which ends a redirect from that name."""
        with self._lock:
            self._former_names.pop(repo.lower(), None)
            return self._repository_ids.setdefault(repo.lower(), 1001 + len(self._repository_ids))

    def rename(self, old: str, new: str) -> None:
        """GitHub and Gitea redirect the old name. Gitee documents no redirect, so it gets 404."""
        with self._lock:
            number = self.id_of(old)
            self._former_names[old.lower()] = self._repository_ids.pop(old.lower())
            self._former_names.pop(new.lower(), None)
            self._repository_ids[new.lower()] = number
            self.labels[new] = self.labels.pop(old, [])
            for issue in [issue for issue in self.issues.values() if issue.repo == old]:
                issue.repo = new
                self.issues[new, issue.number] = self.issues.pop((old, issue.number))

    def comment(self, issue: StoredIssue, author: str, body: str) -> Json:
        with self._lock:
            issue.updated_at = _now()
            comment = {"id": next(self._ids), "body": body, "user": user_json(author)}
            comment["created_at"] = comment["updated_at"] = issue.updated_at.isoformat()
            issue.comments.append(comment)
            return comment

    def upload(self, name: str, data: bytes) -> str:
        """The file's address, on the forge's site."""
        serial = next(self._ids)
        path = {
            "github": f"/user-attachments/files/{serial}/{name}",
            "gitee": f"/acme/widgets/attach_files/{serial}/download/{name}",
            "gitea": f"/attachments/{serial:08x}",
        }[self.kind]
        self.uploads[path] = data
        return self.url.removesuffix(self.prefix) + path

    def edit(self, issue: StoredIssue, body: str) -> None:
        issue.body, issue.updated_at = body, _now()

    def label(self, issue: StoredIssue, name: str, login: str = MAINTAINER) -> None:
        issue.labels.append(name)
        self._note(issue, {"event": "labeled", "body": "1", "label": label_json(name)}, login)

    def unlabel(self, issue: StoredIssue, name: str, login: str = MAINTAINER) -> None:
        issue.labels.remove(name)
        self._note(issue, {"event": "unlabeled", "label": label_json(name)}, login)

    def delete(self, issue: StoredIssue, comment: Json) -> None:
        issue.comments.remove(comment)
        issue.updated_at = _now()

    def _note(self, issue: StoredIssue, event: Json, login: str) -> None:
        issue.updated_at = _now()
        # Gitea numbers an event as it does a comment.
        event |= {"id": next(self._ids)} if self.kind == "gitea" else {}
        who = "actor" if self.kind == "github" else "user"
        issue.history.append(event | {who: user_json(login), "created_at": _now().isoformat()})

    def rewrite(self, comment: Json, body: str) -> Json:
        comment.update(body=body, updated_at=_now().isoformat())
        return comment

    def as_json(self, issue: StoredIssue) -> Json:
        return {
            "url": f"{self.url}/repos/{issue.repo}/issues/{issue.number}",
            "number": issue.number if self.kind == "gitee" else int(issue.number),
            "title": issue.title,
            "body": issue.body,
            "user": user_json(issue.author),
            "labels": [label_json(name) for name in issue.labels],
            "state": issue.state,
            "security_hole": issue.private,
            "pull_request": {} if issue.pull_request else None,
            "is_locked" if self.kind == "gitea" else "locked": issue.locked,
            "assignee": issue.assignee and user_json(issue.assignee),
            "updated_at": issue.updated_at.isoformat(),
            "comments": len(issue.comments),
            "created_at": issue.created_at.isoformat(),
        }


def user_json(login: str) -> Json:
    return {"login": login, "type": "Bot" if login.endswith("[bot]") else "User"}


def label_json(name: str) -> Json:
    return {"id": zlib.crc32(name.encode()), "name": name}
