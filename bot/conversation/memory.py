"""What the bot remembers of an issue between looks."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from bot.conversation.thread import Thread
from bot.models import Issue, IssueRef
from bot.settings.labels import Labels

#: Ends a reply that holds its own memory. Posted comments are read by it, so it never changes.
SEAL = re.compile(r" <!-- issuebot ([\w=-]+) -->\s*\Z", re.ASCII)


@dataclass(frozen=True)
class Memory:
    """Stored as JSON, so a new field needs a default and an old one keeps its meaning."""

    #: How often it was stored.
    revision: int = 0
    #: 0 for an issue that the bot never took up.
    taken_up_at: float = 0
    #: The bot may have written here before, and the forge cannot show what became of that.
    unsure: bool = False
    #: Despite that, a secret is surely new. So the comment warns of secrets, and says nothing else.
    only_warns: bool = False

    comment_id: str | None = None
    #: Digests of the text that our comment has, and of one that is on its way.
    digests: tuple[str, ...] = ()
    #: The digest of the last text that the forge took, which it may have stored differently.
    sent: str | None = None
    comment_fate: Literal["edited", "deleted"] | None = None
    #: The rules that the comment cites.
    rules: tuple[str, ...] = ()
    #: What the reporter has been notified of.
    told_fix: bool = False
    told_secrets: int = 0
    #: The comment was written with attachments in view.
    read_files: bool = False
    followed_up: bool = False
    #: Until then, a comment that got no answer may still appear.
    post_settles_at: float = 0
    #: When pacing lets the next comment go, and when it said so.
    slot: float = 0
    slot_reserved_at: float = 0

    #: Labels in lower case: those that we added, that were there last time, that people removed.
    our_labels: tuple[str, ...] = ()
    seen_labels: tuple[str, ...] = ()
    removed_labels: tuple[str, ...] = ()
    #: The id of the last comment when the bot asked; a later one of the reporter's is an answer.
    asked_after: int | None = None
    answered: bool = False
    reminded: bool = False
    #: The id of the last comment at the last look: -1 if there was none, and 0 if unknown.
    read_until: int = 0
    #: The digest of the description at the last look, and whether it has ever changed.
    report_digest: str | None = None
    report_edited: bool = False
    #: The labels whose removal is on its way.
    leaving: tuple[str, ...] = ()
    #: The comments whose `/bot remember` got its confirmation.
    confirmed: tuple[str, ...] = ()

    off: bool = False
    #: A maintainer asked for a reply, which outweighs their having replied.
    invited: bool = False
    #: The id of the last command that was obeyed.
    last_command: int = 0
    assignee: str | None = None
    assigned: bool = False
    #: How a person last overruled a reply that cited rules.
    overruled: str | None = None


class Overtaken(Exception):
    """Another process has worked on the issue since this one read its memory."""


class Memories(Protocol):
    #: Whether it outlasts the deletion of a comment.
    is_lasting: bool

    def recall(self, ref: IssueRef) -> Memory:
        """Called before the forge is read."""

    def completed(self, memory: Memory, issue: Issue, thread: Thread, labels: Labels) -> Memory:
        """With what is kept on the forge."""

    def sealed(self, comment: str, memory: Memory) -> str:
        """The text of our reply, with what is to be kept in it."""

    def remember(self, ref: IssueRef, memory: Memory) -> Memory:
        """Return it with its next revision. Raises Overtaken."""

    def next_in_turn(self, ref: IssueRef, people: Sequence[str]) -> str: ...


def digest(comment: str) -> str:
    # Forges change line ends and trim.
    return hashlib.sha256(" ".join(SEAL.sub("", comment).split()).encode()).hexdigest()[:16]


def folded(labels: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted({label.casefold() for label in labels}))
