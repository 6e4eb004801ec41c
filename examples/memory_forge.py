"""An in-memory forge behind the REST APIs of GitHub, Gitee and Gitea, with each one's oddities.

The demo, the tests and the benchmarks point the real adapters at it. It can be told to fail.
"""

import base64
import itertools
import json
import re
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from waitress import wasyncore
from waitress.server import create_server
from werkzeug import Request, Response
from werkzeug.exceptions import HTTPException, abort
from werkzeug.routing import Map, Rule

TOKEN = "token-of-the-memory-forge"
BOT = "triage-helper"
MAINTAINER = "maintainer"

Json = dict[str, Any]


def _now() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC)


@dataclass
class Fault:
    """An answer given in place of the right one."""

    call: str
    status: int = 502
    #: Whether the request takes effect all the same.
    accepted: bool = False
    times: int = 1
    headers: dict[str, str] = field(default_factory=dict)
    text: str = ""
    #: Seconds to keep the caller waiting.
    delay: float = 0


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


_ISSUE = "/repos/<owner>/<name>/issues/<number>"
_ROUTES = Map(
    Rule(path, methods=[method], endpoint=endpoint)
    for method, path, endpoint in [
        ("GET", "/user", "user"),
        ("GET", _ISSUE, "get_issue"),
        ("GET", f"{_ISSUE}/comments", "list_comments"),
        ("POST", f"{_ISSUE}/comments", "post_comment"),
        ("POST", f"{_ISSUE}/labels", "add_labels"),
        ("GET", f"{_ISSUE}/events", "history"),
        ("GET", f"{_ISSUE}/timeline", "history"),
        ("GET", f"{_ISSUE}/labels", "issue_labels"),
        ("DELETE", f"{_ISSUE}/labels/<path:label>", "remove_label"),
        ("POST", f"{_ISSUE}/assignees", "assign"),
        ("PATCH", _ISSUE, "assign"),
        ("PATCH", "/repos/<account>/issues/<gitee_number>", "assign_on_gitee"),
        ("PATCH", "/repos/<owner>/<name>/issues/comments/<int:comment_id>", "edit_comment"),
        ("GET", "/repos/<owner>/<name>/issues/comments/<int:comment_id>", "get_comment"),
        ("DELETE", "/repos/<owner>/<name>/issues/comments/<int:comment_id>", "delete_comment"),
        ("GET", "/repos/<owner>/<name>/issues/comments", "all_comments"),
        ("GET", "/repos/<owner>/<name>/contents/", "contents"),
        ("GET", "/repos/<owner>/<name>/contents/<path:path>", "contents"),
        ("GET", "/repos/<owner>/<name>/issues", "list_issues"),
        ("GET", "/repos/<owner>/<name>/collaborators/<login>/permission", "permission"),
        ("GET", "/repos/<owner>/<name>/collaborators/<login>", "collaborator"),
        ("GET", "/repos/<owner>/<name>/collaborators", "list_maintainers"),
        ("GET", "/repos/<owner>/<name>/assignees", "list_maintainers"),
        ("GET", "/repos/<owner>/<name>", "get_repository"),
        ("GET", "/repos/<owner>/<name>/hooks", "list_hooks"),
        ("POST", "/repos/<owner>/<name>/hooks", "create_hook"),
        ("GET", "/users/<account>/repos", "list_repositories"),
        ("GET", "/repos/<owner>/<name>/labels", "list_labels"),
        ("POST", "/repos/<owner>/<name>/labels", "create_label"),
    ]
)


