"""Notes what people have done on an issue since the last look. Pure."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation.memory import Memory, digest, folded
from bot.conversation.thread import Thread, position
from bot.models import Comment, Issue


def observe(memory: Memory, issue: Issue, thread: Thread) -> Memory:
    memory = _observe_comment(memory, thread)

    present = folded(issue.labels)
    removed = [label for label in memory.seen_labels if label not in present]
    memory = replace(
        observe_wait(memory, issue, thread),
        # One that is back was put back, or had only been missing from an answer that lagged.
        removed_labels=folded([x for x in (*memory.removed_labels, *removed) if x not in present]),
        our_labels=tuple(label for label in memory.our_labels if label not in removed),
        assigned=memory.assigned or issue.assigned,
        reminded=memory.reminded or bool(thread.reminders),
        report_edited=memory.report_edited or is_newly_edited(memory, issue),
    )
    for command in thread.commands(after=memory.last_command):
        off = command.name == "off" if command.by_maintainer else memory.off
        memory = replace(
            memory,
            off=off,
            invited=memory.invited or command.by_maintainer,
            last_command=position(command.comment),
        )
    if (asked := memory.asked_after) is not None:
        answered = any(position(reply) > asked for reply in thread.answers)
        memory = replace(memory, answered=memory.answered or answered)
    return memory


def observe_wait(memory: Memory, issue: Issue, thread: Thread) -> Memory:
    """On an issue that the bot never took up, only what tells a later answer from an older one."""
    return replace(
        memory,
        seen_labels=folded(issue.labels),
        read_until=thread.end or -1,
        report_digest=digest(issue.body),
        leaving=(),
    )


def is_newly_edited(memory: Memory, issue: Issue) -> bool:
    return memory.report_digest not in (None, digest(issue.body))


def _observe_comment(memory: Memory, thread: Thread) -> Memory:
    """Its fate is judged anew each time, so one answer that lagged is not believed for ever."""
    if not (memory.comment_id or thread.own):
        return memory
    if memory.comment_id is None:
        # The forge's answer or our database was lost, or the issue was transferred.
        found = thread.own[0]
        digests = memory.digests if found.edited else (digest(found.body),)
        memory = replace(
            memory,
            comment_id=found.id,
            digests=digests,
            asked_after=position(found),
            post_settles_at=0,
        )
    ours = next((comment for comment in thread.own if comment.id == memory.comment_id), None)
    if ours is None:
        return replace(memory, comment_fate="deleted")
    if digest(ours.body) not in memory.digests:
        return replace(memory, comment_fate="edited")
    return replace(memory, comment_fate=None, followed_up=memory.followed_up or len(thread.own) > 1)


def looks_tampered_with(memory: Memory, comments: Sequence[Comment]) -> bool:
    """Whether our comment is newly missing from the list, or shows a text that is not ours."""
    if memory.comment_id is None or memory.comment_fate:
        return False
    return not any(c.id == memory.comment_id and digest(c.body) in memory.digests for c in comments)
