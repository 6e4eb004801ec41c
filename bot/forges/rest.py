"""The REST calls that the forges share. Each adapter adds its transport and its oddities."""

import base64
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urljoin, urlsplit

from requests.utils import parse_header_links

from bot.forges.answers import Reply, failure, network_errors, tolerating
from bot.forges.forge import Entry, ForgeError, Gone, Query, RateLimited, Repository, Unavailable
from bot.forges.maintainers import Maintainers
from bot.forges.payloads import (
    CommentShape,
    ContentShape,
    IssueShape,
    LabelShape,
    Malformed,
    RepositoryShape,
    S,
    UserShape,
    parse_json,
    shaped,
)
from bot.forges.sites import Site, origin_of
from bot.models import Comment, Hook, Issue, IssueRef

HOOK_EVENTS = ("issues", "issue_comment")
MOST_PAGES = 10_000
_REDIRECTS = (301, 302, 307, 308)
_MOST_REDIRECTS = 3
_ISSUE_URL = re.compile(r"/repos/([^/]+/[^/]+)/issues/[^/]+$")


class RestForge(ABC):
    page_size = 100
    page_size_key = "per_page"
    #: In pages, where a forge cuts its lists short.
    longest_list: int | None = None
    issue_filter: Mapping[str, str] = {}
    hook_kind: Mapping[str, str] = {"name": "web"}
    assumed_login = ""
    _maintainers: Maintainers

    def __init__(self, api_url: str, site: Site) -> None:
        self._api_url = api_url
        self.site = site
        self.login = cache(self._login)

    @abstractmethod
    def _send(self, method: str, path: str, query: Query, body: object, about: str) -> Reply:
        """Make one request, with no retry or redirect. `about` is a path that names the owner."""

    def _login(self) -> str:
        with tolerating(*((401, 403, 404) if self.assumed_login else ())):
            return self._shaped(UserShape, self._call("GET", "/user")).login
        return self.assumed_login

    def verify(self) -> None:
        self._login()

    def limit_scope(self, repo: str) -> str:
        return ""

    def issue(self, ref: IssueRef) -> Issue:
        try:
            _, data = self._exchange("GET", issue_path(ref), {}, None, follow=False)
        except ForgeError as error:
            if error.status in (404, 410):
                fate = {404: "is deleted or hidden", 410: "was deleted"}
                raise Gone(f"the issue {fate[error.status]}", error.status) from None
            raise
        issue = self._shaped(IssueShape, data).record(ref.repo)
        # In case a forge answers under a former name with no redirect.
        home = _ISSUE_URL.search(str(data.get("url")))
        if home and home[1].lower() != ref.repo.lower():
            raise Gone("the issue was moved, or its repository renamed")
        return replace(issue, url=issue.url or f"{self.site.url}/{ref.repo}/issues/{ref.number}")

    def comments(self, ref: IssueRef) -> list[Comment]:
        found = self._pages(f"{issue_path(ref)}/comments")
        by_id = {c.id: c for c in (self._shaped(CommentShape, item).record() for item in found)}
        # Ids count up. Pages that shift repeat a row, and not every forge promises an order.
        return sorted(by_id.values(), key=lambda comment: (len(comment.id), comment.id))

    def comment(self, ref: IssueRef, comment_id: str) -> Comment | None:
        with tolerating(404):
            data = self._call("GET", _comment_path(ref, comment_id))
            return self._shaped(CommentShape, data).record()
        # A repository that is hidden from us answers 404 too.
        self.issue(ref)
        return None

    def post_comment(self, ref: IssueRef, body: str) -> Comment:
        data = self._call("POST", f"{issue_path(ref)}/comments", body={"body": body})
        return self._shaped(CommentShape, data).record()

    def edit_comment(self, ref: IssueRef, comment_id: str, body: str) -> Comment:
        path = _comment_path(ref, comment_id)
        return self._shaped(CommentShape, self._call("PATCH", path, body={"body": body})).record()

    def delete_comment(self, ref: IssueRef, comment_id: str) -> None:
        with tolerating(404):
            self._call("DELETE", _comment_path(ref, comment_id))

    def all_comments(
        self, repo: str, since: datetime | None
    ) -> Iterator[list[tuple[str, Comment]]]:
        seen: set[str] = set()
        for _ in range(MOST_PAGES):
            query = {"sort": "updated", "direction": "asc", **_since(since)}
            pages = self._paged(f"/repos/{repo}/issues/comments", query)
            for count, (items, following) in enumerate(pages, 1):
                comments = [self._shaped(CommentShape, item).record() for item in items]
                numbered = zip(map(_issue_number, items), comments, strict=True)
                yield [(number, one) for number, one in numbered if number and one.id not in seen]
                seen.update(comment.id for comment in comments)
                # Such a list ends in silence at some length, so it is begun anew from there.
                if following and count == self.longest_list and comments[-1].updated_at != since:
                    since = comments[-1].updated_at
                    break
            else:
                return

    def may_write(self, repo: str, login: str) -> bool:
        with tolerating(403, 404):
            return self._permission(repo, login) in ("owner", "admin", "write")
        return False

    def _permission(self, repo: str, login: str) -> object:
        data = self._call("GET", f"/repos/{repo}/collaborators/{segment(login)}/permission")
        return data.get("permission") if isinstance(data, dict) else None

    def folder(self, repo: str, path: str) -> list[Entry]:
        with tolerating(404, 409):  # The latter is for a repository with no commit.
            items = self._call("GET", f"/repos/{repo}/contents/{quote(path)}")
            listed = items if isinstance(items, list) else []
            found = (self._shaped(ContentShape, item) for item in listed)
            return [
                Entry(one.path, one.type == "dir", one.sha, one.size or 0)
                for one in found
                if one.type in ("dir", "file")
            ]
        return []

    def file(self, repo: str, path: str) -> bytes:
        data = self._call("GET", f"/repos/{repo}/contents/{quote(path)}")
        try:
            return base64.b64decode(self._shaped(ContentShape, data).content)
        except ValueError:
            raise Unavailable(f"the content of {path} is not Base64") from None

    def is_maintainer(self, repo: str, login: str) -> bool:
        return self._maintainers.include(repo, login)

    def issues(self, repo: str, since: datetime | None = None) -> Iterator[Issue]:
        # Newest first: an issue that changes meanwhile then repeats a row, and hides none.
        query = {"state": "all", "sort": "updated", "direction": "desc", **self.issue_filter}
        for issues, _ in self._issue_pages(repo, query | _since(since)):
            yield from issues

    def history(self, repo: str, start: Query | None) -> Iterator[tuple[list[Issue], Query | None]]:
        oldest_first = {"state": "all", "sort": "created", "direction": "asc", **self.issue_filter}
        return self._issue_pages(repo, start or oldest_first)

    def _issue_pages(self, repo: str, query: Query) -> Iterator[tuple[list[Issue], Query | None]]:
        for items, following in self._paged(f"/repos/{repo}/issues", query):
            issues = (self._shaped(IssueShape, item).record(repo) for item in items)
            yield [issue for issue in issues if not issue.pull_request], following

    def may_label(self, repo: str) -> bool | None:
        rights = self._shaped(RepositoryShape, self._call("GET", f"/repos/{repo}")).permissions
        return None if rights is None else bool(rights.get("push") or rights.get("triage"))

    def lacking_scope(self, repo: str) -> str | None:
        return None

    def hooks(self, repo: str) -> list[Hook]:
        return [self._hook(item) for item in self._pages(f"/repos/{repo}/hooks")]

    def _hook(self, item: Any) -> Hook:
        events = item.get("events") or []
        return Hook(
            url=(item.get("config") or {}).get("url", ""),
            active=item.get("active", True),
            missing_events=()
            if "*" in events
            else tuple(e for e in HOOK_EVENTS if e not in events),
            last_status=(item.get("last_response") or {}).get("code"),
        )

    def create_hook(self, repo: str, url: str, secret: str) -> None:
        config = {"url": url, "secret": secret, "content_type": "json"}
        hook = {**self.hook_kind, "active": True, "events": HOOK_EVENTS, "config": config}
        self._call("POST", f"/repos/{repo}/hooks", body=hook)

    def repository(self, repo: str) -> Repository:
        found = self._shaped(RepositoryShape, self._call("GET", f"/repos/{repo}"))
        return Repository(found.id, found.name or repo)

    def repositories(self, owner: str) -> list[Repository]:
        found = (self._shaped(RepositoryShape, item) for item in self._owned_by(owner))
        return [one.record() for one in found if not one.archived and one.has_issues is not False]

    def _owned_by(self, owner: str) -> list[Any]:
        try:
            return list(self._pages(f"/orgs/{owner}/repos"))
        except ForgeError as error:
            # Gitea answers 403 to a token that may not read organisations.
            if error.status not in (403, 404) or isinstance(error, RateLimited):
                raise
        return list(self._pages(f"/users/{owner}/repos"))

    def labels(self, repo: str) -> list[str]:
        return [
            self._shaped(LabelShape, item).name for item in self._pages(f"/repos/{repo}/labels")
        ]

    def hides_labels(self, repo: str) -> bool:
        return False

    def displacing(self, ref: IssueRef, names: Sequence[str]) -> list[str]:
        return []

    def create_label(self, repo: str, name: str, colour: str) -> None:
        self._call("POST", f"/repos/{repo}/labels", body={"name": name, "color": colour})

    def add_labels(self, ref: IssueRef, names: Sequence[str]) -> list[str]:
        return [label.name for label in self._post_labels(ref, {"labels": list(names)})]

    def _post_labels(self, ref: IssueRef, body: object) -> list[LabelShape]:
        path = f"{issue_path(ref)}/labels"
        answer = self._call("POST", path, body=body)
        items = answer if isinstance(answer, list) else self._pages(path)
        return [self._shaped(LabelShape, item) for item in items]

    def remove_label(self, ref: IssueRef, name: str) -> None:
        with tolerating(404):
            self._call("DELETE", f"{issue_path(ref)}/labels/{segment(name)}")

    def _call(self, method: str, path: str, query: Query | None = None, body: object = None) -> Any:
        return self._exchange(method, path, query or {}, body)[1]

    def _exchange(
        self,
        method: str,
        path: str,
        query: Query,
        body: object,
        follow: bool = True,
        about: str = "",
    ) -> tuple[Reply, Any]:
        call = f"{method} {path}"
        with network_errors(call):
            reply = self._send(method, path, query, body, about or path)
            for _ in range(_MOST_REDIRECTS):
                if reply.status not in _REDIRECTS:
                    break
                target, query = self._redirect(call, path, reply)
                # A write that followed could land in another repository.
                if method != "GET" or not follow:
                    raise Gone("the issue was moved, or its repository renamed", reply.status)
                reply = self._send(method, target, query, None, about or path)
        if reply.status >= 300:
            raise failure(call, reply)
        try:
            return reply, parse_json(reply.text) if reply.text.strip() else None
        except Malformed:
            raise Unavailable(f"{call}: the answer is not JSON") from None

    def _redirect(self, call: str, path: str, reply: Reply) -> tuple[str, Query]:
        """The path and query that it leads to. The token goes to no other address."""
        with suppress(KeyError, ValueError):
            url, _, query = urljoin(self._api_url + path, reply.headers["location"]).partition("?")
            api, target = urlsplit(self._api_url).path, urlsplit(url).path
            same_origin = origin_of(url) == origin_of(self._api_url)
            if same_origin and target.startswith(f"{api}/") and "/../" not in unquote(target):
                return target.removeprefix(api), dict(parse_qsl(query))
        raise ForgeError(f"{call}: redirected away from the API's address", reply.status)

    def _pages(self, path: str, query: Query | None = None) -> Iterator[Any]:
        for items, _ in self._paged(path, query or {}):
            yield from items

    def _paged(self, path: str, query: Query) -> Iterator[tuple[list[Any], Query | None]]:
        """Each page, with the query for the next."""
        query, previous = {self.page_size_key: self.page_size, "page": 1, **query}, None
        for _ in range(MOST_PAGES):
            reply, items = self._list_page(path, query)
            # Some lists, such as Gitee's labels, come whole whatever page is asked for.
            if not items or items == previous:
                return
            page = int(query["page"])
            if not self._has_more(reply, page, len(items)):
                yield items, None
                return
            query, previous = {**query, "page": page + 1, **_cursor(reply)}, items
            yield items, query
        raise Unavailable(f"GET {path}: the list does not end")

    def _list_page(self, path: str, query: Query) -> tuple[Reply, list[Any]]:
        reply, items = self._exchange("GET", path, query, None)
        if reply.text.strip() == "null":  # Gitea's word for some empty lists.
            return reply, []
        if not isinstance(items, list):
            raise Unavailable(f"GET {path}: the answer is not a list")
        return reply, items

    def _has_more(self, reply: Reply, page: int, size: int) -> bool:
        if (pages := reply.headers.get("total_page", "")).isdecimal():
            return page < int(pages)
        if "link" in reply.headers:
            return 'rel="next"' in reply.headers["link"].replace("'", '"')
        return size >= self.page_size

    @staticmethod
    def _shaped(shape: type[S], data: object) -> S:
        try:
            return shaped(shape, data)
        except Malformed as error:
            raise Unavailable(f"unexpected answer from the forge: {error}") from None


def _cursor(reply: Reply) -> Query:
    """GitHub pages a long list by a cursor. Only that is taken from its link, never the host."""
    for link in parse_header_links(reply.headers.get("link", "")):
        if link.get("rel") == "next":
            return {key: v for key, v in parse_qsl(urlsplit(link["url"]).query) if key == "after"}
    return {}


def _since(moment: datetime | None) -> dict[str, str]:
    return {"since": moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")} if moment else {}


def _issue_number(comment: Any) -> str:
    """Empty for a comment on a pull request."""
    if comment.get("pull_request_url") or "/pull/" in str(comment.get("html_url")):
        return ""
    target = (comment.get("target") or {}).get("issue") or {}
    return str(target.get("number") or str(comment.get("issue_url") or "").rpartition("/")[2])


def issue_path(ref: IssueRef) -> str:
    return f"/repos/{ref.repo}/issues/{ref.number}"


def _comment_path(ref: IssueRef, comment_id: str) -> str:
    return f"/repos/{ref.repo}/issues/comments/{segment(comment_id)}"


def segment(text: str) -> str:
    return quote(text, safe="")
