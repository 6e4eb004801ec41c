"""Groups the errors that nothing answers, by their signatures."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pydantic import TypeAdapter

from bot.history.answers import Answer, answers_in_history, has_general_error
from bot.history.book import AnswerBook
from bot.history.index import order_of
from bot.history.links import is_confidential
from bot.history.signature import is_too_general, signature_of
from bot.models import Issue
from bot.pipeline import Outcome
from bot.settings.yaml_file import YamlFile
from bot.triage import Triage
from bot.triage.quoting import hides_a_word

#: In the config folder: the signatures that a maintainer does not want to be shown again.
DISMISSED = "dismissed.yaml"

#: An issue this much older than the history's newest counts half.
_HALF_LIFE = timedelta(days=365)
_SIGNATURES = TypeAdapter(list[str])


@dataclass(frozen=True)
class Sighting:
    #: The issue's place in the history.
    place: int
    name: str
    issue: Issue
    error: str
    signature: str
    is_general: bool


@dataclass(frozen=True)
class Group:
    #: Newest first.
    sightings: list[Sighting]

    @property
    def signature(self) -> str:
        return self.sightings[0].signature

    @property
    def is_general(self) -> bool:
        """`/bot remember` would refuse it, though a person may still judge it worth a hint."""
        return self.sightings[0].is_general

    @property
    def last_seen(self) -> str:
        return day_of(self.sightings[0].issue.created_at)


def day_of(time: datetime | None) -> str:
    return f"{time.astimezone(UTC):%Y-%m-%d}" if time else ""


def dismissed_in(folder: Path | None) -> list[str]:
    if folder is None or not (folder / DISMISSED).exists():
        return []
    return YamlFile(folder / DISMISSED).parse(_SIGNATURES, empty=[])


class Miner:
    def __init__(self) -> None:
        self._sightings: dict[int, Sighting] = {}
        self._remembered: set[Answer] = set()
        self._newest = 0.0

    def add(self, place: int, name: str, outcome: Outcome, triage: Triage) -> None:
        """Replaces what was added for that place before."""
        issue, plan = outcome.issue, outcome.plan
        self._sightings.pop(place, None)
        self._remembered.update(answers_in_history(issue, triage))
        self._newest = max(self._newest, issue.created_at.timestamp() if issue.created_at else 0)
        is_known = plan.findings or plan.recognised
        # A rule quotes its examples, and may be committed where anyone can read it.
        if not plan.error or is_known or plan.kind == "feature" or is_confidential(issue):
            return
        report = outcome.report
        if not (report and report.error) or hides_a_word(report.error.text):
            return
        if not is_too_general(signature := signature_of(plan.error)):
            is_general = has_general_error(report)
            self._sightings[place] = Sighting(place, name, issue, plan.error, signature, is_general)

    def ranked(self, dismissed: Collection[str] = ()) -> list[Group]:
        """Recurring errors first, by their number of issues, of which old ones count less."""
        alike = defaultdict(list)
        for one in sorted(self._sightings.values(), key=lambda one: order_of(one.issue))[::-1]:
            alike[one.signature.casefold()].append(one)
        for signature in dismissed:
            alike.pop(signature.casefold(), None)
        book = AnswerBook(self._remembered)
        groups = [Group(found) for found in alike.values() if not book.knows(found[0].error)]
        return sorted(groups, key=lambda group: (len(group.sightings) < 2, -self._weight(group)))

    def _weight(self, group: Group) -> float:
        times = (one.issue.created_at for one in group.sightings)
        ages = (self._newest - time.timestamp() if time else 0 for time in times)
        return sum(0.5 ** (age / _HALF_LIFE.total_seconds()) for age in ages)
