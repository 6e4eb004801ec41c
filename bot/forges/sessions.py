"""HTTP sessions that each talk to one address."""

import requests


def settle(session: requests.Session, url: str) -> None:
    """Read the proxies and certificates from the environment now, and not for every request."""
    found = session.merge_environment_settings(url, {}, None, None, None)
    session.proxies, session.verify = dict(found["proxies"] or {}), found["verify"]
    session.trust_env = False
