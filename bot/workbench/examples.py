"""Turns a repository's history into examples that labels can be learned from."""

import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.history.index import order_of
from bot.history.links import is_confidential
from bot.models import Issue, Kind
from bot.settings.labels import fits_any_forge
from bot.settings.weights import Part
from bot.text.patterns import any_of, compile_pattern
from bot.text.plural import counted
from bot.triage import Triage, Triages
from bot.triage.learned import as_opened, evidence_in, text_read
from bot.triage.matching.routes import routes_for
from bot.triage.quoting import quote
from bot.triage.reading.kind import KINDS, name_words
from bot.triage.reading.terms import Evidence, terms_of

#: Of the newest labelled issues. Older ones would count for next to nothing.
MOST_EXAMPLES = 20_000
_LONGEST_TERM = 40


@dataclass(frozen=True, slots=True)
class Example:
    labels: frozenset[str]
    evidence: Evidence
    #: The terms that could be part of a credential.
    hidden: Collection[str]
    author: str

    def sharable(self) -> Iterator[tuple[Part, str]]:
        for part, seen in self.evidence.items():
            yield from ((part, name) for name in seen if part == "cues" or name not in self.hidden)


@dataclass(frozen=True)
class Lessons:
    #: Oldest first. An issue with no label is none: nobody may have looked at it.
    examples: Sequence[Example]
    #: Of each label that names one.
    kinds: Mapping[str, Kind]
    #: The label that is most used for each kind.
    usual: Mapping[Kind, str]
    #: The labels that are not learned, with the reason.
    left_out: Mapping[str, str]


def by_repository(issues: Iterable[Issue]) -> dict[str, list[Issue]]:
    """Each issue's last record, oldest first, without any that was ever confidential."""
    records: dict[str, dict[str | int, Issue]] = {}
    for place, issue in enumerate(issues):
        known, key = records.setdefault(issue.repo.lower(), {}), issue.number or place
        is_barred = is_confidential(issue) or (key in known and known[key].private)
        known[key] = replace(issue, private=is_barred)
    return {
        repo: sorted((issue for issue in known.values() if not issue.private), key=order_of)
        for repo, known in sorted(records.items())
    }


def lessons_from(
    issues: Sequence[Issue],
    triages: Triages,
    profile: str,
    tell: Callable[[str], None] = lambda _: None,
) -> Lessons:
    triage = triages[profile]
    judge = triage.reader.kind
    # Forges ignore a label's case, so its newest spelling stands for all.
    spelling = {label.casefold(): label for issue in issues for label in issue.labels}
    uses = Counter(spelling[label.casefold()] for issue in issues for label in issue.labels)
    left_out = _left_out(uses, triages, profile)
    for kind in KINDS:
        # For a project that gives its issues types, and no such labels.
        uses.update(dict.fromkeys(triage.profile.labels.named(kind), 0))
    kinds = {
        label: kind
        for label, _ in uses.most_common()
        for kind in judge.labelled([label])[:1]
        if label not in left_out
    }
    usual = {kind: label for label, kind in reversed(kinds.items())}

    def labels_of(issue: Issue) -> frozenset[str]:
        labels = {spelling[label.casefold()] for label in issue.labels} - left_out.keys()
        if labels.isdisjoint(kinds):
            labels.update(usual[kind] for kind in judge.labelled([issue.type]) if kind in usual)
        return frozenset(labels)

    labelled = [(issue, labels_of(issue)) for issue in issues if not triage.skip_reason(issue)]
    labelled = [(issue, labels) for issue, labels in labelled if labels][-MOST_EXAMPLES:]
    examples = []
    for number, (issue, labels) in enumerate(labelled):
        if not number % 1000:
            tell(f"read {number:,} of {counted(len(labelled), 'labelled issue')}")
        if not _is_routed_to_security(issue, triage):
            examples.append(_example(issue, labels, triage))
    return Lessons(examples, kinds, usual, left_out)


def _left_out(labels: Iterable[str], triages: Triages, name: str) -> dict[str, str]:
    config, triage = triages.config, triages[name]
    judgements = config.vocabulary.labels.judgements.values()
    judgement = compile_pattern(any_of(pattern.regex for pattern in judgements))
    ours = {label.casefold() for label in config.configured_labels(name)}

    def reason(label: str) -> str | None:
        if not triage.profile.allows_label(label):
            return "turned off"
        if not fits_any_forge(label):
            return "not a name that the bot can set"
        if triage.reader.kind.labelled([label]):
            return None
        if label.casefold() in ours:
            return "set by the bot"
        return "an outcome or a judgement" if judgement.search(name_words(label)) else None

    return {label: why for label in sorted(labels) if (why := reason(label))}


def _is_routed_to_security(issue: Issue, triage: Triage) -> bool:
    routed = tuple(label for route in triage.profile.routes for label in route.labels)
    if not is_confidential(replace(issue, labels=routed)):
        return False
    report, diagnosis = triage.examine(issue)
    routes = routes_for(report, diagnosis.findings, triage.profile)
    return any(is_confidential(replace(issue, labels=route.labels)) for route in routes)


def _example(issue: Issue, labels: frozenset[str], triage: Triage) -> Example:
    report = triage.reader.read(as_opened(issue))
    evidence = evidence_in(report)
    safe = terms_of("\n".join(map(quote, text_read(report).split("\n"))))
    hidden = {term for term in evidence["text"] if term not in safe or len(term) > _LONGEST_TERM}
    # As sets of separate strings, a large history's terms would take gigabytes.
    packed = {part: tuple(map(sys.intern, seen)) for part, seen in evidence.items()}
    return Example(labels, packed, frozenset(map(sys.intern, hidden)), issue.author)
