"""Sets the labels that `issuebot learn` fitted to a repository's history.

Only the title and the body count, so that no later comment or attachment changes a label.
"""

from collections.abc import Mapping
from dataclasses import replace

from bot.models import Issue, Kind, Report
from bot.settings.learned import Learned, LearnedLabel, learned_for
from bot.settings.profiles import Profile
from bot.triage.reading import Reader
from bot.triage.reading.terms import Evidence, both_ends, score, terms_of

#: How many characters of the text are read, logs included, at the start and the end.
_OPENING, _CLOSING = 2000, 1000
_SURE = 0.9


def as_opened(issue: Issue) -> Issue:
    return replace(issue, labels=(), type="", replies=(), attachments=())


def text_read(report: Report) -> str:
    return both_ends(report.text, _OPENING, _CLOSING)


def evidence_in(report: Report) -> Evidence:
    """The built-in guess is evidence too: a few hundred issues cannot teach what it knows."""
    text = text_read(report)
    cues = [f"guess.{report.kind}"] if report.kind else []
    if cues and report.kind_chance >= _SURE:
        cues.append(f"guess.{report.kind}.sure")
    return {"cues": cues, "title": terms_of(text.partition("\n")[0]), "text": terms_of(text)}


def chosen(margins: Mapping[str, float], kinds: Mapping[str, Kind]) -> list[str]:
    """The labels that reach their thresholds, surest first, of which only one names a kind."""
    passed = sorted((name for name in margins if margins[name] >= 0), key=lambda n: -margins[n])
    second_kinds = [name for name in passed if name in kinds][1:]
    return [name for name in passed if name not in second_kinds]


class LearnedLabels:
    def __init__(self, learned: Mapping[str, Learned], profile: Profile, reader: Reader) -> None:
        self._learned = learned
        self._profile = profile
        self._reader = reader

    def of(self, issue: Issue) -> Learned | None:
        return learned_for(issue.repo, self._learned)

    def evidence(self, issue: Issue, report: Report) -> Evidence:
        is_as_opened = report.kind_is_guess and not (issue.replies or issue.attachments)
        return evidence_in(report if is_as_opened else self._reader.read(as_opened(issue)))

    def applied(self, issue: Issue, report: Report) -> Report:
        """The report with its learned labels, and with the learned kind in place of a guess."""
        if not (learned := self.of(issue)):
            return report
        evidence = self.evidence(issue, report)
        margins = {
            name: score(label.weights, evidence) - label.threshold
            for name, label in learned.labels.items()
        }
        kinds = {name: label.kind for name, label in learned.labels.items() if label.kind}
        names = chosen(margins, kinds)
        others = tuple(name for name in names if name not in kinds)
        name = next((name for name in names if name in kinds), None)
        if not kinds:
            return replace(report, learned_labels=others)
        if not report.kind_is_guess:
            is_labelled = self._reader.kind.labelled(issue.labels)
            name = learned.kinds.get(report.kind) if report.kind and not is_labelled else None
        elif name is None:
            return replace(report, learned_labels=others, learned_kind="unsure")
        else:
            report = self._as_kind(issue, report, name, learned.labels[name])
        # A profile's `bug: false` holds whatever the project calls a bug.
        own = [name] if name and report.kind and self._profile.labels.named(report.kind) else []
        return replace(report, learned_labels=(*own, *others), learned_kind="sure")

    def _as_kind(self, issue: Issue, report: Report, name: str, label: LearnedLabel) -> Report:
        if label.kind == report.kind:
            return replace(report, kind_chance=max(report.kind_chance, label.precision))
        # The kind bears on which line is the error.
        report = self._reader.read(replace(issue, type=name))
        return replace(report, kind=label.kind, kind_chance=label.precision, kind_is_guess=True)
