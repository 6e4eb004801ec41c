"""Finds the issues that changed since a repository was last read, and those due for a reminder."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from bot.conversation.asking import to_remind
from bot.conversation.waiting import SKEW_SECONDS
from bot.storage.cursors import Cursors
from bot.storage.identities import Known
from bot.storage.looks import Looks
from bot.storage.memories import StoredMemories

#: Each poll reads this far back again, for lists that lag.
_OVERLAP_SECONDS = 120
#: A change in the same second as the last one would carry the same time.
_SETTLED_SECONDS = 2
_BETWEEN_REMINDERS_SECONDS = 3600


@dataclass(frozen=True)
class Poll:
    #: The issues to look at, oldest change first.
    numbers: list[str]
    cursor: dict[str, Any]


class Polls:
    def __init__(self, looks: Looks, engine: sa.Engine) -> None:
        self._looks = looks
        self._cursors = Cursors(engine)
        self._memories = StoredMemories(engine)

    def owned(self, forge: str, owner: str) -> list[Known]:
        """Those of the owner's repositories that have no entry of their own in the settings."""
        served, directory = (
            self._looks.projects.operators().config.repositories,
            self._looks.directory,
        )
        if not served.policy(forge, f"{owner}/*"):
            return []
        directory.adopt(forge)
        found = (
            directory.note(forge, one) for one in self._looks.forges[forge].repositories(owner)
        )
        return [known for known in found if known.served_as(served.names) not in served.names]

    def read(self, known: Known) -> Poll:
        forge, started, cursor = self._looks.forges[known.forge], time.time(), self._cursor(known)
        since = datetime.fromtimestamp(cursor["read"] - _OVERLAP_SECONDS, UTC)
        changed, seen = {}, {}
        for issue in forge.issues(known.repo, since):
            at = issue.updated_at.timestamp() if issue.updated_at else started
            if at <= started - _SETTLED_SECONDS:
                seen[issue.number] = at
            if issue.number and cursor["seen"].get(issue.number) != at:
                changed[issue.number] = at
        numbers = sorted(changed, key=changed.__getitem__)

        reminded = cursor.get("reminded", 0)
        is_due = not 0 <= started - reminded < _BETWEEN_REMINDERS_SECONDS
        # The files are renewed here, so that a new issue need not wait for them.
        if self._looks.projects.expire(known.name) or is_due:
            profile = self._looks.project(known).triage.profile
            if is_due:
                reminded = started if profile.remind_after_days else 0
                waiting = (one.number or "" for one in to_remind(forge, known.repo, profile))
                numbers += [n for n in waiting if not self._memories.recall(known.ref(n)).reminded]
        # By the forge's clock, not by ours.
        read = max([cursor["read"], *seen.values()])
        seen = {number: at for number, at in seen.items() if at >= read - _OVERLAP_SECONDS - 1}
        return Poll([*dict.fromkeys(numbers)], {"read": read, "seen": seen, "reminded": reminded})

    def finish(self, known: Known, poll: Poll) -> None:
        """Call it only once no issue of the poll can be lost."""
        self._cursors.move(known.home, poll.cursor, self._looks.live_since.start(known))

    def _cursor(self, known: Known) -> dict[str, Any]:
        cursor = self._cursors.of(known.home)
        if cursor and cursor["read"] <= time.time() + SKEW_SECONDS:
            return cursor
        # With no cursor to trust, all that the bot could still answer is read again.
        first = None if cursor else self._looks.live_since.start(known)
        return {"read": first or self._looks.live_since.horizon(known), "seen": {}}
