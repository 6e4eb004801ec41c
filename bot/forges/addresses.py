"""Which issue an address names. Requests go to the configured API, never to the address's host."""

import re
from urllib.parse import urlsplit

from bot.models import IssueRef
from bot.settings.environment import ServerEnvironment
from bot.settings.repositories import FORGES

_ISSUE_PATH = re.compile(r".*/(\w[\w.-]*/[\w.-]+)/issues/(\w+)/?", re.ASCII)
_PUBLIC_HOSTS = {"github.com": "github", "gitee.com": "gitee"}


class BadAddress(Exception):
    pass


def issue_at(url: str, environment: ServerEnvironment) -> IssueRef:
    address = urlsplit(url if "//" in url else f"//{url}")
    hosts = {
        urlsplit(getattr(environment, f"{name}_api_url") or "").netloc: name for name in FORGES
    }
    # On GHE.com, a site's API has a host of its own.
    hosts |= {host.removeprefix("api."): name for host, name in hosts.items()}
    forge = (hosts | _PUBLIC_HOSTS).get(address.netloc.lower().removeprefix("www."))
    path = _ISSUE_PATH.fullmatch(address.path)
    if path is None:
        raise BadAddress("expected an address like https://github.com/owner/name/issues/12")
    if not (forge and address.netloc):
        raise BadAddress(
            "no forge is configured at that host; set its …_API_URL, such as GITEA_API_URL"
        )
    return IssueRef(forge, path[1], path[2])
