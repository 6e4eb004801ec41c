"""Gitee. The token goes in a header, as Gitee's own CLI sends it; a parameter would be logged."""

from collections.abc import Sequence
from typing import Any

from bot.forges.answers import tolerating
from bot.forges.bearer import BearerForge, Form
from bot.forges.maintainers import Maintainers
from bot.forges.payloads import UserShape
from bot.forges.rest import segment
from bot.forges.sites import gitee_site
from bot.models import Hook, IssueRef, LabelEvent

_HOOK_EVENTS = ("issues_events", "note_events")


class Gitee(BearerForge):
    def __init__(self, api_url: str, token: str, signs_deliveries: bool) -> None:
        super().__init__(api_url, token, gitee_site(api_url))
        self._signs_deliveries = signs_deliveries
        self._maintainers = Maintainers(self._list_members, self._is_member)

    def create_label(self, repo: str, name: str, colour: str) -> None:
        # Reports differ on whether Gitee takes JSON here, or only a form.
        with tolerating(400, 406, 415, 422):
            super().create_label(repo, name, colour)
            return
        self._call("POST", f"/repos/{repo}/labels", body=Form(name=name, color=colour))

    def add_labels(self, ref: IssueRef, names: Sequence[str]) -> list[str]:
        # Gitee takes a bare array only; an object gets 400.
        return [label.name for label in self._post_labels(ref, list(names))]

    def label_events(self, ref: IssueRef) -> list[LabelEvent] | None:
        # Gitee's log of an issue is free text, whose wording is not documented.
        return None

    def _list_members(self, repo: str) -> list[str]:
        found = self._pages(f"/repos/{repo}/collaborators")
        return [self._shaped(UserShape, user).login for user in found]

    def _is_member(self, repo: str, login: str) -> bool:
        with tolerating(404):
            self._call("GET", f"/repos/{repo}/collaborators/{segment(login)}")
            return True
        return False

    def assign(self, ref: IssueRef, login: str) -> None:
        owner, _, name = ref.repo.partition("/")
        path = f"/repos/{owner}/issues/{ref.number}"
        self._call("PATCH", path, body={"repo": name, "assignee": login})

    def _hook(self, item: Any) -> Hook:
        return Hook(
            url=item.get("url", ""),
            missing_events=tuple(event for event in _HOOK_EVENTS if not item.get(event)),
            last_status=item.get("result_code"),
        )

    def create_hook(self, repo: str, url: str, secret: str) -> None:
        hook = {"url": url, "password": secret, "encryption_type": int(self._signs_deliveries)}
        events = {"push_events": False, **dict.fromkeys(_HOOK_EVENTS, True)}
        self._call("POST", f"/repos/{repo}/hooks", body=hook | events)
