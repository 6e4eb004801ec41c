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
from bot.conversation.asking import Wait, waiting_label
from bot.conversation.confirming import confirm
from bot.conversation.decide import Changes, decide, inherit, overruled, sparing
from bot.conversation.labels import Labeller
from bot.conversation.memory import Memories, Memory, folded
from bot.conversation.observe import looks_tampered_with, observe, observe_wait
from bot.conversation.pinning import as_stored, held_to
from bot.conversation.room import Room
from bot.conversation.screening import Cause
from bot.conversation.standing import reason_to_stand, standing
from bot.conversation.thread import Command, Thread, position
from bot.conversation.waiting import OLDEST_SECONDS, Later
from bot.conversation.writer import Writer
from bot.forges.forge import Forge, Unavailable
from bot.history import LiveHistory
from bot.history.answers import Request, requests_on
from bot.history.repeating import may_hold_order
from bot.models import Comment, Issue, IssueRef, Plan, Unreachable, Unreadable
from bot.settings.repositories import Policy
from bot.triage import TooLarge, Triage

log = logging.getLogger(__name__)

_BUSY_SECONDS = 20


@dataclass(frozen=True)
class Desk:
    """What the looks of one process share."""

    uploads: UploadReader = field(default_factory=UploadReader)
    room: Room = field(default_factory=Room)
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
    history: LiveHistory
    #: Gives the moment from which issues are no backlog.
    horizon: Callable[[], float]
    desk: Desk = field(default_factory=Desk)
    #: Gives the time of the next free slot for a comment, where comments are paced.
    reserve_slot: Callable[[float], float] | None = None

    def take(self, cause: Cause) -> str:
        """Return what was done and why, for the log. Raises ForgeError and Later."""
        issue, thread, stored = self.read()
        writer = self._writer(stored)
        requests = self.remember_answers(issue, thread, stored)
        if self.policy.mode == "live" and not observe(stored, issue, thread).off:
            confirm(requests, issue, writer, self.triage, self.history)
        reason, changes = self._act(cause, issue, thread, writer)
        if self.policy.mode == "dry-run" and changes is not None:
            wishes = ", ".join(f"{what}={v!r}" for what, v in asdict(changes).items() if v)
            return f"dry run: {reason} -> {wishes or 'no change'}"
        if changes is None and not writer.done:
            return reason
        aside = f" ({changes.withheld})" if changes is not None and changes.withheld else ""
        return f"{reason} -> {', '.join(writer.done) or 'no change'}{aside}"

    def read(self) -> tuple[Issue, Thread, Memory]:
        stored = self.memories.recall(self.ref)
        issue = self.forge.issue(self.ref)
        thread = self._thread(issue, stored)
        labels = self.triage.profile.labels
        return issue, thread, self.memories.completed(stored, issue, thread, labels)

    def remember_answers(self, issue: Issue, thread: Thread, memory: Memory) -> list[Request]:
        """Make the history hold just the answers that the thread shows now."""
        if not (issue.pull_request or any(may_hold_order(c.body) for c in thread.people)):
            self.history.remember(issue, ())
        elif not issue.pull_request:
            may_write = cache(partial(self.forge.may_write, self.ref.repo))
            pins = dict.fromkeys(memory.confirmed, "")
            pins |= {one.comment_id: one.match for one in self.history.given_under(issue)}
            requests = requests_on(
                replace(issue, comments=tuple(thread.people)),
                self.triage,
                may_write=lambda comment: may_write(comment.author),
                confirmations=thread.confirmations,
                pins=pins,
                attach=partial(self._attach, True),
            )
            requests = [held_to(pins, request) for request in requests]
            self.history.remember(issue, [as_stored(request) for request in requests])
            return requests
        return []

    def _act(
        self, cause: Cause, issue: Issue, thread: Thread, writer: Writer
    ) -> tuple[str, Changes | None]:
        """The reason, and the changes unless the issue is ignored."""
        stored = writer.memory
        if reason := self.triage.skip_reason(issue):
            pipeline.file(issue, self.triage, self.history)
            return f"ignored: {reason}", None
        wakes = self._wakes(cause, issue, thread.commands(after=stored.last_command))
        if not (stored.taken_up_at or thread.own or wakes):
            pipeline.file(issue, self.triage, self.history)
            plan = Plan(reason="ignored: an older issue that the bot never took up")
            changes = self._while_waiting(Changes(), plan, issue, thread, stored)
            is_watched = stored.revision or waiting_label(issue, self.triage.profile)
            if is_watched and self.policy.mode != "dry-run":
                writer.memory = observe_wait(stored, issue, thread)
                self._write(writer, stored, changes, plan, thread)
            return plan.reason, changes or None

        since = min(stored.taken_up_at or inf, time.time())
        may_start = wakes or time.time() - since < OLDEST_SECONDS
        try:
            decision = self.weigh(issue, thread, stored, may_start, is_new=cause == "opened")
        except TooLarge as error:
            self.history.drop(issue)
            return f"ignored: {error}", None
        if self.policy.mode != "dry-run":
            writer.memory = replace(decision.memory, taken_up_at=since)
            self._write(writer, stored, decision.changes, decision.outcome.plan, thread)
        return decision.outcome.plan.reason, decision.changes

    def _write(
        self, writer: Writer, stored: Memory, changes: Changes, plan: Plan, thread: Thread
    ) -> None:
        if changes:
            writer.apply(changes, plan, thread.end)
        elif writer.memory != stored:
            self.memories.remember(self.ref, writer.memory)

    def _thread(self, issue: Issue, memory: Memory) -> Thread:
        comments = [] if issue.pull_request else self.forge.comments(self.ref)
        # A list can lag, so what it says against our comment is checked on the comment itself.
        if memory.comment_id and looks_tampered_with(memory, comments):
            comments = [comment for comment in comments if comment.id != memory.comment_id]
            if ours := self.forge.comment(self.ref, memory.comment_id):
                comments = sorted([*comments, ours], key=position)
        return Thread(self.forge, self.ref, issue, comments, memory.comment_id)

    def weigh(
        self, issue: Issue, thread: Thread, stored: Memory, may_start: bool, is_new: bool = False
    ) -> Decision:
        """`may_start`: the issue is recent enough, or was asked about, for a first comment."""
        memory = observe(stored, issue, thread)
        attach = partial(self._attach, stored.read_files)
        with self.desk.room.visit() as admit:
            sources = pipeline.Sources(lambda issue: admit(attach(issue)), self.history)
            outcome = pipeline.answer(_as_reported(issue, thread, memory), self.triage, sources)
        plan, memory = sparing(outcome.plan, thread, memory, self.triage)
        outcome = replace(outcome, plan=plan)
        if thread.own and not stored.taken_up_at:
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
        if changes.add and (stored.taken_up_at or not is_new):
            events = thread.label_events() or ()
            gone = [event.label for event in events if not (event.added or thread.is_us(event.by))]
            removed = set(folded(gone)) - set(memory.seen_labels)
            memory = replace(memory, removed_labels=folded([*memory.removed_labels, *removed]))
            changes = changes_for(memory)
        if changes.edit and (
            why := reason_to_stand(outcome.plan, thread, memory, partial(self._has_rule, issue))
        ):
            changes = standing(changes, why, self.triage.profile.labels)
        due = self._while_waiting(changes, outcome.plan, issue, thread, stored)
        # Or the next look would put the label back.
        memory = replace(memory, answered=memory.answered or due.remove != changes.remove)
        return Decision(outcome, overruled(memory, self.triage), due)

    def _has_rule(self, issue: Issue, rule: str) -> bool:
        source = replace(issue, number=rule.removeprefix("answer-"))
        given = self.history.given_under(source)
        return self.triage.has_rule(rule) or any(one.text and one.rule_id == rule for one in given)

    def _while_waiting(
        self, changes: Changes, plan: Plan, issue: Issue, thread: Thread, stored: Memory
    ) -> Changes:
        """The changes, with what is due on an issue that waits for its reporter."""
        wait = Wait.of(issue, thread, stored, self.triage.profile)
        if wait is None or changes.post or wait.label in changes.remove:
            return changes
        if wait.is_answered():
            return replace(changes, remove=(*changes.remove, wait.label))
        if self.policy.mode == "labels-only" or not wait.deserves_reminder(
            self.memories.is_lasting
        ):
            return changes
        plan = replace(plan, language=self.triage.reader.read(issue).language)
        return replace(changes, reminder=self.triage.replies.reminder(plan, self.triage.profile))

    def _writer(self, memory: Memory) -> Writer:
        return Writer(
            self.forge,
            self.ref,
            self.memories,
            partial(self.desk.labeller.add, self.forge, self.ref, create=self.policy.create_labels),
            self.reserve_slot,
            partial(self.desk.on_write, self.ref.forge),
            memory,
        )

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
        by_maintainer=issue.by_maintainer or thread.is_maintainer(issue.author),
    )


def _any_since(start: float, moments: Sequence[datetime | None]) -> bool:
    return any(moment and moment.timestamp() >= start for moment in moments)
