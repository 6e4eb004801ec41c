"""GitHub and Enterprise Server, as a token's user."""

from bot.forges.answers import tolerating
from bot.forges.bearer import BearerForge
from bot.forges.maintainers import Maintainers
from bot.forges.payloads import EventShape
from bot.forges.rest import issue_path, segment
from bot.forges.sites import github_site
from bot.models import IssueRef, LabelEvent


class GitHub(BearerForge):
    longest_list = 250

    def __init__(self, api_url: str, token: str) -> None:
        super().__init__(api_url, token, github_site(api_url))
        self._maintainers = Maintainers(self._list_maintainers, self._has_rights)

    def _list_maintainers(self, repo: str) -> list[str]:
        return [
            user["login"]
            for user in self._pages(f"/repos/{repo}/collaborators")
            if any((user.get("permissions") or {}).get(r) for r in ("admin", "push", "triage"))
        ]

    def _has_rights(self, repo: str, login: str) -> bool:
        # A comment's `author_association` hides those whose membership is private.
        with tolerating(404):
            data = self._call("GET", f"/repos/{repo}/collaborators/{segment(login)}/permission")
            return data.get("permission") in ("admin", "write") or data.get("role_name") == "triage"
        return False

    def label_events(self, ref: IssueRef) -> list[LabelEvent] | None:
        with tolerating(404):
            events = (self._shaped(EventShape, e) for e in self._pages(f"{issue_path(ref)}/events"))
            return [
                LabelEvent(one.label, one.event == "labeled", one.actor.login, one.created_at)
                for one in events
                if one.event in ("labeled", "unlabeled")
            ]
        return None

    def assign(self, ref: IssueRef, login: str) -> None:
        self._call("POST", f"{issue_path(ref)}/assignees", body={"assignees": [login]})
