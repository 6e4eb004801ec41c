"""An issue that waits for its reporter, whoever asked: is it answered, or is a reminder due?"""

import time
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.conversation.memory import Memory, folded
from bot.conversation.observe import is_newly_edited, observe
from bot.conversation.thread import Thread, position
from bot.forges.forge import Forge
from bot.models import Issue, LabelEvent
from bot.settings.profiles import Profile

DAY_SECONDS = 24 * 3600
#: Longer overdue than this, an issue is backlog, and gets no reminder.
MOST_DAYS_OVERDUE = 7
#: A comment and the change that it makes to its issue are dated a moment apart.
SAME_MOMENT_SECONDS = 5


def waiting_label(issue: Issue, profile: Profile) -> str | None:
    asking = folded(profile.labels.named("needs_info"))
    return next((label for label in issue.labels if label.casefold() in asking), None)


def to_remind(forge: Forge, repo: str, profile: Profile) -> list[Issue]:
    """The issues that are worth a look for a reminder."""
    if not profile.remind_after_days:
        return []
    since = time.time() - (profile.remind_after_days + MOST_DAYS_OVERDUE) * DAY_SECONDS
    issues = forge.issues(repo, datetime.fromtimestamp(since, UTC))
    return [issue for issue in issues if _may_deserve_reminder(issue, profile)]


def _may_deserve_reminder(issue: Issue, profile: Profile) -> bool:
    """As far as a list of issues shows."""
    days = profile.remind_after_days
    if not days or issue.closed or issue.assigned or not waiting_label(issue, profile):
        return False
    return _days_since(issue.created_at) >= days


@dataclass(frozen=True)
class Wait:
    label: str
    issue: Issue
    thread: Thread
    #: As the last look left it.
    memory: Memory
    profile: Profile

    @classmethod
    def of(cls, issue: Issue, thread: Thread, stored: Memory, profile: Profile) -> "Wait | None":
        label = waiting_label(issue, profile)
        if label is None or observe(stored, issue, thread).off:
            return None
        return cls(label, issue, thread, stored, profile)

    def is_answered(self) -> bool:
        if self.label.casefold() in self.memory.leaving:
            return True  # An earlier look found that, and failed to remove the label.
        return self._is_answered_by_edit() or self._is_answered_by_comment()

    def _is_answered_by_edit(self) -> bool:
        memory, label = self.memory, self.label.casefold()
        if not (memory.read_until and is_newly_edited(memory, self.issue)):
            return False
        if self._maintainer_spoke_after(memory.read_until):
            return False  # The edit may be older than their question.
        if label in memory.our_labels and not self.thread.maintainer_replied(self.profile.skip):
            return False  # The plan knows whether the edit gave what we asked for.
        if label in memory.seen_labels:
            return True
        event = self._labelling()
        age = _days_since(event.at) - _days_since(self.issue.updated_at) if event else 0
        return age * DAY_SECONDS > SAME_MOMENT_SECONDS

    def _is_answered_by_comment(self) -> bool:
        if not self.thread.answers:
            return False
        answer = self.thread.answers[-1]
        if self.thread.label_events() is None:
            # Without a record, the label is older if we saw it first, or if nothing followed.
            read_until = self.memory.read_until
            seen_first = bool(read_until) and self.label.casefold() in self.memory.seen_labels
            age = _days_since(answer.created_at) - _days_since(self.issue.updated_at)
            is_last = (
                position(answer) == self.thread.end and age * DAY_SECONDS < SAME_MOMENT_SECONDS
            )
            return position(answer) > read_until and (seen_first or is_last)
        if (event := self._labelling()) is None:
            # The issue was opened with it, or else the record lags behind a new question.
            return not self._maintainer_spoke_after(position(answer))
        if event.position:
            return position(answer) > event.position
        return bool(answer.created_at and event.at and answer.created_at >= event.at)

    def deserves_reminder(self, memory_lasts: bool) -> bool:
        days, memory = self.profile.remind_after_days, observe(self.memory, self.issue, self.thread)
        if not days or memory.reminded or memory.comment_fate:
            return False
        if not _may_deserve_reminder(self.issue, self.profile):
            return False
        overdue = _days_since(self._asked_at()) - days
        if memory_lasts:
            return 0 <= overdue <= MOST_DAYS_OVERDUE
        # A reminder and its deletion both change the issue, so this is never true a second time.
        is_quiet = _days_since(self.issue.updated_at) >= days
        return is_quiet and 0 <= overdue < min(days, MOST_DAYS_OVERDUE)

    def _maintainer_spoke_after(self, place: int) -> bool:
        return any(self.thread.maintainers_replies(self.profile.skip, after=place))

    def _labelling(self) -> LabelEvent | None:
        """None also where the record ends with a removal, and so lags."""
        events = reversed(self.thread.label_events() or ())
        last = next((e for e in events if e.label.casefold() == self.label.casefold()), None)
        return last if last and last.added else None

    def _asked_at(self) -> datetime | None:
        if event := self._labelling():
            return event.at
        # With no record of labels, the question is the last thing that we or a maintainer said.
        theirs = self.thread.maintainers_replies(self.profile.skip)
        said = sorted([*self.thread.own, *theirs], key=position)
        if self.thread.answers and not (
            said and position(said[-1]) > position(self.thread.answers[-1])
        ):
            return None
        return said[-1].created_at if said else self.issue.created_at


def _days_since(moment: datetime | None) -> float:
    return (time.time() - moment.timestamp()) / DAY_SECONDS if moment else -1
