"""What to do about an issue, given what was said under it and what the bot did before."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.conversation.decide import Changes, decide, inherit, observe, overruled
from bot.conversation.memory import Memory
from bot.conversation.thread import Command, Thread
from bot.models import Comment, Issue, Plan
from bot.triage import Triage


@dataclass(frozen=True)
class Decision:
    #: The issue with what the reporter added, and without our labels.
    reported: Issue
    plan: Plan
    memory: Memory
    changes: Changes


def consider(
    issue: Issue,
    thread: Thread,
    commands: Sequence[Command],
    stored: Memory,
    triage: Triage,
    *,
    plan_for: Callable[[Issue], Plan],
    may_comment: bool,
    may_start: bool,
) -> Decision:
    memory = observe(stored, issue, thread, commands)
    posts: list[Comment | Issue] = [*reversed(thread.replies), issue]
    reported = replace(
        issue,
        # Our own labels must not confirm themselves.
        labels=tuple(label for label in issue.labels if label.casefold() not in memory.our_labels),
        replies=tuple(reply.body for reply in thread.replies),
        uploads=tuple(one for post in posts for one in post.uploads),
        advised=memory.rules,
    )
    plan = plan_for(reported)
    if thread.own and not stored.revision:
        memory = inherit(memory, plan, triage)
    memory = overruled(memory, triage)
    changes = Changes(withheld="a maintainer turned the bot off")
    if not memory.off:
        changes = decide(
            issue, plan, thread, memory, triage, may_comment=may_comment, may_start=may_start
        )
    return Decision(reported, plan, memory, changes)
