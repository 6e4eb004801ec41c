"""Runs the pipeline over a whole input, in which each issue knows only those before it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from bot import pipeline
from bot.history import NoHistory
from bot.history.index import Indexed, MemoryIndex, order_of
from bot.history.links import Seeker, is_confidential
from bot.history.search import nearest_among
from bot.models import Issue, Plan, Similar
from bot.settings.problems import ConfigError
from bot.settings.repositories import Policy
from bot.triage import Triage, Triages


@dataclass(frozen=True, slots=True)
class Case:
    issue: Issue
    triage: Triage
    policy: Policy
    #: Why it gets no reply, where the issue alone does not show that.
    ignored: str | None = None
    attach: Callable[[Issue], Issue] = pipeline.Sources.attach


def case_of(issue: Issue, triages: Triages, profile: str | None) -> Case:
    """Without `profile`, the issue gets that of its repository."""
    policy = triages.config.repositories.policy_of(issue.repo)
    return Case(issue, triages[profile or policy.profile], policy)


@dataclass(frozen=True)
class _History:
    indexes: Mapping[str, MemoryIndex]
    repo: str
    policy: Policy
    #: Another record of the issue is confidential.
    is_barred: bool

    def similar(self, seeker: Seeker) -> Sequence[Similar]:
        repos = {name: name.partition(":")[2] for name in self.policy.similar_from}
        others = {name: self.indexes[repo] for name, repo in repos.items() if repo != self.repo}
        found = nearest_among(seeker.indexed, self.indexes[self.repo], others)
        return seeker.linking(found) if self.policy.similar else found

    def keep(self, issue: Issue, indexed: Indexed) -> None:
        if not self.is_barred:
            self.indexes[self.repo].add(indexed)

    def drop(self, issue: Issue) -> None:
        pass


def run_batch(cases: Sequence[Case]) -> Iterator[tuple[int, Plan | ConfigError]]:
    """Each case's place in the input and its plan, oldest first. A template may fail for one."""
    indexes: defaultdict[str, MemoryIndex] = defaultdict(MemoryIndex)
    barred = {_key(case.issue) for case in cases if is_confidential(case.issue)}
    # Dates order a repository's issues only if all have one.
    undated = {c.issue.repo.lower() for c in cases if c.issue.number and not c.issue.created_at}
    issues = [
        replace(case.issue, created_at=None) if case.issue.repo.lower() in undated else case.issue
        for case in cases
    ]
    for place in sorted(range(len(cases)), key=lambda place: order_of(issues[place])):
        case, issue = cases[place], issues[place]
        history = _History(indexes, issue.repo.lower(), case.policy, _key(issue) in barred)
        if case.ignored:
            pipeline.file(issue, case.triage, history)
            yield place, Plan(reason=f"ignored: {case.ignored}")
            continue
        try:
            yield (
                place,
                pipeline.answer(issue, case.triage, pipeline.Sources(case.attach, history)).plan,
            )
        except ConfigError as error:
            yield place, error


def plans_of(cases: Sequence[Case]) -> list[Plan | ConfigError]:
    """In the order of the cases."""
    found = dict(run_batch(cases))
    return [found[place] for place in range(len(cases))]


@dataclass(frozen=True)
class Recalled(NoHistory):
    """What one issue's history showed it, so that its reply can be made again."""

    found: Sequence[Similar]
    may_link: bool

    def similar(self, seeker: Seeker) -> Sequence[Similar]:
        found = [replace(other, shown=False) for other in self.found]
        return seeker.linking(found) if self.may_link else found


def recollections(cases: Sequence[Case]) -> list[Recalled]:
    return [
        Recalled(plan.similar if isinstance(plan, Plan) else (), case.policy.similar)
        for case, plan in zip(cases, plans_of(cases), strict=True)
    ]


def _key(issue: Issue) -> tuple[str, str | None]:
    return issue.repo.lower(), issue.number
