"""GitHub and Enterprise Server, through PyGithub, as a token's user or as an App."""

import json
import re
import threading
import time
from typing import Any
from urllib.parse import urlsplit

import requests
from github import Auth, Github, GithubException
from github.Requester import HTTPRequestsConnectionClass, HTTPSRequestsConnectionClass

from bot.forges.answers import Reply, failure, tolerating
from bot.forges.forge import TIMEOUT_SECONDS, ForgeError, Query, Repository, Unavailable
from bot.forges.maintainers import Maintainers
from bot.forges.payloads import EventShape
from bot.forges.rest import MOST_PAGES, RestForge, issue_path, segment
from bot.forges.sessions import settle
from bot.forges.sites import github_site
from bot.models import Hook, IssueRef, LabelEvent

_INSTALLED_ON = re.compile(r"/(repos/[^/]+/[^/]+|(?:orgs|users)/[^/]+)(?!/installation$)(?:/|$)")
#: A new token can be refused for some seconds, until it has spread.
_YOUNG_SECONDS = 60


class _NotInstalled(ForgeError):
    pass


class GitHub(RestForge):
    longest_list = 250

    def __init__(self, api_url: str, auth: Auth.Token | Auth.AppAuth | None) -> None:
        super().__init__(api_url, github_site(api_url))
        self._auth = auth
        self._per_thread = threading.local()
        self._installation_ids: dict[str, int] = {}
        self._installations: dict[int, Auth.AppInstallationAuth] = {}
        self._signed_in_at: dict[int, float] = {}
        self._token_lock = threading.Lock()
        self._maintainers = Maintainers(self._list_maintainers, self._has_rights)

    def _login(self) -> str:
        if isinstance(self._auth, Auth.AppAuth):
            return f"{self._call('GET', '/app')['slug']}[bot]"
        return super()._login()

    def limit_scope(self, repo: str) -> str:
        # An App has one installation for each account.
        return repo.partition("/")[0].lower() if isinstance(self._auth, Auth.AppAuth) else ""

    def repository(self, repo: str) -> Repository:
        try:
            return super().repository(repo)
        except _NotInstalled as error:
            raise ForgeError(str(error), 404) from None

    def _owned_by(self, owner: str) -> list[Any]:
        if not isinstance(self._auth, Auth.AppAuth):
            return super()._owned_by(owner)
        with tolerating(404):
            return self._installed_on(f"/orgs/{owner}")
        return self._installed_on(f"/users/{owner}")

    def _installed_on(self, account: str) -> list[Any]:
        path, found = "/installation/repositories", list[Any]()
        for page in range(1, MOST_PAGES):
            query = {"per_page": self.page_size, "page": page}
            reply, data = self._exchange("GET", path, query, None, about=account)
            if not (isinstance(data, dict) and isinstance(items := data.get("repositories"), list)):
                break
            found += items
            if not (items and self._has_more(reply, page, len(items))):
                return found
        raise Unavailable(f"GET {path}: the answer is not a list that ends")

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

    def may_label(self, repo: str) -> bool | None:
        if not isinstance(self._auth, Auth.AppAuth):
            return super().may_label(repo)
        installation = self._call("GET", f"/repos/{repo}/installation")
        return bool(installation["permissions"].get("issues") == "write")

    def hooks(self, repo: str) -> list[Hook]:
        if not isinstance(self._auth, Auth.AppAuth):
            return super().hooks(repo)
        # An App has one webhook of its own, for all its repositories.
        events = self._call("GET", f"/repos/{repo}/installation")["events"]
        return [self._hook({"events": events, "config": self._call("GET", "/app/hook/config")})]

    def _send(self, method: str, path: str, query: Query, body: object, about: str) -> Reply:
        if not (isinstance(self._auth, Auth.AppAuth) and (match := _INSTALLED_ON.match(about))):
            return self._request(self._auth.token if self._auth else "", method, path, query, body)
        scope = match[1]
        token = self._installation_token(self._auth, scope)
        reply = self._request(token, method, path, query, body)
        if reply.status == 401:
            # The App's key may well be right: if it is not, the next renewal says so.
            self._forget_old_token(scope)
            raise Unavailable(str(failure(f"{method} {path}", reply)), reply.status)
        return reply

    def _request(self, token: str, method: str, path: str, query: Query, body: object) -> Reply:
        # A connection holds one request at a time, so each thread has its own.
        own = self._per_thread
        if not hasattr(own, "requester"):
            own.requester, own.connection = self._client().requester, self._connection()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return Reply(
            *own.requester.requestJson(method, path, dict(query), headers, body, own.connection)
        )

    def _connection(self) -> HTTPRequestsConnectionClass | HTTPSRequestsConnectionClass:
        api = urlsplit(self._api_url)
        secure = api.scheme == "https"
        kind = HTTPSRequestsConnectionClass if secure else HTTPRequestsConnectionClass
        connection = kind(api.hostname or "", api.port, timeout=TIMEOUT_SECONDS)
        settle(connection.session, self._api_url)
        connection.verify = connection.session.verify
        connection.session.hooks["response"].append(_keep_redirect)
        return connection

    def _client(self, auth: Auth.Auth | None = None) -> Github:
        return Github(
            auth=auth,
            base_url=self._api_url,
            timeout=TIMEOUT_SECONDS,
            # By default PyGithub repeats a POST that got a 502, which posts the comment again.
            retry=None,
            seconds_between_requests=None,
            seconds_between_writes=None,
            user_agent="issuebot",
        )

    def _installation_token(self, app: Auth.AppAuth, scope: str) -> str:
        if scope not in self._installation_ids:
            try:
                self._installation_ids[scope] = int(
                    self._call("GET", f"/{scope}/installation")["id"]
                )
            except ForgeError as error:
                if error.status != 404:
                    raise
                # An owner that is no organisation is tried as a user next.
                raise _NotInstalled(
                    f"the GitHub App is not installed on {scope.partition('/')[2]}",
                    404 if scope.startswith("orgs/") else None,
                ) from None
        number = self._installation_ids[scope]
        with self._token_lock:
            if number not in self._installations:
                self._installations[number] = app.get_installation_auth(number)
                self._client(self._installations[number])  # Gives it the means to renew itself.
                self._signed_in_at[number] = time.monotonic()
            try:
                return self._installations[number].token
            except GithubException as error:
                self._installation_ids.pop(scope, None)
                if error.status == 404:
                    raise Unavailable(f"the GitHub App's installation on {scope} changed") from None
                reply = Reply(error.status, error.headers or {}, json.dumps(error.data))
                raise failure("renewing the App's token", reply) from None

    def _forget_old_token(self, scope: str) -> None:
        with self._token_lock:
            number = self._installation_ids.get(scope, 0)
            if time.monotonic() - self._signed_in_at.get(number, 0) > _YOUNG_SECONDS:
                self._installations.pop(number, None)


def _keep_redirect(response: requests.Response, **_: Any) -> None:
    # PyGithub follows a 301 in silence, even for a write. It leaves the equivalent 308 to us.
    if response.status_code == 301:
        response.status_code = 308
