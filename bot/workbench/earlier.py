"""Plans for a whole input, in which each issue can link the earlier ones of its repository."""

from collections import defaultdict
from dataclasses import dataclass, replace

from bot.models import Issue, Plan
from bot.settings.problems import ConfigError
from bot.similar.index import Indexed, MemoryIndex
from bot.similar.links import Seeker, is_confidential, is_indexable
from bot.similar.search import nearest
from bot.triage import Triage


@dataclass(frozen=True, slots=True)
class _Member:
    place: int
    seeker: Seeker
    is_dated: bool
    #: None for an issue that gets no reply, but can be linked.
    triage: Triage | None
    may_link: bool


class Planner:
    """Takes the issues in any order, and keeps none of their bodies."""

    def __init__(self) -> None:
        #: Why a template failed, by the issue's place. Complete once `plans` has been called.
        self.failures: dict[int, str] = {}
        self._plans: list[Plan] = []
        self._members: defaultdict[str, list[_Member]] = defaultdict(list)
        self._confidential: set[tuple[str, str | None]] = set()

    def add(
        self,
        issue: Issue,
        triage: Triage,
        may_link: bool,
        *,
        ignored: str | None = None,
        hide_labels: bool = False,
    ) -> None:
        """Raises TooLarge, and then adds nothing."""
        ignored = ignored or triage.skip_reason(issue)
        read = replace(issue, labels=()) if hide_labels else issue
        report = triage.reader.read(read) if is_indexable(issue, triage) else None
        try:
            plan = Plan(reason=f"ignored: {ignored}") if ignored else triage.plan(read, report)
        except ConfigError as error:
            plan = Plan(reason="a template failed")
            self.failures[len(self._plans)] = str(error)
        if is_confidential(issue):
            self._confidential.add((issue.repo.lower(), issue.number))
        if report:
            seeker, is_dated = Seeker.of(issue, report), issue.created_at is not None
            member = _Member(
                len(self._plans), seeker, is_dated, None if ignored else triage, may_link
            )
            self._members[issue.repo.lower()].append(member)
        self._plans.append(plan)

    def plans(self) -> list[Plan]:
        """In the order of `add`."""
        while self._members:
            self._rank(*self._members.popitem())
        return self._plans

    def _rank(self, repo: str, members: list[_Member]) -> None:
        all_dated = all(member.is_dated for member in members)

        def placed(member: _Member) -> Indexed:
            return member.seeker.indexed if all_dated else member.seeker.indexed.undated()

        index = MemoryIndex()
        for member in sorted(members, key=lambda member: placed(member).order):
            issue = placed(member)
            if member.triage and member.place not in self.failures:
                found = nearest(issue, index)
                found = member.seeker.linking(found) if member.may_link else found
                plan = self._plans[member.place]
                try:
                    self._plans[member.place] = member.triage.with_similar(plan, found)
                except ConfigError as error:
                    self.failures[member.place] = str(error)
            if (repo, issue.number) not in self._confidential:
                index.add(issue)
