"""What the bot needs from a forge, and the ways in which a call can fail."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from bot.forges.sites import Site
from bot.models import Comment, Hook, Issue, IssueRef, LabelEvent

TIMEOUT_SECONDS = 15

#: The parameters of a request; for a list, they say where its next page starts.
Query = Mapping[str, str | int]


@dataclass(frozen=True)
class Repository:
    #: It outlasts a rename. Empty if the forge names none.
    id: str
    name: str


@dataclass(frozen=True)
class Entry:
    """A file or a folder on the default branch."""

    path: str
    is_folder: bool
    #: It changes with the content, also with that of anything inside a folder.
    sha: str
    size: int = 0


class ForgeError(Exception):
    """A call failed. A write may have taken effect all the same, so look before repeating it."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        #: None if the forge gave no answer.
        self.status = status


class Unavailable(ForgeError):
    """A time-out or a server's fault: worth trying again."""


class RateLimited(Unavailable):
    def __init__(self, message: str, status: int, wait: float) -> None:
        super().__init__(message, status)
        #: Seconds until the forge takes calls again.
        self.wait = wait


class BadCredentials(ForgeError):
    """The token or key is wrong, expired or revoked."""


class Gone(ForgeError):
    """The issue was deleted, moved or hidden, or its repository has another name now."""


class Forge(Protocol):
    site: Site
    #: Our account, for a token that may not ask the forge.
    assumed_login: str

    def login(self) -> str:
        """The account that our comments come from."""

    def verify(self) -> None:
        """Ask the forge anew whether the credentials work, and raise if not."""

    def limit_scope(self, repo: str) -> str:
        """Equal for repositories that share a rate limit. Makes no call."""

    def issue(self, ref: IssueRef) -> Issue: ...

    def comments(self, ref: IssueRef) -> list[Comment]:
        """All of them, oldest first."""

    def comment(self, ref: IssueRef, comment_id: str) -> Comment | None:
        """None if the issue is there and the comment is not."""

    def post_comment(self, ref: IssueRef, body: str) -> Comment:
        """The request is sent once, whatever happens."""

    def edit_comment(self, ref: IssueRef, comment_id: str, body: str) -> Comment: ...

    def delete_comment(self, ref: IssueRef, comment_id: str) -> None:
        """Does nothing if it is already gone."""

    def all_comments(
        self, repo: str, since: datetime | None
    ) -> Iterator[list[tuple[str, Comment]]]:
        """Those changed since then, a page at a time, each with its issue's number."""

    def may_write(self, repo: str, login: str) -> bool:
        """Whether the account surely has write access, which not every maintainer has."""

    def is_maintainer(self, repo: str, login: str) -> bool:
        """The answer may be two minutes old."""

    def issues(self, repo: str, since: datetime | None = None) -> Iterator[Issue]:
        """Open and closed issues that changed since then, without pull requests."""

    def repository(self, repo: str) -> Repository:
        """As it is now, even if `repo` is a former name. The error's status is 404 for none."""

    def repositories(self, owner: str) -> list[Repository]:
        """Those of the owner's that can get issues; for an App, those that it is installed on."""

    def labels(self, repo: str) -> list[str]:
        """Its own, then those of its organisation."""

    def hides_labels(self, repo: str) -> bool:
        """Whether its organisation may have labels that we can add, but not list."""

    def displacing(self, ref: IssueRef, names: Sequence[str]) -> list[str]:
        """Those that would push another label off the issue."""

    def create_label(self, repo: str, name: str, colour: str) -> None: ...

    def add_labels(self, ref: IssueRef, names: Sequence[str]) -> list[str]:
        """Return the labels that the issue then has."""

    def remove_label(self, ref: IssueRef, name: str) -> None:
        """Does nothing if the label is already off."""

    def label_events(self, ref: IssueRef) -> list[LabelEvent] | None:
        """Oldest first. None where the forge keeps no record."""

    def folder(self, repo: str, path: str) -> list[Entry]:
        """Empty if there is no such folder. Links and submodules are left out."""

    def file(self, repo: str, path: str) -> bytes:
        """One of at most 1 MB."""

    def assign(self, ref: IssueRef, login: str) -> None: ...

    def history(self, repo: str, start: Query | None) -> Iterator[tuple[list[Issue], Query | None]]:
        """Every issue, a page at a time, each with the `start` that would carry on after it."""

    def may_label(self, repo: str) -> bool | None:
        """Whether our account has the right to. None if the forge does not tell."""

    def lacking_scope(self, repo: str) -> str | None:
        """The scope that the token needs in order to write, if it is known to lack it."""

    def hooks(self, repo: str) -> list[Hook]: ...

    def create_hook(self, repo: str, url: str, secret: str) -> None: ...
