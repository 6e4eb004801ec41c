"""Judges whether an issue is a bug report, a feature request or a question.

Each cue and term adds a weight to each kind, and the totals are log-odds: a logistic regression.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, get_args

from bot.models import ErrorLine, Kind, Strength
from bot.settings.profiles import Profile
from bot.settings.vocabulary import Vocabulary
from bot.text.patterns import NamedPatterns
from bot.triage.reading.prose import Prose
from bot.triage.reading.terms import Terms, strength

KINDS: tuple[Kind, ...] = get_args(Kind)

#: Below this, about half of the labels were wrong.
_LEAST_CHANCE = 0.6
#: The cues in which a reporter asks for something outright.
_WISHES = {
    "title.asks_for",
    "title.plans",
    "title.wished",
    "title.support",
    "words.would_be_nice",
    "words.would_help",
    "words.wishes",
    "words.requests",
    "words.plans",
    "words.we_should",
}


class Verdict(NamedTuple):
    kind: Kind | None
    chance: float = 1


class KindJudge:
    def __init__(self, vocabulary: Vocabulary, profile: Profile) -> None:
        self._labelled = {
            label.casefold(): kind
            for kind in KINDS
            for label in (*profile.kind_labels.get(kind, ()), *profile.labels.named(kind))
        }
        self._patterns = {where: NamedPatterns(named) for where, named in vocabulary.kinds}
        self._weights = vocabulary.kind_weights
        self._terms = vocabulary.kind_terms

    def add_labels(self, kinds: Mapping[str, Kind]) -> None:
        """More labels that name a kind, where the profile does not say otherwise."""
        self._labelled = {label.casefold(): kind for label, kind in kinds.items()} | self._labelled

    def labelled(self, labels: Sequence[str]) -> list[Kind]:
        """The kinds that the issue's labels name."""
        named = {self._labelled.get(label.casefold()) for label in labels}
        return [kind for kind in KINDS if kind in named]

    def cues(
        self, text: str, prose: Prose, signs: Collection[str], error: ErrorLine | None
    ) -> list[str]:
        parts = {"title": prose.title, "words": prose.whole, "text": text}
        cues = ["always", *(f"sign.{sign}" for sign in signs)]
        for where, part in parts.items():
            cues += (f"{where}.{name}" for name in self._patterns[where].found_in(part))
        if error:
            cues += ["error", "error.clear"] if error.strength > Strength.TOLD else ["error"]
        return cues

    def judge(self, labels: Sequence[str], cues: Sequence[str], terms: Terms) -> Verdict:
        odds = self._odds(cues, terms)
        if labelled := self.labelled(labels):
            return Verdict(max(labelled, key=odds.__getitem__))
        chances = {kind: odds[kind] / sum(odds.values()) for kind in KINDS}
        # The reporter's own tag is believed, though a form may have put it there. A request may
        # cite an error as its motive.
        for kind in KINDS:
            if f"title.{kind}_tag" in cues and not (kind == "question" and "error" in cues):
                return Verdict(kind, chances[kind])
        best = max(KINDS, key=chances.__getitem__)
        # A request gets no advice, and a title such as "Add to cart" only looks like one.
        if best == "feature" and "error.clear" in cues and _WISHES.isdisjoint(cues):
            return Verdict("bug", chances["bug"]) if "title.fails" in cues else Verdict(None)
        if chances[best] >= _LEAST_CHANCE and _has_kind(cues):
            return Verdict(best, chances[best])
        if "error" in cues and chances["bug"] > chances["feature"]:
            return Verdict("bug", chances["bug"])
        return Verdict(None)

    def _odds(self, cues: Sequence[str], terms: Terms) -> dict[Kind, float]:
        totals = [_total([self._weights[cue] for cue in cues if cue in self._weights])]
        for part, weights in self._terms.items():
            if known := [weights[term] for term in weights.keys() & terms[part]]:
                totals.append([weight * strength(len(known)) for weight in _total(known)])
        return dict(zip(KINDS, map(math.exp, _total(totals)), strict=True))


def _total(rows: Sequence[Sequence[float]]) -> list[float]:
    # A set's order differs from run to run, and would show in a plain sum's last digit.
    return [math.fsum(column) for column in zip(*rows, strict=True)]


def _has_kind(cues: Sequence[str]) -> bool:
    """The weights choose among three kinds, but a bare link or a how-to is of none."""
    sources = {cue.partition(".")[0] for cue in cues}
    if sources & {"title", "error"}:
        return True
    return bool(sources & {"words", "text"}) and "sign.works" not in cues
