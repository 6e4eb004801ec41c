"""One look at one issue: read the thread, run the pipeline, decide, write.

It starts from what the forge shows now, so it is safe to run again at any point and in any order.
"""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from functools import cache, partial
from math import inf

from bot import pipeline
from bot.attachments.uploaded import Busy, UploadReader
from bot.conversation.decide import Changes, decide, inherit, overruled
from bot.conversation.labels import Labeller
from bot.conversation.memory import Memories, Memory, folded
from bot.conversation.observe import looks_tampered_with, observe
from bot.conversation.screening import Cause
from bot.conversation.thread import Command, Thread, position
from bot.conversation.waiting import Later
from bot.conversation.writer import Writer
from bot.forges.forge import Forge, Unavailable
from bot.history import History
from bot.models import Comment, Issue, IssueRef, Unreachable, Unreadable
from bot.settings.repositories import Policy
from bot.triage import TooLarge, Triage

log = logging.getLogger(__name__)

#: After this, a first reply from a bot is more noise than help.
OLDEST_SECONDS = 3 * 24 * 3600
_BUSY_SECONDS = 20


@dataclass(frozen=True)
class Desk:
    """What the looks of one process share."""

    uploads: UploadReader = field(default_factory=UploadReader)
    labeller: Labeller = field(default_factory=Labeller)
    #: Hears of each write, as the forge's name and the action.
    on_write: Callable[[str, str], None] = lambda forge, action: None


@dataclass(frozen=True)
class Decision:
    outcome: pipeline.Outcome
    memory: Memory
    changes: Changes


@dataclass(frozen=True)
class Look:
    forge: Forge
    ref: IssueRef
    policy: Policy
    triage: Triage
    memories: Memories
    history: History
    #: Gives the moment from which issues are no backlog.
    horizon: Callable[[], float]
    desk: Desk = field(default_factory=Desk)
    #: Gives the time of the next free slot for a comment, where comments are paced.
    reserve_slot: Callable[[float], float] | None = None

    def take(self, cause: Cause) -> str:
        """Return what was done and why, for the log. Raises ForgeError and Later."""
        stored = self.memories.recall(self.ref)
        issue = self.forge.issue(self.ref)
        if reason := self.triage.skip_reason(issue):
            return self._pass_over(issue, reason)
        thread = self.thread(issue, stored)
        wakes = self._wakes(cause, issue, thread.commands(after=stored.last_command))
        if not (stored.revision or thread.own or wakes):
            return self._pass_over(issue, "an older issue that the bot never took up")

        stored = replace(stored, taken_up_at=min(stored.taken_up_at or inf, time.time()))
        may_start = wakes or time.time() - stored.taken_up_at < OLDEST_SECONDS
        try:
            decision = self.weigh(issue, thread, stored, may_start, is_new=cause == "opened")
        except TooLarge as error:
            self.history.drop(issue)
            return f"ignored: {error}"
        return self._carry_out(decision, stored, thread)

    def thread(self, issue: Issue, memory: Memory) -> Thread:
        comments = self.forge.comments(self.ref)
        # A list can lag, so what it says against our comment is checked on the comment itself.
        if memory.comment_id and looks_tampered_with(memory, comments):
            comments = [comment for comment in comments if comment.id != memory.comment_id]
            if ours := self.forge.comment(self.ref, memory.comment_id):
                comments = sorted([*comments, ours], key=position)
        is_maintainer = partial(self.forge.is_maintainer, self.ref.repo)
        return Thread(issue, comments, memory.comment_id, self.forge.login, cache(is_maintainer))

    def weigh(
        self, issue: Issue, thread: Thread, stored: Memory, may_start: bool, is_new: bool = False
    ) -> Decision:
        """`may_start`: the issue is recent enough, or was asked about, for a first comment."""
        memory = observe(stored, issue, thread)
        sources = pipeline.Sources(partial(self._attach, stored.read_files), self.history)
        outcome = pipeline.answer(_as_reported(issue, thread, memory), self.triage, sources)
        if thread.own and not stored.revision:
            memory = inherit(memory, outcome.plan, self.triage)
        changes_for = partial(
            decide,
            issue,
            outcome.plan,
            thread,
            triage=self.triage,
            may_comment=self.policy.mode != "labels-only",
            may_start=may_start,
        )
        changes = changes_for(memory)
        # Labels may have come and gone unseen, except on an issue that has only just been opened.
        if changes.add and (stored.revision or not is_new):
            removed = set(folded(self.forge.removed_labels(self.ref))) - set(memory.seen_labels)
            memory = replace(memory, removed_labels=folded([*memory.removed_labels, *removed]))
            changes = changes_for(memory)
        return Decision(outcome, overruled(memory, self.triage), changes)

    def _carry_out(self, decision: Decision, stored: Memory, thread: Thread) -> str:
        changes, plan = decision.changes, decision.outcome.plan
        if self.policy.mode == "dry-run":
            wishes = ", ".join(f"{what}={v!r}" for what, v in asdict(changes).items() if v)
            return f"dry run: {plan.reason} -> {wishes or 'no change'}"
        writer = Writer(
            self.forge,
            self.ref,
            self.memories,
            partial(self.desk.labeller.add, self.forge, self.ref, create=self.policy.create_labels),
            self.reserve_slot,
            partial(self.desk.on_write, self.ref.forge),
            decision.memory,
        )
        if changes:
            writer.apply(changes, plan, thread.end)
        elif decision.memory != stored or not stored.revision:
            self.memories.remember(self.ref, decision.memory)
        aside = f" ({changes.withheld})" if changes.withheld else ""
        return f"{plan.reason} -> {', '.join(writer.done) or 'no change'}{aside}"

    def _pass_over(self, issue: Issue, reason: str) -> str:
        pipeline.file(issue, self.triage, self.history)
        return f"ignored: {reason}"

    def _wakes(self, cause: Cause, issue: Issue, commands: Sequence[Command]) -> bool:
        """Whether the issue is new enough, or was asked about, for the bot to start on it."""
        asked = [command.comment.created_at for command in commands]
        # A delivery may be late or replayed, so even what it calls new is dated by the forge.
        delivered = {"opened": [issue.created_at], "command": asked}.get(cause, [])
        if _any_since(time.time() - OLDEST_SECONDS, delivered):
            return True
        return _any_since(self.horizon(), [issue.created_at, *asked])

    def _attach(self, needed: bool, issue: Issue) -> Issue:
        """`needed`: our comment rests on the attachments."""

        def left_out(what: str, why: Unreadable) -> None:
            # A passing fault must not take back a fix or the warning of a secret.
            if needed and isinstance(why, Unreachable):
                raise Unavailable(f"{what}: {why}")
            log.warning("%s: left out %s: %s", self.ref, what, why)

        if not self.policy.attachments:
            return issue
        try:
            return self.desk.uploads.read(issue, self.forge.site, self.triage, left_out)
        except Busy as busy:
            raise Later(str(busy), _BUSY_SECONDS) from None


def _as_reported(issue: Issue, thread: Thread, memory: Memory) -> Issue:
    """The issue with what its reporter added."""
    posts: list[Comment | Issue] = [*reversed(thread.replies), issue]
    return replace(
        issue,
        # Our own labels must not confirm themselves.
        labels=tuple(label for label in issue.labels if label.casefold() not in memory.our_labels),
        replies=tuple(reply.body for reply in thread.replies),
        uploads=tuple(one for post in posts for one in post.uploads),
        advised=memory.rules,
    )


def _any_since(start: float, moments: Sequence[datetime | None]) -> bool:
    return any(moment and moment.timestamp() >= start for moment in moments)
