"""GitHub as an App. PyGithub signs it in to each installation, and renews the tokens."""

import json
import re
import threading
import time
from typing import Any

from github import Auth, Github, GithubException

from bot.forges.answers import Reply, failure, tolerating
from bot.forges.forge import TIMEOUT_SECONDS, ForgeError, Query, Repository, Unavailable
from bot.forges.github import GitHub
from bot.forges.rest import MOST_PAGES
from bot.models import Hook

_INSTALLED_ON = re.compile(r"/(repos/[^/]+/[^/]+|(?:orgs|users)/[^/]+)(?!/installation$)(?:/|$)")
#: A new token can be refused for some seconds, until it has spread.
_YOUNG_SECONDS = 60


class BadKey(Exception):
    pass


class _NotInstalled(ForgeError):
    pass


class GitHubApp(GitHub):
    def __init__(self, api_url: str, app_id: str, key: str) -> None:
        super().__init__(api_url, token="")
        self._app = Auth.AppAuth(app_id, key)
        try:
            self._app.create_jwt()
        except Exception:  # PyJWT and cryptography each have errors of their own.
            raise BadKey from None
        self._installation_ids: dict[str, int] = {}
        self._installations: dict[int, Auth.AppInstallationAuth] = {}
        self._signed_in_at: dict[int, float] = {}
        self._token_lock = threading.Lock()

    def _login(self) -> str:
        return f"{self._call('GET', '/app')['slug']}[bot]"

    def limit_scope(self, repo: str) -> str:
        # An App has one installation for each account.
        return repo.partition("/")[0].lower()

    def repository(self, repo: str) -> Repository:
        try:
            return super().repository(repo)
        except _NotInstalled as error:
            raise ForgeError(str(error), 404) from None

    def _owned_by(self, owner: str) -> list[Any]:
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

    def may_label(self, repo: str) -> bool | None:
        installation = self._call("GET", f"/repos/{repo}/installation")
        return bool(installation["permissions"].get("issues") == "write")

    def hooks(self, repo: str) -> list[Hook]:
        # An App has one webhook of its own, for all its repositories.
        events = self._call("GET", f"/repos/{repo}/installation")["events"]
        return [self._hook({"events": events, "config": self._call("GET", "/app/hook/config")})]

    def _send(self, method: str, path: str, query: Query, body: object, about: str) -> Reply:
        if not (match := _INSTALLED_ON.match(about)):
            return self._request(self._app.token, method, path, query, body)
        scope = match[1]
        token = self._installation_token(scope)
        reply = self._request(token, method, path, query, body)
        if reply.status == 401:
            # The App's key may well be right: if it is not, the next renewal says so.
            self._forget_old_token(scope)
            raise Unavailable(str(failure(f"{method} {path}", reply)), reply.status)
        return reply

    def _client(self, auth: Auth.Auth) -> Github:
        return Github(
            auth=auth,
            base_url=self._api_url,
            timeout=TIMEOUT_SECONDS,
            retry=None,  # The job is retried, and holds no worker meanwhile.
            seconds_between_requests=None,
            seconds_between_writes=None,
            user_agent="issuebot",
        )

    def _installation_token(self, scope: str) -> str:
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
                self._installations[number] = self._app.get_installation_auth(number)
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
