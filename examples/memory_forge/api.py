"""The REST APIs of GitHub, Gitee and Gitea, with each one's oddities."""

import base64
import json
import re
import zlib
from collections.abc import Callable
from datetime import datetime

from werkzeug import Request, Response
from werkzeug.exceptions import HTTPException, abort
from werkzeug.routing import Map, Rule

from examples.memory_forge.state import BOT, ForgeState, Json, StoredIssue, label_json, user_json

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


class ForgeApi(ForgeState):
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
        return abort(403) if self.login.endswith("[bot]") else _reply(user_json(self.login))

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
        named = (name for name in issue.labels if str(label_json(name)[key]) == label)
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
            user_json(login) | {"permissions": {"push": True}} for login in sorted(self.maintainers)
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
        return self._page(request, [label_json(name) for name in self.labels.get(repo, [])])

    def _create_label(self, request: Request, repo: str) -> Response:
        label = request.form.to_dict() or request.get_json()
        known = self.labels.setdefault(repo, [])
        if label["name"].lower() in map(str.lower, known) or len(label["color"]) != 6:
            abort(422)
        known.append(label["name"])
        return _reply(label, 201)


def _entry(files: dict[str, str], path: str) -> Json:
    within = sorted(item for item in files.items() if f"{item[0]}/".startswith(f"{path}/"))
    return {
        "path": path,
        "type": "file" if path in files else "dir",
        "sha": f"{zlib.crc32(repr(within).encode()):x}",
        "size": len(files.get(path, "").encode()),
    }


def _reply(data: object, status: int = 200) -> Response:
    return Response(json.dumps(data), status, mimetype="application/json")
