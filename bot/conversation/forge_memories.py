"""Memory without a database: a seal at the end of our own comment, and the record of labels.

Only the bot's account can write either. Where neither shows what happened, the memory says so, and
the bot keeps quiet rather than repeat itself.
"""

import base64
import zlib
from collections.abc import Sequence
from dataclasses import replace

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
    read_files: bool = False
    our_labels: tuple[str, ...] = ()


class ForgeMemories:
    is_lasting = False

    def __init__(self) -> None:
        #: For another try after a fault: what this process has already sent.
        self._held: dict[str, Memory] = {}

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
            return _without_reply(issue, thread, labels)
        # One without a seal is a server's, or a person's by now. `inherit` deals with those.
        seal = _seal_of(reply := thread.own[0])
        if seal is None:
            return memory
        memory = replace(
            _from_labels(issue, thread, labels),
            **seal.model_dump(exclude={"digest", "our_labels"}),
            comment_id=reply.id,
            digests=(seal.digest,),
            asked_after=position(reply),
            taken_up_at=_opened(issue),
            assigned=True,
        )
        if thread.label_events() is not None:
            return memory
        return replace(memory, our_labels=seal.our_labels, seen_labels=seal.our_labels)


def _seal_of(reply: Comment) -> _Seal | None:
    found = SEAL.search(reply.body)
    try:
        return _Seal.model_validate_json(base64.urlsafe_b64decode(found[1])) if found else None
    except ValueError:
        return None


def _from_labels(issue: Issue, thread: Thread, labels: Labels) -> Memory:
    events = thread.label_events() or ()
    last = {event.label.casefold(): event for event in events}
    ours = {name: event for name, event in last.items() if thread.is_us(event.by)}
    has_worked = any(thread.is_us(event.by) for event in events)
    return Memory(
        taken_up_at=_opened(issue) if has_worked else 0,
        assigned=has_worked,
        our_labels=tuple(sorted(name for name, event in ours.items() if event.added)),
        # Taken off by us, the label would otherwise come back with the next look.
        answered=any(
            name in ours and not ours[name].added for name in folded(labels.named("needs_info"))
        ),
    )


def _without_reply(issue: Issue, thread: Thread, labels: Labels) -> Memory:
    memory, events = _from_labels(issue, thread, labels), thread.label_events()
    if thread.people and _is_open_invitation(thread.people[-1], issue, thread):
        return memory
    # The bot sets these only together with a comment.
    telling = folded(labels.named("needs_info", "known_issue"))
    set_by_us = issue.labels if events is None else [e.label for e in events if thread.is_us(e.by)]
    if any(label in telling for label in folded(set_by_us)):
        return replace(memory, comment_fate="deleted")
    changed = issue.updated_at.timestamp() if issue.updated_at else 0
    is_touched = changed - _opened(issue) > _UNTOUCHED_SECONDS
    return replace(memory, unsure=is_touched or bool(memory.taken_up_at))


def _is_open_invitation(comment: Comment, issue: Issue, thread: Thread) -> bool:
    """Any later change to the issue may have been the reply to it, since deleted."""
    asked, changed = comment.updated_at or comment.created_at, issue.updated_at
    if not (asked and changed) or (changed - asked).total_seconds() > SAME_MOMENT_SECONDS:
        return False
    return split_command(comment.body)[0] == "recheck" and thread.is_maintainer(comment.author)


def _opened(issue: Issue) -> float:
    return issue.created_at.timestamp() if issue.created_at else 1
