"""Makes the changes on one issue. This is the only code that writes to an issue.

What a write is about to do is stored before it is sent. After a crash or a lost answer, the next
look can therefore tell the bot's doing from a person's.
"""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.conversation.decide import Changes, told
from bot.conversation.memory import Memories, Memory, digest, folded
from bot.conversation.thread import position
from bot.conversation.waiting import LATENESS_SECONDS, SKEW_SECONDS, Later
from bot.forges.forge import TIMEOUT_SECONDS, Forge, ForgeError, Unavailable
from bot.models import Comment, IssueRef, Plan

log = logging.getLogger(__name__)

#: How long a comment may take to appear when its request got no answer, or a server's error.
_SETTLE_SECONDS = TIMEOUT_SECONDS + 5
_SETTLE_AFTER_ERROR_SECONDS = 10


@dataclass
class Writer:
    forge: Forge
    ref: IssueRef
    memories: Memories
    #: Adds labels, and gives those that arrived.
    add_labels: Callable[[Sequence[str]], list[str]]
    #: Gives the time of the next free slot for a comment, where comments are paced.
    reserve_slot: Callable[[float], float] | None
    on_write: Callable[[str], None]
    memory: Memory
    done: list[str] = field(default_factory=list)

    def apply(self, changes: Changes, plan: Plan, thread_end: int) -> None:
        if changes.post:
            self._wait_for_turn()
            self.memory = told(self.memory, plan)
        self._store_intent(changes, thread_end)
        if changes.post:
            comment = self._post(self._sealed(changes.post, changes, plan))
            self._change(comment_id=comment.id, asked_after=position(comment), answered=False)
            self._note_text(changes.post, comment)
            self._did("commented")
        if changes.edit and self.memory.comment_id:
            text = self._sealed(changes.edit, changes, plan)
            self._note_text(
                changes.edit, self.forge.edit_comment(self.ref, self.memory.comment_id, text)
            )
            self._did("edited the comment")
        if changes.follow_up:
            self._add_comment(changes.follow_up, "followed up", followed_up=True)
        if changes.edit or changes.follow_up:
            self.memory = told(self.memory, plan)
        if changes.reminder:
            self._add_comment(changes.reminder, "reminded the reporter", reminded=True)
        try:
            self._label(changes)
            if changes.assign and self.memory.assignee:
                self._assign(self.memory.assignee)
        finally:
            self._save()

    def confirm(self, command_id: str, text: str, earlier: Comment | None) -> None:
        """Answer a `/bot remember`, or correct the `earlier` answer to it."""
        if earlier:
            self.forge.edit_comment(self.ref, earlier.id, text)
            self._did("edited a confirmation")
        else:
            self._add_comment(text, "confirmed", confirmed=(*self.memory.confirmed, command_id))
            self._save()

    def note_confirmed(self, command_id: str) -> None:
        """For a confirmation that is there, though the forge's answer to it was lost."""
        if command_id not in self.memory.confirmed:
            self._change(confirmed=(*self.memory.confirmed, command_id))
            self._save()

    def _sealed(self, text: str, changes: Changes, plan: Plan) -> str:
        staying = tuple(x for x in self.memory.our_labels if x not in folded(changes.remove))
        return self.memories.sealed(text, replace(told(self.memory, plan), our_labels=staying))

    def _add_comment(self, text: str, action: str, **to_remember: Any) -> None:
        self._wait_for_turn()
        self._expect_comment()
        self._save()
        self._post(text)
        self._change(**to_remember)
        self._did(action)

    def _expect_comment(self) -> None:
        self._change(post_settles_at=time.time() + _SETTLE_SECONDS, slot=0)

    def _wait_for_turn(self) -> None:
        now = time.time()
        if self.memory.post_settles_at > now + _SETTLE_SECONDS:  # A fast clock set it.
            self._change(post_settles_at=now + _SETTLE_SECONDS)
            self._save()
        if now < self.memory.post_settles_at:
            raise Later("an earlier comment may yet appear", self.memory.post_settles_at - now)
        if self.reserve_slot is None:
            return
        is_trusted = 0 < self.memory.slot_reserved_at <= now + SKEW_SECONDS
        if self.memory.slot < now - LATENESS_SECONDS or not is_trusted:
            self._change(slot=self.reserve_slot(now), slot_reserved_at=now)
        if self.memory.slot > now + 1:  # Threads that ask together differ by moments.
            self._save()
            raise Later("pacing", self.memory.slot - now)

    def _store_intent(self, changes: Changes, thread_end: int) -> None:
        memory = self.memory
        if text := changes.post or changes.edit:
            self._change(digests=(*memory.digests[-4:], digest(text)), sent=None)
        if changes.post:
            self._expect_comment()
        if memory.asked_after is None:
            self._change(asked_after=thread_end)
        if changes.assign and memory.assignee not in changes.assign:
            self._change(assignee=self.memories.next_in_turn(self.ref, changes.assign))
        leaving = folded(changes.remove)
        self._change(
            our_labels=folded([*memory.our_labels, *changes.add]),
            seen_labels=tuple(label for label in memory.seen_labels if label not in leaving),
            leaving=leaving,
        )
        self._save()

    def _post(self, text: str) -> Comment:
        try:
            comment = self.forge.post_comment(self.ref, text)
        except ForgeError as error:
            if error.status:
                refused = error.status < 500
                self._change(
                    post_settles_at=0 if refused else time.time() + _SETTLE_AFTER_ERROR_SECONDS
                )
                self._save()
            raise
        self._change(post_settles_at=0)
        return comment

    def _note_text(self, sent: str, stored: Comment) -> None:
        self._change(digests=(digest(stored.body or sent),), sent=digest(sent))

    def _label(self, changes: Changes) -> None:
        # First, since a label of ours may stand in the way of one that excludes it.
        for label in changes.remove:
            self.forge.remove_label(self.ref, label)
            self._did("unlabelled", label)
        self._change(leaving=())
        if changes.add:
            added = self.add_labels(changes.add)
            self._change(seen_labels=folded([*self.memory.seen_labels, *added]))
            for label in added:
                self._did("labelled", label)
        memory = self.memory
        self._change(our_labels=tuple(x for x in memory.our_labels if x in memory.seen_labels))

    def _assign(self, login: str) -> None:
        try:
            self.forge.assign(self.ref, login)
            self._did("assigned", login)
        except Unavailable:
            raise
        except ForgeError as error:
            log.warning("%s: cannot assign %s: %s", self.ref, login, error)
        self._change(assigned=True)

    def _change(self, **values: Any) -> None:
        self.memory = replace(self.memory, **values)

    def _save(self) -> None:
        self.memory = self.memories.remember(self.ref, self.memory)

    def _did(self, action: str, *what: str) -> None:
        self.on_write(action.split()[0])
        self.done.append(" ".join([action, *what]))
