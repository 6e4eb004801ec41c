"""Where each part of a plan came from. `explain` prints it, and `preview` draws it."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from bot.models import Report
from bot.pipeline import Outcome
from bot.settings.learned import LearnedLabel
from bot.text.plural import counted
from bot.triage import Triage
from bot.triage.matching.routes import routes_for
from bot.triage.reading.terms import Evidence, shares

_TERMS_SHOWN = 5


@dataclass(frozen=True)
class Mark:
    what: Literal["field", "error", "finding", "secret"]
    name: str
    value: str
    #: An index into the explanation's lines.
    line: int


@dataclass(frozen=True)
class Explanation:
    #: The title, the body, the reporter's replies and the attachments, with secrets masked.
    lines: list[str]
    marks: list[Mark]
    #: Each rule whose signature is there and that gave no finding, with the reason.
    ruled_out: list[tuple[str, str]]
    #: The name of each attachment, by its first line.
    files: dict[int, str]
    #: Why each of the plan's labels is set.
    label_reasons: dict[str, str] = field(default_factory=dict)

    def where(self, line: int) -> str:
        if first := max((first for first in self.files if first <= line), default=0):
            return f"{self.files[first]}, line {line - first + 1}"
        return f"line {line}" if line else "title"


def explain(outcome: Outcome, triage: Triage) -> Explanation:
    report, diagnosis = outcome.report, outcome.diagnosis
    if report is None:
        return Explanation([], [], [], {})
    masked = triage.reader.masked(outcome.issue)
    lines = "\n".join([masked.written, *(text for _, text in masked.files)]).split("\n")
    marks = [
        Mark("field", name, value, report.line_of(report.places[name]))
        for name, value in report.fields.items()
    ]
    if error := report.error:
        marks.append(Mark("error", "error", error.text, report.line_of(error.start)))
    marks += [
        Mark("finding", hit.rule.id, hit.certainty, report.line_of(hit.line.start))
        for hit in diagnosis.hits
    ]
    files = {report.line_of(start): file for start, file in report.files.items()}
    before = {id(file): line - 1 for line, file in files.items()}
    marks += [
        Mark("secret", "secret", secret.kind, before.get(id(secret.file), 0) + secret.line)
        for secret in report.secrets
        if not secret.reply
    ]
    names = {line: file.name or "a picture" for line, file in files.items()}
    return Explanation(
        lines, marks, list(diagnosis.ruled_out), names, _label_reasons(outcome, report, triage)
    )


def _label_reasons(outcome: Outcome, report: Report, triage: Triage) -> dict[str, str]:
    plan, named = outcome.plan, triage.profile.labels.named
    by_kind = f"the built-in guess at the kind is {plan.kind}"
    if not report.kind_is_guess:
        by_kind = f"the issue's type or template gives its kind, {plan.kind}"
    reasons = dict.fromkeys(plan.labels, by_kind)
    for route in routes_for(report, outcome.diagnosis.findings, triage.profile):
        reasons |= dict.fromkeys(route.labels, "a route of the profile")
    for finding in plan.findings:
        reasons |= dict.fromkeys(finding.labels, f"the rule {finding.rule}")
    reasons |= dict.fromkeys(named("known_issue") if plan.has_fix else (), "a fix is known")
    if plan.missing:
        reasons |= dict.fromkeys(named("needs_info"), f"it lacks: {', '.join(plan.missing)}")
    if learned := triage.learned.of(outcome.issue):
        evidence = triage.learned.evidence(outcome.issue, report)
        for name in learned.labels.keys() & report.learned_labels:
            if report.kind_is_guess or not learned.labels[name].kind:
                reasons[name] = _learned_reason(learned.labels[name], evidence)
    return {label: reasons[label] for label in plan.labels}


def _learned_reason(label: LearnedLabel, evidence: Evidence) -> str:
    totals: defaultdict[str, float] = defaultdict(float)
    for (part, name), share in sorted(shares(label.weights, evidence).items()):
        totals["the built-in guess" if part == "cues" else f'"{name}"'] += share
    telling = sorted((name for name in totals if totals[name] > 0), key=lambda n: -totals[n])
    return (
        f"learned, from {', '.join(telling[:_TERMS_SHOWN]) or 'how common it is'}; "
        f"right for {label.precision:.0%} of {counted(label.tried, 'held-out issue')}"
    )
