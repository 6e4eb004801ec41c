"""Memory without a database: a seal at the end of our own comment, and the record of labels.

Only the bot's account can write either, but other workflows or a maintainer may share that account.
So the record alone is a reason to keep quiet, and never to act. Where neither shows what happened,
the memory says so, and the bot keeps quiet rather than repeat itself.
"""

import base64
import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime

from pydantic import BaseModel

from bot.conversation.asking import SAME_MOMENT_SECONDS
from bot.conversation.memory import SEAL, Memory, digest, folded
from bot.conversation.screening import split_command
from bot.conversation.thread import Thread, position
from bot.models import Comment, Issue, IssueRef
from bot.settings.labels import Labels

#: No reply was posted and deleted again this soon after the issue was opened.
_UNTOUCHED_SECONDS = 120


class _Seal(BaseModel):
    """Posted comments hold it, so a new field needs a default and an old one keeps its meaning."""

    digest: str
    rules: tuple[str, ...] = ()
    told_fix: bool = False
    told_secrets: int = 0
    only_warns: bool = False
    read_files: bool = False
    report_digest: str | None = None
    report_edited: bool = False
    our_labels: tuple[str, ...] = ()
    removed_labels: tuple[str, ...] = ()


class ForgeMemories:
    is_lasting = False

    def __init__(self) -> None:
        #: For another try after a fault: what this process has already sent.
        self._held: dict[str, Memory] = {}
        #: When the reporter added a secret, if this run's event shows that.
        self.secret_added_at: datetime | None = None
        self.has_secret: Callable[[str], bool] = lambda text: False

    def recall(self, ref: IssueRef) -> Memory:
        return self._held.get(ref.key, Memory())

    def remember(self, ref: IssueRef, memory: Memory) -> Memory:
        self._held[ref.key] = replace(memory, revision=memory.revision + 1)
        return self._held[ref.key]

    def next_in_turn(self, ref: IssueRef, people: Sequence[str]) -> str:
        number = int(ref.number) if ref.number.isdecimal() else zlib.crc32(ref.number.encode())
        return people[number % len(people)]

    def sealed(self, comment: str, memory: Memory) -> str:
        kept = {name: getattr(memory, name) for name in _Seal.model_fields.keys() - {"digest"}}
        seal = _Seal(digest=digest(comment), **kept).model_dump_json(exclude_defaults=True)
        return f"{comment} <!-- issuebot {base64.urlsafe_b64encode(seal.encode()).decode()} -->"

    def completed(self, memory: Memory, issue: Issue, thread: Thread, labels: Labels) -> Memory:
        if memory.revision or issue.pull_request or issue.closed:
            return memory
        if not thread.own:
            memory = _without_reply(issue, thread, labels)
            return replace(memory, only_warns=memory.unsure and self._has_new_secret(issue, thread))
        # One without a seal is a server's, or a person's by now. `inherit` deals with those.
        seal = _seal_of(reply := thread.own[0])
        if seal is None:
            return replace(memory, unsure=True)
        ours = seen = seal.our_labels
        if (events := thread.label_events()) is not None:
            last = {event.label.casefold(): event for event in events}
            seen = tuple(name for name in seen if name in last)
            ours = tuple(name for name in seen if last[name].added and thread.is_us(last[name].by))
        return Memory(
            **seal.model_dump(exclude={"digest", "our_labels", "only_warns"}),
            only_warns=seal.only_warns and not _is_invited(issue, thread),
            our_labels=ours,
            seen_labels=seen,
            comment_id=reply.id,
            digests=(seal.digest,),
            asked_after=position(reply),
            taken_up_at=_opened(issue),
            assigned=True,
        )

    def _has_new_secret(self, issue: Issue, thread: Thread) -> bool:
        """No warning of a secret can have been posted, if nothing has changed since it came."""
        return _is_unchanged_since(self.secret_added_at, issue) or any(
            _is_unchanged_since(reply.created_at, issue) and self.has_secret(reply.body)
            for reply in thread.replies
        )


def is_last_change(comment: Comment, issue: Issue) -> bool:
    """Any later change to the issue may have been the reply to it, since deleted."""
    return _is_unchanged_since(comment.updated_at or comment.created_at, issue)


def _is_unchanged_since(moment: datetime | None, issue: Issue) -> bool:
    changed = issue.updated_at
    return bool(moment and changed and (changed - moment).total_seconds() <= SAME_MOMENT_SECONDS)


def _seal_of(reply: Comment) -> _Seal | None:
    found = SEAL.search(reply.body)
    try:
        return _Seal.model_validate_json(base64.urlsafe_b64decode(found[1])) if found else None
    except ValueError:
        return None


def _without_reply(issue: Issue, thread: Thread, labels: Labels) -> Memory:
    events = thread.label_events()
    by_our_account = [event.label for event in events or () if thread.is_us(event.by)]
    memory = Memory(
        assigned=bool(by_our_account),
        # A label that came and went stays off, whoever took it off.
        seen_labels=folded([event.label for event in events or ()]),
    )
    if _is_invited(issue, thread):
        return memory
    # The bot sets these only together with a comment.
    telling = folded(labels.named("needs_info", "known_issue"))
    if any(name in telling for name in folded(issue.labels if events is None else by_our_account)):
        return replace(memory, comment_fate="deleted")
    changed = issue.updated_at.timestamp() if issue.updated_at else 0
    is_touched = changed - _opened(issue) > _UNTOUCHED_SECONDS
    return replace(memory, unsure=is_touched or bool(by_our_account))


def _is_invited(issue: Issue, thread: Thread) -> bool:
    if not thread.people:
        return False
    comment = thread.people[-1]
    is_recheck = split_command(comment.body)[0] == "recheck"
    return is_recheck and is_last_change(comment, issue) and thread.is_maintainer(comment.author)


def _opened(issue: Issue) -> float:
    return issue.created_at.timestamp() if issue.created_at else 1