class MemoryForge:
    def __init__(self, kind: str, latency: float = 0) -> None:
        self.kind = kind
        self.latency = latency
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
        self.calls: list[str] = []
        self.faults: list[Fault] = []
        #: Change it to revoke the old one.
        self.token = TOKEN
        self._repository_ids: dict[str, int] = {}
        self._former_names: dict[str, int] = {}
        self._ids = itertools.count(1)
        self._lock = threading.RLock()

    # What people do on the forge.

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
            comment = {"id": next(self._ids), "body": body, "user": _user(author)}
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
        self._note(issue, {"event": "labeled", "body": "1", "label": _label(name)}, login)

    def unlabel(self, issue: StoredIssue, name: str, login: str = MAINTAINER) -> None:
        issue.labels.remove(name)
        self._note(issue, {"event": "unlabeled", "label": _label(name)}, login)

    def delete(self, issue: StoredIssue, comment: Json) -> None:
        issue.comments.remove(comment)
        issue.updated_at = _now()

    def _note(self, issue: StoredIssue, event: Json, login: str) -> None:
        issue.updated_at = _now()
        # Gitea numbers an event as it does a comment.
        event |= {"id": next(self._ids)} if self.kind == "gitea" else {}
        who = "actor" if self.kind == "github" else "user"
        issue.history.append(event | {who: _user(login), "created_at": _now().isoformat()})

    def rewrite(self, comment: Json, body: str) -> Json:
        comment.update(body=body, updated_at=_now().isoformat())
        return comment

    def as_json(self, issue: StoredIssue) -> Json:
        return {
            "url": f"{self.url}/repos/{issue.repo}/issues/{issue.number}",
            "number": issue.number if self.kind == "gitee" else int(issue.number),
            "title": issue.title,
            "body": issue.body,
            "user": _user(issue.author),
            "labels": [_label(name) for name in issue.labels],
            "state": issue.state,
            "security_hole": issue.private,
            "pull_request": {} if issue.pull_request else None,
            "is_locked" if self.kind == "gitea" else "locked": issue.locked,
            "assignee": issue.assignee and _user(issue.assignee),
            "updated_at": issue.updated_at.isoformat(),
            "comments": len(issue.comments),
            "created_at": issue.created_at.isoformat(),
        }

    @property
    def writes(self) -> list[str]:
        # `doctor` learns a token's scope by editing the comment 0, which cannot exist.
        return [call for call in self.calls if not re.match("GET|PATCH .*/comments/0$", call)]

    # The API.

    @contextmanager
    def serving(self) -> Iterator["MemoryForge"]:
        """Listen on a free loopback port."""
        server: Any = create_server(
            Request.application(self.answer),
            host="127.0.0.1",
            port=0,
            threads=100,
            connection_limit=1000,
            asyncore_use_poll=True,
        )
        self.url = f"http://127.0.0.1:{server.effective_port}{self.prefix}"
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        try:
            yield self
        finally:
            server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))
            thread.join()
            server.task_dispatcher.shutdown()

    def answer(self, request: Request) -> Response:
        time.sleep(self.latency)
        path = request.path.removeprefix(self.prefix)
        call = f"{request.method} {path}"
        with self._lock:
            self.calls.append(call)
            fault = next((f for f in self.faults if f.times and re.search(f.call, call)), None)
            if fault is None:
                return self._dispatch(request, path)
            fault.times -= 1
            if fault.accepted:
                self._dispatch(request, path)
        time.sleep(fault.delay)
        return Response(fault.text, fault.status, fault.headers)

    def _dispatch(self, request: Request, path: str) -> Response:
        if path in self.uploads:
            return Response(self.uploads[path])
        try:
            if request.headers.get("Authorization", "").partition(" ")[2] != self.token:
                abort(401)
            if by_id := re.fullmatch("/repositories/([0-9]+)(.*)", path):
                path = f"/repos/{self._name_of(int(by_id[1]))}{by_id[2]}"
            named = re.fullmatch("/repos/([^/]+/[^/]+)(.*)", path)
            if named and (number := self._former_names.get(named[1].lower())):
                return self._redirect(request, number, named[2])
            endpoint, parts = _ROUTES.bind("").match(path, request.method)
            arguments = dict(parts)
            if "owner" in arguments:
                arguments["repo"] = f"{arguments.pop('owner')}/{arguments.pop('name')}"
            if "number" in arguments:
                key = (arguments.pop("repo"), arguments.pop("number"))
                arguments["issue"] = self.issues.get(key) or abort(404)
            handler: Callable[..., Response] = getattr(self, f"_{endpoint}")
            return handler(request, **arguments)
        except HTTPException as error:
            return _reply({"message": error.name}, error.code or 500)

    def _name_of(self, number: int) -> str:
        names = (name for name, its_id in self._repository_ids.items() if its_id == number)
        return next(names, None) or abort(404)

    def _redirect(self, request: Request, number: int, rest: str) -> Response:
        if self.kind == "gitee":
            abort(404)
        if request.query_string:
            rest += f"?{request.query_string.decode()}"
        if self.kind == "gitea":
            location = f"{self.prefix}/repos/{self._name_of(number)}{rest}"
            return Response("", 301, {"Location": location})
        status = 301 if request.method == "GET" else 307
        return Response("", status, {"Location": f"{self.url}/repositories/{number}{rest}"})

    def _page(self, request: Request, items: list[Json]) -> Response:
        key, most = ("limit", 50) if self.kind == "gitea" else ("per_page", 100)
        size = min(request.args.get(key, 20, int), most)
        page = request.args.get("page", 1, int)
        reply = _reply(items[(page - 1) * size : page * size])
        if self.kind == "gitee":
            reply.headers["total_page"] = str(-(-len(items) // size))
        elif len(items) > size:
            relation = "next" if page * size < len(items) else "first"
            reply.headers["Link"] = f'<{request.base_url}>; rel="{relation}"'
        return reply

    def _user(self, request: Request) -> Response:
        return abort(403) if self.login.endswith("[bot]") else _reply(_user(self.login))

    def _get_issue(self, request: Request, issue: StoredIssue) -> Response:
        return _reply(self.as_json(issue))

    def _list_comments(self, request: Request, issue: StoredIssue) -> Response:
        return (
            _reply(issue.comments) if self.kind == "gitea" else self._page(request, issue.comments)
        )

    def _post_comment(self, request: Request, issue: StoredIssue) -> Response:
        return _reply(self.comment(issue, self.login, request.get_json()["body"]), 201)

    def _add_labels(self, request: Request, issue: StoredIssue) -> Response:
        body = request.get_json()
        if self.kind == "gitee" and not isinstance(body, list):
            abort(400)
        if self.kind == "gitea" and isinstance(body, list):
            abort(422)
        known = self.labels.setdefault(issue.repo, [])
        for name in body if isinstance(body, list) else body["labels"]:
            if name not in known and self.kind == "gitee":
                abort(404)
            if name not in known and self.kind == "github":
                known.append(name)
            if name in known and name not in issue.labels:
                self.label(issue, name, self.login)
        return _reply(self.as_json(issue)["labels"], 201 if self.kind == "gitee" else 200)

    def _history(self, request: Request, issue: StoredIssue) -> Response:
        return self._page(request, issue.history)

    def _issue_labels(self, request: Request, issue: StoredIssue) -> Response:
        return _reply(self.as_json(issue)["labels"])

    def _remove_label(self, request: Request, issue: StoredIssue, label: str) -> Response:
        key = "id" if self.kind == "gitea" else "name"
        named = (name for name in issue.labels if str(_label(name)[key]) == label)
        self.unlabel(issue, next(named, None) or abort(404), self.login)
        return Response(status=204)

    def _stored_comment(self, comment_id: int) -> Json:
        found = (c for i in self.issues.values() for c in i.comments if c["id"] == comment_id)
        return next(found, None) or abort(404)

    def _get_comment(self, request: Request, repo: str, comment_id: int) -> Response:
        return _reply(self._stored_comment(comment_id))

    def _edit_comment(self, request: Request, repo: str, comment_id: int) -> Response:
        return _reply(self.rewrite(self._stored_comment(comment_id), request.get_json()["body"]))

    def _delete_comment(self, request: Request, repo: str, comment_id: int) -> Response:
        comment = self._stored_comment(comment_id)
        self.delete(next(i for i in self.issues.values() if comment in i.comments), comment)
        return Response(status=204)

    def _all_comments(self, request: Request, repo: str) -> Response:
        def with_issue(comment: Json, issue: StoredIssue) -> Json:
            if self.kind == "gitee":
                return comment | {"target": {"issue": {"number": issue.number}}}
            return comment | {"issue_url": self.as_json(issue)["url"]}

        since = datetime.fromisoformat(request.args.get("since", "2000-01-01T00:00:00Z"))
        found = [
            with_issue(comment, issue)
            for issue in self.issues.values()
            for comment in issue.comments
            if issue.repo == repo and datetime.fromisoformat(comment["updated_at"]) >= since
        ]
        return self._page(request, sorted(found, key=lambda comment: comment["updated_at"]))

    def _contents(self, request: Request, repo: str, path: str = "") -> Response:
        files = self.files.get(repo, {})
        if path in files:
            content = base64.encodebytes(files[path].encode()).decode()
            return _reply(_entry(files, path) | {"content": content})
        start = f"{path}/".lstrip("/")
        inside = {
            name.removeprefix(start).split("/")[0] for name in files if name.startswith(start)
        }
        if not inside and self.kind != "gitee":
            abort(404)
        return _reply([_entry(files, start + name) for name in sorted(inside)])

    def _assign(self, request: Request, issue: StoredIssue) -> Response:
        [issue.assignee] = request.get_json()["assignees"]
        return _reply(self.as_json(issue))

    def _assign_on_gitee(self, request: Request, account: str, gitee_number: str) -> Response:
        issue = self.issues[f"{account}/{request.get_json()['repo']}", gitee_number]
        issue.assignee = request.get_json()["assignee"]
        return _reply(self.as_json(issue))

    def _list_issues(self, request: Request, repo: str) -> Response:
        since = datetime.fromisoformat(request.args.get("since", "2000-01-01T00:00:00Z"))
        found = [i for i in self.issues.values() if i.repo == repo and i.updated_at >= since]
        newest_first = request.args.get("direction") != "asc"
        by_update = request.args.get("sort") == "updated"
        found.sort(key=lambda i: i.updated_at if by_update else i.created_at, reverse=newest_first)
        return self._page(request, [self.as_json(issue) for issue in found])

    def _permission(self, request: Request, repo: str, login: str) -> Response:
        if login in self.triagers:
            return _reply({"permission": "read", "role_name": "triage"})
        return _reply({"permission": "write" if login in self.maintainers else "read"})

    def _collaborator(self, request: Request, repo: str, login: str) -> Response:
        return Response(status=204) if login in self.maintainers else abort(404)

    def _list_maintainers(self, request: Request, repo: str) -> Response:
        users = [
            _user(login) | {"permissions": {"push": True}} for login in sorted(self.maintainers)
        ]
        return self._page(request, users)

    def _list_repositories(self, request: Request, account: str) -> Response:
        names = sorted({repo for repo, _ in self.issues if repo.startswith(f"{account}/")})
        return self._page(request, [{"id": self.id_of(name), "full_name": name} for name in names])

    def _get_repository(self, request: Request, repo: str) -> Response:
        key = "permission" if self.kind == "gitee" else "permissions"
        return _reply(
            {"id": self.id_of(repo), "full_name": repo, key: {"push": BOT in self.maintainers}}
        )

    def _list_hooks(self, request: Request, repo: str) -> Response:
        return _reply(self.hooks)

    def _create_hook(self, request: Request, repo: str) -> Response:
        self.hooks.append(request.get_json())
        return _reply(self.hooks[-1], 201)

    def _list_labels(self, request: Request, repo: str) -> Response:
        return self._page(request, [_label(name) for name in self.labels.get(repo, [])])

    def _create_label(self, request: Request, repo: str) -> Response:
        label = request.form.to_dict() or request.get_json()
        known = self.labels.setdefault(repo, [])
        if label["name"].lower() in map(str.lower, known) or len(label["color"]) != 6:
            abort(422)
        known.append(label["name"])
        return _reply(label, 201)


def _user(login: str) -> Json:
    return {"login": login, "type": "Bot" if login.endswith("[bot]") else "User"}


def _entry(files: dict[str, str], path: str) -> Json:
    within = sorted(item for item in files.items() if f"{item[0]}/".startswith(f"{path}/"))
    return {
        "path": path,
        "type": "file" if path in files else "dir",
        "sha": f"{zlib.crc32(repr(within).encode()):x}",
        "size": len(files.get(path, "").encode()),
    }


def _label(name: str) -> Json:
    return {"id": zlib.crc32(name.encode()), "name": name}


def _reply(data: object, status: int = 200) -> Response:
    return Response(json.dumps(data), status, mimetype="application/json")
