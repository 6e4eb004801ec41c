"""From the plan, the thread and the memory to the changes worth making. Pure.

People win: what a person removed, edited or switched off is noted first, and never undone.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.conversation.memory import Memory
from bot.conversation.thread import Command, Thread, position
from bot.models import Comment, Issue, Plan
from bot.triage import Triage


@dataclass(frozen=True)
class Changes:
    post: str | None = None
    edit: str | None = None
    follow_up: str | None = None
    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    assign: tuple[str, ...] = ()
    #: Why a comment that the plan has is not written.
    withheld: str | None = None

    def __bool__(self) -> bool:
        return any((self.post, self.edit, self.follow_up, self.add, self.remove, self.assign))


def digest(comment: str) -> str:
    # Forges change line ends and trim.
    return hashlib.sha256(" ".join(comment.split()).encode()).hexdigest()[:16]


def folded(labels: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted({label.casefold() for label in labels}))


def observe(memory: Memory, issue: Issue, thread: Thread, commands: Sequence[Command]) -> Memory:
    """Note what people have done since the last look."""
    memory = _observe_comment(memory, thread)

    present = folded(issue.labels)
    removed = [label for label in memory.seen_labels if label not in present]
    memory = replace(
        memory,
        seen_labels=present,
        # One that is back was put back, or had only been missing from an answer that lagged.
        removed_labels=folded([x for x in (*memory.removed_labels, *removed) if x not in present]),
        our_labels=tuple(label for label in memory.our_labels if label not in removed),
        assigned=memory.assigned or issue.assigned,
    )
    for command in commands:
        off = command.name == "off" if command.by_maintainer else memory.off
        memory = replace(
            memory,
            off=off,
            invited=memory.invited or command.by_maintainer,
            last_command=position(command.comment),
        )
    if (asked := memory.asked_after) is not None:
        answered = any(position(reply) > asked for reply in thread.replies)
        memory = replace(memory, answered=memory.answered or answered)
    return memory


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


def inherit(memory: Memory, plan: Plan, triage: Triage) -> Memory:
    """For an issue that has our comment and no memory: assume that the earlier work was whole."""
    wanted = folded(plan.labels)
    asking = folded(triage.profile.labels.named("needs_info"))
    # If the comment is up to date and asks for nothing, the question is a person's.
    current = digest(plan.comment or triage.replies.resolved(plan, triage.profile))
    if current in memory.digests and not plan.missing:
        asking = ()
    return replace(
        told(memory, plan),
        our_labels=tuple(label for label in asking if label in memory.seen_labels),
        removed_labels=tuple(label for label in wanted if label not in memory.seen_labels),
        assigned=True,
    )


def told(memory: Memory, plan: Plan) -> Memory:
    return replace(
        memory,
        rules=tuple(finding.rule for finding in plan.findings) or memory.rules,
        told_fix=memory.told_fix or plan.has_fix,
        told_secrets=len(plan.secrets),
        read_files=plan.read_files,
    )


def overruled(memory: Memory, triage: Triage) -> Memory:
    known_issue = folded(triage.profile.labels.named("known_issue"))
    ways = {
        f"comment {memory.comment_fate}": memory.comment_fate,
        "turned off": memory.off,
        "label removed": any(label in memory.removed_labels for label in known_issue),
    }
    way = next((way for way, happened in ways.items() if happened), None)
    return replace(memory, overruled=way if memory.rules else None)


def decide(
    issue: Issue,
    plan: Plan,
    thread: Thread,
    memory: Memory,
    triage: Triage,
    *,
    may_comment: bool,
    may_start: bool,
) -> Changes:
    """`may_start`: the issue is recent enough, or was asked about, for a first comment."""
    if may_comment:
        changes = _comment_changes(plan, thread, memory, triage, may_start)
        is_asking = bool(changes.post or (memory.comment_id and not memory.comment_fate))
    else:
        changes, is_asking = (
            Changes(),
            bool(plan.missing) and not thread.maintainer_replied(triage.profile.skip),
        )

    asking = folded(triage.profile.labels.named("needs_info"))
    answered = memory.answered and not changes.post
    wanted = [label for label in plan.labels if not (answered and label.casefold() in asking)]
    # A label that waits for an answer makes no sense without a question.
    barred = {*memory.seen_labels, *memory.removed_labels, *(() if is_asking else asking)}
    unwanted = set(memory.our_labels) - set(folded(wanted))
    return replace(
        changes,
        add=tuple(label for label in wanted if label.casefold() not in barred),
        remove=tuple(label for label in issue.labels if label.casefold() in unwanted),
        assign=() if memory.assigned or not may_comment else plan.assignees,
    )


def _comment_changes(
    plan: Plan, thread: Thread, memory: Memory, triage: Triage, may_start: bool
) -> Changes:
    if memory.comment_fate:
        return Changes(withheld=f"a person {memory.comment_fate} the comment")
    if memory.comment_id is None:
        if plan.comment and not memory.invited and thread.maintainer_replied(triage.profile.skip):
            return Changes(withheld="a maintainer has replied")
        # A comment that was begun is finished, however long that takes.
        if plan.comment and not (may_start or memory.invited or memory.digests or memory.slot):
            return Changes(withheld="the issue is too old for a first reply")
        return Changes(post=plan.comment)

    text = plan.comment or triage.replies.resolved(plan, triage.profile)
    current = next(comment for comment in thread.own if comment.id == memory.comment_id)
    unchanged = digest(text) in (digest(current.body), memory.sent)
    has_news = (plan.has_fix and not memory.told_fix) or len(plan.secrets) > memory.told_secrets
    follow_up = None
    if (
        has_news
        and plan.comment
        and not memory.followed_up
        and not thread.maintainer_replied(triage.profile.skip)
    ):
        follow_up = triage.replies.follow_up(plan, triage.profile)
    return Changes(edit=None if unchanged else text, follow_up=follow_up)
