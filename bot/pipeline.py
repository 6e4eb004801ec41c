"""From an issue to its reply: gather, plan once, render once.

The server and every command come through here, so they cannot disagree. They differ only in their
sources.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from bot.history import History, NoHistory
from bot.history.book import rules_for
from bot.history.links import Seeker, is_indexable
from bot.models import Issue, Plan, Report
from bot.triage import Triage, refuse_too_large
from bot.triage.matching.rules import Diagnosis


@dataclass(frozen=True)
class Sources:
    #: Gives the issue with the text of its logs and pictures.
    attach: Callable[[Issue], Issue] = lambda issue: issue
    history: History = field(default_factory=NoHistory)


@dataclass(frozen=True)
class Outcome:
    plan: Plan
    #: What the plan rests on. An ignored issue is not read.
    issue: Issue
    report: Report | None = None
    diagnosis: Diagnosis = field(default_factory=Diagnosis)


def answer(issue: Issue, triage: Triage, sources: Sources | None = None) -> Outcome:
    """Also files the issue in the history. Raises TooLarge, and ConfigError for a template."""
    sources = sources or Sources()
    refuse_too_large(issue)
    if reason := triage.skip_reason(issue):
        file(issue, triage, sources.history)
        return Outcome(Plan(reason=f"ignored: {reason}"), issue)

    issue = sources.attach(issue)
    report = triage.reader.read(issue)
    remembered = rules_for(issue, report, sources.history.answers(issue, report.text), triage)
    diagnosed, diagnosis = triage.diagnose(issue, report, remembered=remembered)
    plan = triage.plan(issue, diagnosed, diagnosis)

    # A route of the profile may be what labels it as a security issue.
    if is_indexable(replace(issue, labels=(*issue.labels, *plan.labels)), triage):
        seeker = Seeker.of(issue, report)
        plan = replace(plan, similar=tuple(sources.history.similar(seeker)))
        sources.history.keep(issue, seeker.indexed)
    else:
        sources.history.drop(issue)
    return Outcome(triage.render(plan), issue, diagnosed, diagnosis)


def file(issue: Issue, triage: Triage, history: History) -> None:
    """For an issue that gets no reply, but that later ones may link."""
    if is_indexable(issue, triage):
        history.keep(issue, Seeker.of(issue, triage.reader.read(issue)).indexed)
    else:
        history.drop(issue)
