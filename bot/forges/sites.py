"""A forge's web site: where it keeps what reporters upload, and how their text links that."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

from bot.models import Upload

_LINK = re.compile(
    r"""(?: (?P<image>!)? \[ (?P<label>[^\[\]\n]{0,200}) \] \( <? | (?P<tag> \bsrc=["']? ) )?
        (?P<url> https?://[^\s<>"'()\[\]\\，。；）]{1,2000} )""",
    re.VERBOSE,
)
_CLIMBS = re.compile(r"/\.\.?(?:[/?#]|$)|\\")
_NAME = r"[\w.-]+"

# No user name, backslash or escape, on which parsers of addresses disagree.
_ORIGIN = re.compile(r"(https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::[0-9]+)?)(?:/|\Z)", re.I | re.ASCII)

_GITHUB_PATHS = rf"/user-attachments/(?:files|assets)/|/{_NAME}/{_NAME}/(?:files|assets)/[0-9]+/"
_GITHUB_STORES = (
    "https://user-images.githubusercontent.com",
    "https://private-user-images.githubusercontent.com",
    "https://objects.githubusercontent.com",
    "https://github-production-user-asset-6210df.s3.amazonaws.com",
    "https://github-production-repository-file-5c1aeb.s3.amazonaws.com",
)
_GITEE_STORES = ("https://foruda.gitee.com", "https://images.gitee.com")


def origin_of(url: str) -> str | None:
    match = _ORIGIN.match(url)
    return re.sub(r"^(https:.*):443$|^(http:.*):80$", r"\1\2", match[1].lower()) if match else None


@dataclass(frozen=True)
class Site:
    url: str
    #: A pattern for the paths of uploads on the site itself.
    upload_paths: str
    #: Origins that hold uploads only.
    stores: tuple[str, ...] = ()
    #: Sent only for a file that the forge lists with the issue. A link could name a file of
    #: another, private repository, which the reply would then quote.
    token: str = field(default="", repr=False)

    def uploads_in(self, text: str) -> Iterator[Upload]:
        for link in _LINK.finditer(text):
            if self._holds(url := link["url"].rstrip(".,;:")):
                last = unquote(url.partition("?")[0].partition("#")[0].rpartition("/")[2])
                is_picture = bool(link["image"] or link["tag"])
                name = last if "." in last and not is_picture else link["label"] or ""
                yield Upload(url, name, embedded=is_picture)

    def _holds(self, url: str) -> bool:
        on_site = re.match(f"{re.escape(self.url)}(?:{self.upload_paths})", url, re.IGNORECASE)
        return bool(on_site or origin_of(url) in self.stores) and not _CLIMBS.search(unquote(url))


def github_site(api_url: str) -> Site:
    if origin_of(api_url) == "https://api.github.com":
        return Site("https://github.com", _GITHUB_PATHS, _GITHUB_STORES)
    if tenant := re.fullmatch(r"https://api\.([\w-]+\.ghe\.com)", origin_of(api_url) or ""):
        # Enterprise Cloud with data residency.
        return Site(f"https://{tenant[1]}", _GITHUB_PATHS, (f"https://objects-origin.{tenant[1]}",))
    url = api_url.removesuffix("/api/v3")
    # Enterprise Server keeps uploads under /storage, or with subdomain isolation on `media.`.
    media = origin_of(url.replace("://", "://media.", 1)) or ""
    return Site(url, f"{_GITHUB_PATHS}|/storage/", (media,) if url.startswith("https:") else ())


def gitee_site(api_url: str) -> Site:
    url = api_url.removesuffix("/api/v5")
    paths = rf"/uploads/|/{_NAME}/(?:{_NAME}/)?attach_files/[0-9]+/download"
    return Site(url, paths, _GITEE_STORES if url == "https://gitee.com" else ())


def gitea_site(api_url: str, token: str) -> Site:
    paths = rf"(?:/{_NAME}/{_NAME})?/attachments/[0-9a-f-]+$"
    return Site(api_url.removesuffix("/api/v1"), paths, token=token)
