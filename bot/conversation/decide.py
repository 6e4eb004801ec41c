"""From the plan, the thread and the memory to the changes worth making. Pure.

People win: what a person removed, edited or switched off is never undone.
"""

from dataclasses import dataclass, replace

from bot.conversation.memory import SEAL, Memory, digest, folded
from bot.conversation.thread import Thread
from bot.models import Issue, Plan
from bot.triage import Triage


@dataclass(frozen=True)
class Changes:
    post: str | None = None
    edit: str | None = None
    follow_up: str | None = None
    reminder: str | None = None
    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    assign: tuple[str, ...] = ()
    #: Why a comment that the plan has is not written.
    withheld: str | None = None

    def __bool__(self) -> bool:
        comments = (self.post, self.edit, self.follow_up, self.reminder)
        return any((*comments, self.add, self.remove, self.assign))


def inherit(memory: Memory, plan: Plan, triage: Triage) -> Memory:
    """For an issue that has our comment and no memory: assume that the earlier work was whole."""
    wanted = folded(plan.labels)
    asking = folded(triage.profile.labels.named("needs_info"))
    # If the comment is up to date and asks for nothing, the question is a person's.
    current = digest(plan.comment or triage.replies.resolved(plan, triage.profile))
    if memory.unsure or (current in memory.digests and not plan.missing):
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


def sparing(plan: Plan, thread: Thread, memory: Memory, triage: Triage) -> tuple[Plan, Memory]:
    """Where only a secret is surely new, leave out what a deleted reply may have said."""
    if not memory.only_warns:
        return plan, memory
    if memory.comment_id is None and _would_have_left_a_label(plan, thread, memory, triage):
        return plan, replace(memory, only_warns=False)
    warning = Plan(reason="", kind=plan.kind, language=plan.language, secrets=plan.secrets)
    return triage.render(replace(warning, read_files=plan.read_files)), memory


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
    if memory.off:
        return Changes(withheld="a maintainer turned the bot off")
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
    if memory.unsure and not changes.post and thread.label_events() is None:
        barred |= set(folded(wanted))
    changes = replace(
        changes,
        add=tuple(label for label in wanted if label.casefold() not in barred),
        remove=tuple(label for label in issue.labels if label.casefold() in unwanted),
        assign=() if memory.assigned or not may_comment else plan.assignees,
    )
    return _with_fresh_seal(changes, thread, memory) if may_comment else changes


def _with_fresh_seal(changes: Changes, thread: Thread, memory: Memory) -> Changes:
    """A seal lists our labels, so it is written again when they change."""
    if (changes.add or changes.remove) and not (changes.edit or memory.comment_fate):
        for comment in thread.own:
            if comment.id == memory.comment_id and SEAL.search(comment.body):
                return replace(changes, edit=SEAL.sub("", comment.body))
    return changes


def _would_have_left_a_label(plan: Plan, thread: Thread, memory: Memory, triage: Triage) -> bool:
    """Whether the record of labels proves that this comment was not posted before."""
    telling = set(folded(triage.profile.labels.named("needs_info", "known_issue")))
    untried = (telling & set(folded(plan.labels))) - {*memory.seen_labels, *memory.removed_labels}
    if not untried or thread.label_events() is None:
        return False
    return not untried.isdisjoint(folded(thread.settable_labels()))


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
        is_in_doubt = plan.comment and memory.unsure and not (memory.only_warns and plan.secrets)
        if is_in_doubt and not _would_have_left_a_label(plan, thread, memory, triage):
            return Changes(withheld="it may have been posted and deleted")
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
