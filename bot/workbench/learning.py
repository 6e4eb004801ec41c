"""Fits a repository's labels to its history, and keeps those that prove right on unseen issues."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from bot.models import Kind
from bot.settings.learned import LearnedLabel
from bot.text.plural import counted
from bot.triage.learned import chosen
from bot.workbench.examples import Example, Lessons
from bot.workbench.fitting import Feature, Table
from bot.workbench.thresholds import HeldOut, thresholds

#: With fewer labelled issues than this, or fewer with a label, nothing can be proved.
LEAST_ISSUES, LEAST_EXAMPLES = 50, 20
#: A term that fewer issues or people share may be private, and tells little.
_LEAST_SHARED, _LEAST_AUTHORS = 5, 3
#: A smaller history is cross-validated.
_LARGE = 2000
_FOLDS = 5
#: In labelled issues. A project's words and its use of labels drift.
_HALF_LIFE = 1400
#: For each label, and in all: a forge hands out no file of over a megabyte.
_MOST_TERMS, _MOST_TERMS_IN_ALL = 1000, 30_000
_MOST_LABELS = 200


@dataclass(frozen=True)
class Trial:
    """How a label did on the held-out issues."""

    label: str
    kind: Kind | None
    #: The held-out issues that have it, that it was set on, and both.
    real: int
    tried: int
    right: int
    #: None if it did not prove itself.
    threshold: float | None


@dataclass(frozen=True)
class Result:
    labels: dict[str, LearnedLabel] = field(default_factory=dict)
    trials: Sequence[Trial] = ()
    #: The issues that were held out, and those of them that got a label.
    held_out: int = 0
    reached: int = 0
    is_cross_validated: bool = False

    @property
    def has_kinds(self) -> bool:
        return any(label.kind for label in self.labels.values())


def learn(lessons: Lessons, tell: Callable[[str], None] = lambda _: None) -> Result:
    examples, kinds = lessons.examples, lessons.kinds
    counts = Counter(label for example in examples for label in sorted(example.labels))
    labels = [label for label, count in counts.most_common(_MOST_LABELS) if count >= LEAST_EXAMPLES]
    if len(examples) < LEAST_ISSUES or not labels:
        return Result()
    table = Table([example.evidence for example in examples], _shared(examples))
    truth = {label: [label in example.labels for example in examples] for label in labels}

    held_out: list[int] = []
    scores: dict[str, list[float]] = {label: [] for label in labels}
    splits = list(_splits(len(examples)))
    for number, (seen, unseen) in enumerate(splits, 1):
        tell(f"testing {counted(len(labels), 'label')}, round {number} of {len(splits)}")
        fitter = table.fitter(seen, _MOST_TERMS, _HALF_LIFE)
        held_out += unseen
        for label in labels:
            scores[label] += table.scores(fitter.fit([truth[label][row] for row in seen]), unseen)
    real = {label: [truth[label][row] for row in held_out] for label in labels}
    tests = {label: HeldOut(scores[label], real[label]) for label in labels}
    # Apart, so that easy areas do not pay for wrong kinds, or the reverse.
    proven = thresholds({label: tests[label] for label in labels if label in kinds})
    proven |= thresholds({label: tests[label] for label in labels if label not in kinds})

    given = [
        chosen({label: scores[label][at] - least for label, least in proven.items()}, kinds)
        for at in range(len(held_out))
    ]
    trials = []
    for label in labels:
        is_set = [label in them for them in given]
        if label not in proven:
            is_set = [score >= 0 for score in scores[label]]
        right = sum(a and b for a, b in zip(is_set, real[label], strict=True))
        trials.append(
            Trial(label, kinds.get(label), sum(real[label]), sum(is_set), right, proven.get(label))
        )

    tell(f"fitting {counted(len(proven), 'label')}")
    most = min(_MOST_TERMS, _MOST_TERMS_IN_ALL // max(len(proven), 1))
    fitter = table.fitter(range(len(examples)), most, _HALF_LIFE)
    learned = {
        trial.label: LearnedLabel(
            kind=trial.kind,
            precision=round(trial.right / max(trial.tried, 1), 2),
            tried=trial.tried,
            threshold=trial.threshold,
            weights=table.weights(fitter.fit(truth[trial.label])),
        )
        for trial in sorted(trials, key=lambda trial: trial.label)
        if trial.threshold is not None
    }
    return Result(learned, trials, len(held_out), sum(map(bool, given)), len(examples) < _LARGE)


def _shared(examples: Sequence[Example]) -> set[Feature]:
    issues = Counter(feature for example in examples for feature in example.sharable())
    authors: defaultdict[Feature, set[str | int]] = defaultdict(set)
    for number, example in enumerate(examples):
        for feature in example.sharable():
            if issues[feature] >= _LEAST_SHARED and len(authors[feature]) < _LEAST_AUTHORS:
                authors[feature].add(example.author or number)
    return {feature for feature, them in authors.items() if len(them) >= _LEAST_AUTHORS}


def _splits(count: int) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
    """The rows to fit to, and those to test on."""
    if count < _LARGE:
        for fold in range(_FOLDS):
            yield [row for row in range(count) if row % _FOLDS != fold], range(fold, count, _FOLDS)
    else:
        for tenth in (7, 8, 9):
            start = count * tenth // 10
            yield range(start), range(start, count * (tenth + 1) // 10)
