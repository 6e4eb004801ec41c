"""A unit of work, as the queue stores it: an address and a cause, never any of an issue's text."""

from typing import Literal, NamedTuple

from bot.conversation.screening import Cause, Upkeep
from bot.models import IssueRef


class Job(NamedTuple):
    forge: str
    repo: str
    #: Empty for a poll.
    number: str
    cause: Cause | Upkeep | Literal["poll"]
    attempt: int = 0

    @classmethod
    def poll(cls, forge: str, repo: str) -> "Job":
        return cls(forge, repo, "", "poll")

    @property
    def ref(self) -> IssueRef:
        return IssueRef(self.forge, self.repo, self.number)

    def __str__(self) -> str:
        return str(self.ref).removesuffix("#")


class CannotStore(Exception):
    """The database did not take the job."""
