"""Runs the pipeline over a whole input, in which each issue knows only those before it."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from bot import pipeline
from bot.history import NoHistory
from bot.history.answers import Answer, answers_in_history
from bot.history.book import AnswerBook
from bot.history.index import Indexed, MemoryIndex, order_of
from bot.history.links import Seeker, is_confidential
from bot.history.search import Search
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


class Tracker:
    """What is known of one repository so far."""

    def __init__(self) -> None:
        self.index = MemoryIndex()
        self._answers: list[Answer] = []
        self._book: AnswerBook | None = None

    def learn(self, answer: Answer) -> None:
        self._answers.append(answer)
        self._book = None

    @property
    def book(self) -> AnswerBook:
        self._book = self._book or AnswerBook(self._answers)
        return self._book


@dataclass(frozen=True)
class _History:
    trackers: Mapping[str, Tracker]
    repo: str
    policy: Policy
    #: Another record of the issue is confidential.
    is_barred: bool
    #: The answers that it has given out.
    given: list[Answer] = field(default_factory=list)

    def similar(self, seeker: Seeker) -> Sequence[Similar]:
        others = {name: tracker.index for name, tracker in self._others().items()}
        found = Search(seeker.indexed, self.trackers[self.repo].index, others).nearest()
        return seeker.linking(found) if self.policy.similar else found

    def answers(self, issue: Issue, text: str) -> Sequence[Answer]:
        own = self.trackers[self.repo].book.fitting(text)
        self.given.extend(answer for answer in own if answer.number != issue.number)
        for tracker in self._others().values():
            self.given.extend(tracker.book.fitting(text))
        return self.given

    def _others(self) -> dict[str, Tracker]:
        repos = {name: name.partition(":")[2] for name in self.policy.similar_from}
        return {name: self.trackers[repo] for name, repo in repos.items() if repo != self.repo}

    def keep(self, issue: Issue, indexed: Indexed) -> None:
        if not self.is_barred:
            self.trackers[self.repo].index.add(indexed)

    def drop(self, issue: Issue) -> None:
        pass


@dataclass(frozen=True)
class Recalled(NoHistory):
    """What one issue's history showed it, so that its reply can be made again."""

    found: Sequence[Similar]
    given: Sequence[Answer]
    may_link: bool

    def similar(self, seeker: Seeker) -> Sequence[Similar]:
        found = [replace(other, shown=False) for other in self.found]
        return seeker.linking(found) if self.may_link else found

    def answers(self, issue: Issue, text: str) -> Sequence[Answer]:
        return self.given


@dataclass(frozen=True, slots=True)
class Result:
    #: The case's place in the input.
    place: int
    #: A template may fail for one issue.
    plan: Plan | ConfigError
    recalled: Recalled


def run_batch(cases: Sequence[Case]) -> Iterator[Result]:
    """Oldest first. Only comments that are older than an issue, under others, inform its reply."""
    trackers: defaultdict[str, Tracker] = defaultdict(Tracker)
    barred = {_key(case.issue) for case in cases if is_confidential(case.issue)}
    issues = _as_read([case.issue for case in cases])
    coming: list[tuple[float, int, str, Answer]] = []
    serials = count()
    for place in sorted(range(len(cases)), key=lambda place: order_of(issues[place])):
        case, issue = cases[place], issues[place]
        repo, opened = issue.repo.lower(), order_of(issue)[0]
        while coming and coming[0][0] < opened:
            *_, its_repo, answer = heapq.heappop(coming)
            trackers[its_repo].learn(answer)
        history = _History(trackers, repo, case.policy, _key(issue) in barred)
        plan = _plan(case, issue, history)
        similar = plan.similar if isinstance(plan, Plan) else ()
        yield Result(place, plan, Recalled(similar, history.given, case.policy.similar))
        for answer in () if history.is_barred else answers_in_history(issue, case.triage):
            # Without dates, an answer is as old as its issue.
            given = max(answer.given_at, opened) if issue.created_at else opened - 1
            heapq.heappush(coming, (given, next(serials), repo, answer))


def results_of(cases: Sequence[Case]) -> list[Result]:
    """In the order of the cases."""
    return sorted(run_batch(cases), key=lambda result: result.place)


def plans_of(cases: Sequence[Case]) -> list[Plan | ConfigError]:
    return [result.plan for result in results_of(cases)]


def _plan(case: Case, issue: Issue, history: _History) -> Plan | ConfigError:
    if case.ignored:
        pipeline.file(issue, case.triage, history)
        return Plan(reason=f"ignored: {case.ignored}")
    try:
        return pipeline.answer(issue, case.triage, pipeline.Sources(case.attach, history)).plan
    except ConfigError as error:
        return error


def _as_read(issues: Sequence[Issue]) -> list[Issue]:
    """Dates order a repository's issues only if all have one."""
    undated = {issue.repo.lower() for issue in issues if issue.number and not issue.created_at}
    return [
        replace(issue, created_at=None) if issue.repo.lower() in undated else issue
        for issue in with_roles(issues)
    ]


def with_roles(issues: Sequence[Issue]) -> Iterator[Issue]:
    """An author is a maintainer who was one in an earlier comment, unless the input says."""
    since: dict[tuple[str, str], tuple[float, int, str]] = {}
    for issue in issues:
        for comment in issue.comments:
            if comment.role == "maintainer" and comment.author:
                dated = replace(issue, created_at=comment.created_at) if issue.created_at else issue
                key, when = (issue.repo.lower(), comment.author), order_of(dated)
                since[key] = min(when, since.get(key, when))
    for issue in issues:
        first = since.get((issue.repo.lower(), issue.author))
        was_one = first is not None and not issue.role and first < order_of(issue)
        yield replace(issue, by_maintainer=True) if was_one else issue


def _key(issue: Issue) -> tuple[str, str | None]:
    return issue.repo.lower(), issue.number
