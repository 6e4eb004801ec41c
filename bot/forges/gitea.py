"""Gitea. Its API is GitHub's but for paging, labels and permissions."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from bot.forges.answers import Reply, tolerating
from bot.forges.bearer import BearerForge
from bot.forges.forge import ForgeError, Query, RateLimited, Unavailable
from bot.forges.maintainers import Maintainers
from bot.forges.payloads import EventShape, IssueShape, LabelShape, UserShape
from bot.forges.rest import MOST_PAGES, issue_path, segment
from bot.forges.sites import gitea_site
from bot.models import Issue, IssueRef, LabelEvent


class Gitea(BearerForge):
    page_size = 50
    page_size_key = "limit"
    issue_filter = {"type": "issues"}
    hook_kind = {"type": "gitea"}

    def __init__(self, api_url: str, token: str) -> None:
        super().__init__(api_url, token, gitea_site(api_url, token))
        # Only an admin may ask for another's permission, but anyone for who can be assigned.
        self._maintainers = Maintainers(self._list_maintainers, None)

    def _list_maintainers(self, repo: str) -> list[str]:
        found = self._pages(f"/repos/{repo}/assignees")
        return [self._shaped(UserShape, user).login for user in found]

    def may_write(self, repo: str, login: str) -> bool:
        if not self.is_maintainer(repo, login):
            return False
        # A team that may only read can be assigned too.
        teams: list[Any] = []
        with tolerating(404, 405):
            teams = self._call("GET", f"/repos/{repo}/teams") or []
        writing = [team for team in teams if _writes(team)]
        if len(writing) == len(teams) or super().may_write(repo, login):
            return True
        paths = [f"/repos/{repo}/collaborators", *(f"/teams/{t['id']}/members" for t in writing)]
        for path in paths:
            with tolerating(403, 404):
                self._call("GET", f"{path}/{segment(login)}")
                return True
        return False

    def lacking_scope(self, repo: str) -> str | None:
        # Gitea shows no token's scopes, but checks them before it looks for the comment,
        # and no comment has the id 0.
        try:
            self._call("PATCH", f"/repos/{repo}/issues/comments/0", body={})
        except Unavailable:
            raise
        except ForgeError as error:
            if error.status == 403 and "scope" in str(error):
                return "write:issue"
        return None

    def history(self, repo: str, start: Query | None) -> Iterator[tuple[list[Issue], Query | None]]:
        # Gitea chooses the order itself, so issues that come or go shift the pages under us.
        place = dict(start or {})
        page, total = int(place.get("page", 1)), int(place.get("total", 0))
        began, seen = str(place.get("began", "")), set[str | None]()

        def unseen(issues: Sequence[Issue]) -> list[Issue]:
            new = {i.number: i for i in issues if i.number not in seen and not i.pull_request}
            seen.update(new)
            return list(new.values())

        wanted = {"state": "all", "direction": "asc", **self.issue_filter}
        for _ in range(MOST_PAGES):
            query: Query = {**wanted, "limit": self.page_size, "page": page}
            reply, items = self._list_page(f"/repos/{repo}/issues", query)
            before, total = total, _total(reply) or 0
            if total < before and page > 1:
                page = 1  # Issues were deleted, so unread ones may have moved onto read pages.
                continue
            issues = [self._shaped(IssueShape, item).record(repo) for item in items]
            if (
                page == 1
                and not began
                and (times := [i.created_at for i in issues if i.created_at])
            ):
                began = max(times).astimezone(UTC).isoformat()  # By Gitea's clock, not ours.
            yield unseen(issues), {"page": page + 1, "total": total, "began": began}
            if not items or not self._has_more(reply, page, len(items)):
                break
            page += 1
        else:
            raise Unavailable(f"the list of {repo}'s issues does not end")
        # Those that were opened meanwhile may lie on pages that we had read.
        since = datetime.fromisoformat(began) if began else None
        yield unseen(list(self.issues(repo, since))) if page > 1 else [], None

    def labels(self, repo: str) -> list[str]:
        names = super().labels(repo)
        with tolerating(403, 404):
            shared = self._pages(f"/orgs/{repo.partition('/')[0]}/labels")
            names += [self._shaped(LabelShape, item).name for item in shared]
        return names

    def hides_labels(self, repo: str) -> bool:
        try:
            self._list_page(f"/orgs/{repo.partition('/')[0]}/labels", {"limit": 1, "page": 1})
            return False
        except ForgeError as error:
            if error.status not in (403, 404) or isinstance(error, RateLimited):
                raise
        # A user's repository has no teams, and says so with 405.
        try:
            self._call("GET", f"/repos/{repo}/teams")
        except Unavailable:
            raise
        except ForgeError as error:
            return error.status not in (404, 405)
        return True

    def displacing(self, ref: IssueRef, names: Sequence[str]) -> list[str]:
        if not (scoped := [name for name in names if _scope(name)]):
            return []
        taken = {_scope(label.name) for label in self._labels_on(ref) if label.exclusive}
        return [name for name in scoped if _scope(name) in taken]

    def add_labels(self, ref: IssueRef, names: Sequence[str]) -> list[str]:
        labels = self._post_labels(ref, {"labels": list(names)})
        # A name stands for the organisation's label and for the repository's copy alike.
        shared = {label.name for label in labels if "/api/v1/orgs/" in label.url}
        for label in labels:
            if label.name in shared and label.name in names and "/api/v1/orgs/" not in label.url:
                super().remove_label(ref, label.id)
        return [label.name for label in labels]

    def remove_label(self, ref: IssueRef, name: str) -> None:
        # Only a label's id is taken here; its name gets 422.
        for label in self._labels_on(ref):
            if label.name == name:
                super().remove_label(ref, label.id)

    def _labels_on(self, ref: IssueRef) -> list[LabelShape]:
        return [self._shaped(LabelShape, item) for item in self._pages(f"{issue_path(ref)}/labels")]

    def label_events(self, ref: IssueRef) -> list[LabelEvent] | None:
        entries = (self._shaped(EventShape, entry) for entry in self._timeline(ref))
        # An added label's entry has the body "1".
        return [
            LabelEvent(one.label, bool(one.body), one.actor.login, one.created_at, int(one.id or 0))
            for one in entries
            if one.label
        ]

    def _timeline(self, ref: IssueRef) -> Iterator[Any]:
        # Its total counts one page only, and entries that we may not see leave a page short.
        path, previous = f"{issue_path(ref)}/timeline", None
        for page in range(1, MOST_PAGES):
            _, entries = self._list_page(path, {"limit": self.page_size, "page": page})
            if not entries or entries == previous:
                return
            yield from entries
            previous = entries
        raise Unavailable(f"GET {path}: the list does not end")

    def assign(self, ref: IssueRef, login: str) -> None:
        self._call("PATCH", issue_path(ref), body={"assignees": [login]})

    def _has_more(self, reply: Reply, page: int, size: int) -> bool:
        # An instance may cap pages below the size that we ask for.
        if (total := _total(reply)) is not None and "link" not in reply.headers:
            return page * size < total
        return super()._has_more(reply, page, size)


def _writes(team: Any) -> bool:
    rights = (team.get("permission"), (team.get("units_map") or {}).get("repo.code"))
    return any(right in ("owner", "admin", "write") for right in rights)


def _total(reply: Reply) -> int | None:
    total = reply.headers.get("x-total-count", "")
    return int(total) if total.isdecimal() else None


def _scope(label: str) -> str:
    """`kind` for `kind/bug`. An issue holds one exclusive label of a scope."""
    return label.rpartition("/")[0].casefold()
