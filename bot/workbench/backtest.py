"""What the bot would have done over a history of issues."""

import difflib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from bot.forges.deliveries import Delivery
from bot.history.links import is_confidential
from bot.models import Issue, Plan
from bot.triage import Triage, Triages
from bot.workbench.batch import Case, case_of, run_batch
from bot.workbench.inputs import BadInput, Entry


@dataclass(frozen=True)
class Trial:
    origin: str
    issue: Issue
    profile: str
    triage: Triage
    plan: Plan
    #: Why a template failed for this issue, whose plan is then void.
    failure: str | None = None

    @property
    def name(self) -> str:
        return name_of(self.origin, self.issue)


def name_of(origin: str, issue: Issue) -> str:
    return f"{issue.repo}#{issue.number}" if issue.number else origin


def new_issues(entries: Iterable[Entry]) -> Iterator[tuple[str, Issue] | BadInput]:
    """Of recorded deliveries, only those that open an issue count."""
    for entry in entries:
        content = entry.content
        if isinstance(content, BadInput):
            yield BadInput(f"{entry.origin}: {content.problem}")
        elif isinstance(content, Issue):
            yield entry.origin, content
        elif isinstance(content, Delivery) and content.action == "opened":
            yield entry.origin, content.issue


def try_out(
    history: Sequence[tuple[str, Issue]],
    triages: Triages,
    profile: str | None,
    advance: Callable[[int], None] = lambda steps: None,
) -> list[Trial]:
    """An issue's labels are hidden from the bot, or it would agree with them by copying."""
    cases = [case_of(issue, triages, profile) for _, issue in history]
    trials = {}
    for result in run_batch([*map(_blind, cases)]):
        case, plan = cases[result.place], result.plan
        trial = partial(Trial, *history[result.place], profile or case.policy.profile, case.triage)
        trials[result.place] = (
            trial(plan) if isinstance(plan, Plan) else trial(Plan(reason=""), str(plan))
        )
        advance(1)
    return [trials[place] for place in range(len(history))]


def _blind(case: Case) -> Case:
    issue = replace(case.issue, labels=(), private=is_confidential(case.issue))
    ignored = case.triage.skip_reason(case.issue)
    # One that is skipped for its label must stay out of the index.
    return replace(case, ignored=ignored) if ignored else replace(case, issue=issue)


@dataclass
class Summary:
    issues: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)
    asked: Counter[str] = field(default_factory=Counter)
    rules: Counter[str] = field(default_factory=Counter)
    labels: Counter[str] = field(default_factory=Counter)
    #: Issues that really have the label, and those to which the bot would also give it.
    real_labels: Counter[str] = field(default_factory=Counter)
    shared_labels: Counter[str] = field(default_factory=Counter)
    #: By the kind that the issue's one real kind label names, and the bot's.
    confusion: Counter[tuple[str, str]] = field(default_factory=Counter)
    profiles: set[str] = field(default_factory=set)

    def add(self, trial: Trial) -> None:
        plan = trial.plan
        self.issues += 1
        self.profiles.add(trial.profile)
        outcomes = {
            "comment": plan.comment,
            "advice": plan.findings,
            "request": plan.missing,
            "link": plan.links,
            "secret": plan.secrets,
            "error": plan.error,
            "skipped": plan.reason.startswith("ignored"),
        }
        self.outcomes.update(name for name, happened in outcomes.items() if happened)
        if outcomes["skipped"]:
            return
        self.kinds[plan.kind or "unknown"] += 1
        self.asked.update(plan.missing)
        self.rules.update(finding.rule for finding in plan.findings)
        self.labels.update(plan.labels)
        real_kinds = trial.triage.reader.kind.labelled(trial.issue.labels)
        if len(real_kinds) == 1:
            self.confusion[real_kinds[0], plan.kind or "unknown"] += 1
        named = [*trial.issue.labels, *trial.triage.profile.labels.named(*real_kinds)]
        real = {label.casefold() for label in named}
        self.real_labels.update(real)
        self.shared_labels.update(label for label in plan.labels if label.casefold() in real)

    def as_json(self, triages: Triages) -> dict[str, Any]:
        """The public form of `backtest --json`."""
        active = {rule.id for name in self.profiles for rule in triages.config.rules_for(name)}
        outcomes = ("comment", "advice", "request", "link", "secret", "error", "skipped")
        confusion: dict[str, dict[str, int]] = {}
        for (real, ours), count in sorted(self.confusion.items()):
            confusion.setdefault(real, {})[ours] = count
        return {
            "issues": self.issues,
            "outcomes": {name: self.outcomes[name] for name in outcomes},
            "kinds": dict(self.kinds.most_common()),
            "asked": dict(self.asked.most_common()),
            "rules": dict(self.rules.most_common()),
            "silent_rules": [
                r for r in triages.config.rules if r in active and r not in self.rules
            ],
            "labels": {
                label: {
                    "bot": count,
                    "real": self.real_labels[label.casefold()],
                    "both": self.shared_labels[label],
                }
                for label, count in self.labels.most_common()
            },
            "kind_agreement": {
                "labelled": self.confusion.total(),
                "agreed": sum(n for (real, ours), n in self.confusion.items() if real == ours),
                "real_to_bot": confusion,
            },
        }


def difference(before: Plan, after: Plan) -> list[str]:
    """The lines of the reply that differ, as `-` and `+`. Empty if people would see no change."""

    def lines(plan: Plan) -> list[str]:
        comment = plan.comment.split("\n") if plan.comment else ["(no comment)"]
        assignees = [f"assign: {', '.join(plan.assignees)}"] if plan.assignees else []
        return [f"labels: {', '.join(sorted(plan.labels)) or 'none'}", *assignees, *comment]

    changed = list(difflib.unified_diff(lines(before), lines(after), n=0, lineterm=""))[2:]
    return [line for line in changed if not line.startswith("@@")]
