"""Judges whether an issue is a bug report, a feature request or a question."""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, get_args

from bot.models import ErrorLine, Kind, Strength
from bot.settings.profiles import Profile
from bot.settings.vocabulary import Vocabulary
from bot.text.patterns import NamedPatterns, any_of, compile_pattern, normalise
from bot.triage.reading.prose import Prose
from bot.triage.reading.terms import Evidence, both_ends, score, terms_of

KINDS: tuple[Kind, ...] = get_args(Kind)

#: Turns scores into log-odds. `benchmarks/fit_kinds.py` shows how true the chances then are.
_SHARPNESS = 2.8
#: Below this, about half of the labels were wrong.
_LEAST_CHANCE = 0.6
#: With no cue, the terms alone must be this sure: a bare link or a how-to is of no kind.
_LEAST_CHANCE_UNCUED = 0.8
#: How many characters of the reporter's words are read, at the start and the end.
_OPENING, _CLOSING = 500, 300


class Verdict(NamedTuple):
    kind: Kind | None
    chance: float = 1
    #: False if a label or the like says so.
    is_guess: bool = True


def name_words(label: str) -> str:
    """A label's name as the patterns of `labels.yaml` see it."""
    return " ".join(re.findall(r"[^\W_]+", normalise(label).casefold())) or label


def chances_of(scores: Mapping[Kind, float]) -> dict[Kind, float]:
    odds = {kind: math.exp(_SHARPNESS * scores[kind]) for kind in KINDS}
    return {kind: odds[kind] / sum(odds.values()) for kind in KINDS}


class KindJudge:
    def __init__(self, vocabulary: Vocabulary, profile: Profile) -> None:
        self._labelled = {
            name_words(label): kind
            for kind in KINDS
            for label in (*profile.kind_labels.get(kind, ()), *profile.labels.named(kind))
        }
        prefixes = vocabulary.labels.kind_prefixes.values()
        self._prefix = compile_pattern(any_of(prefix.regex for prefix in prefixes))
        self._patterns = {
            where: NamedPatterns({name: [cue.regex] for name, cue in named.items()})
            for where, named in vocabulary.kinds
        }
        self._weights = vocabulary.kind_weights

    def add_labels(self, kinds: Mapping[str, Kind]) -> None:
        """More labels that name a kind, where the profile does not say otherwise."""
        self._labelled = {name_words(label): kind for label, kind in kinds.items()} | self._labelled

    def labelled(self, labels: Sequence[str]) -> list[Kind]:
        """The kinds that the issue's labels name."""
        named = {
            self._labelled.get(words) or self._labelled.get(self._prefix.sub("", words))
            for words in map(name_words, labels)
        }
        return [kind for kind in KINDS if kind in named]

    def evidence(
        self, text: str, prose: Prose, signs: Collection[str], error: ErrorLine | None
    ) -> Evidence:
        parts = {"title": prose.title, "words": prose.whole, "text": text}
        cues = {f"sign.{sign}" for sign in signs}
        for where, part in parts.items():
            cues.update(f"{where}.{name}" for name in self._patterns[where].found_in(part))
        if error:
            cues.update(["error", "error.clear"] if error.strength > Strength.TOLD else ["error"])
        # An error in the title is a program's wording, and may itself say "file a feature request".
        title = terms_of(prose.title.replace(error.text, " ") if error else prose.title)
        words = title | terms_of(both_ends(prose.body, _OPENING, _CLOSING))
        return {"cues": cues, "title": title, "words": words}

    def judge(self, labels: Sequence[str], evidence: Evidence) -> Verdict:
        chances = chances_of({kind: score(self._weights[kind], evidence) for kind in KINDS})
        if labelled := self.labelled(labels):
            return Verdict(max(labelled, key=chances.__getitem__), is_guess=False)
        cues = evidence["cues"]
        # The reporter's own tag is believed, though a form may have put it there. A request may
        # cite an error as its motive.
        for kind in KINDS:
            is_tagged = any(cue.startswith(f"title.{kind}_tag") for cue in cues)
            if is_tagged and not (kind == "question" and "error" in cues):
                return Verdict(kind, chances[kind])
        best = max(KINDS, key=chances.__getitem__)
        # A request gets no advice, and a title such as "Add to cart" only looks like one.
        if best == "feature" and "error.clear" in cues and not any(".wish_" in cue for cue in cues):
            fails = any(cue.startswith("title.fails") for cue in cues)
            return Verdict("bug", chances["bug"]) if fails else Verdict(None)
        # To ask how to fix an error is to report it.
        if best == "question" and "error.clear" in cues and "title.asks_for_remedy" in cues:
            return Verdict("bug", chances["bug"])
        if chances[best] >= _least_chance(cues):
            return Verdict(best, chances[best])
        if "error" in cues and chances["bug"] > chances["feature"]:
            return Verdict("bug", chances["bug"])
        return Verdict(None)


def _least_chance(cues: Collection[str]) -> float:
    sources = {cue.partition(".")[0] for cue in cues}
    if sources & {"title", "error"}:
        return _LEAST_CHANCE
    if "sign.works" in cues:
        return math.inf
    return _LEAST_CHANCE if sources & {"words", "text"} else _LEAST_CHANCE_UNCUED
