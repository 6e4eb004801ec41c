"""The forges' transport: `requests`, with a token in each request."""

import threading

import requests

from bot.forges.answers import Reply
from bot.forges.forge import TIMEOUT_SECONDS, Query
from bot.forges.rest import RestForge
from bot.forges.sites import Site


class Form(dict[str, str]):
    """A body that is sent as a form, not as JSON."""


class BearerForge(RestForge):
    def __init__(self, api_url: str, token: str, site: Site) -> None:
        super().__init__(api_url, site)
        self._token = token
        self._per_thread = threading.local()

    def _send(self, method: str, path: str, query: Query, body: object, about: str) -> Reply:
        return self._request(self._token, method, path, query, body)

    def _request(self, token: str, method: str, path: str, query: Query, body: object) -> Reply:
        if not hasattr(self._per_thread, "session"):
            self._per_thread.session = _session_for(self._api_url)
        authorisation = {"Authorization": f"Bearer {token}"} if token else {}
        response = self._per_thread.session.request(
            method,
            self._api_url + path,
            params=query,
            json=None if isinstance(body, Form) else body,
            data=body if isinstance(body, Form) else None,
            headers={"User-Agent": "issuebot", **authorisation},
            timeout=TIMEOUT_SECONDS,
            allow_redirects=False,
        )
        headers = {name.lower(): value for name, value in response.headers.items()}
        return Reply(response.status_code, headers, response.content.decode(errors="replace"))


def _session_for(url: str) -> requests.Session:
    """It reads the proxies and certificates from the environment now, and not for every request."""
    session = requests.Session()
    found = session.merge_environment_settings(url, {}, None, None, None)
    session.proxies, session.verify = dict(found["proxies"] or {}), found["verify"]
    session.trust_env = False
    return session
