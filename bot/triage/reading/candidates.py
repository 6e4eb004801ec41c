"""The lines that could be a report's error, each with the features that the ranker weighs."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from bot.settings.pattern import Shown
from bot.settings.vocabulary import Errors, Messages
from bot.text.patterns import NamedPatterns, PatternSet, any_of
from bot.triage.reading.language import language_of
from bot.triage.reading.prose import Prose

#: The groups of errors.yaml that mark a line as an error.
FORMATS = ("wrapper", "cause", "logged", "crash")
#: A line takes the first of these forms that it has, or else is plain.
_FORMS = ("wrapper", "quiet", "cause", "logged", "crash")
_OPENERS = ("introduction", "log-heading")
_PLACES = {
    "introduced-failure": {f"above.{name}" for name in _OPENERS},
    "failure-in-log": {"line.timestamp", "line.program-prefix", "line.source-place"},
}
_SIGNS = ("failure", "no_failure", "shows_output", "warning", "proposes")

# Markdown's, and Jira's.
_FENCE = re.compile(r"[ >]{0,8}(?:```|~~~)|\{(?:code|noformat)\b")
_TEXT = re.compile(r"[\w^]")
_QUOTATION = re.compile(r"""(?<![a-zA-Z0-9=])(["`]) ?([^"`]{8,500}?) ?\1""")
_ENGLISH = re.compile(r"[A-Za-z][ -~]*[\w'\")]", re.ASCII)
_WORD = re.compile(r"[a-z]{2,}")
_HAN = re.compile(r"[\u4e00-\u9fff]")
#: Sentences are full of these, and programs leave them out.
_SMALL_WORD = re.compile("the|an|it|this|that|but|and|so|to|is|are|be|there|which|have|as")
#: A line shows what it is in its first characters.
_HEAD = 400
#: So many words in a row are not repeated by chance.
_PHRASE = 3
#: Most lines match nothing, which is quicker to see of several at once.
_BATCH = 10
#: What a line's neighbours say about it.
_TELLING = frozenset(
    {*FORMATS, "quiet", "code", "line.stack-frame", "line.timestamp", "line.code-ending"}
)


class Candidate(NamedTuple):
    start: int
    end: int
    features: frozenset[str]

    @property
    def format(self) -> str | None:
        return next((name for name in FORMATS if name in self.features), None)

    @property
    def is_wrapped(self) -> bool:
        """Output with a word of failure, right under a wrapper, is what that wraps."""
        unlike = {"no-failure-word", "quiet", "line.person", "line.question", "chinese"}
        return "above.wrapper" in self.features and self.features.isdisjoint(unlike)


class _Line(NamedTuple):
    start: int
    text: str
    #: How many fences stand above it, so odd inside a block.
    fences: int


def sources(group: Mapping[str, Shown]) -> list[str]:
    return [shown.regex for shown in group.values()]


class CandidateFinder:
    def __init__(self, errors: Errors, messages: Messages, wrappers: tuple[str, ...]) -> None:
        formats = {name: sources(getattr(errors, name)) for name in FORMATS}
        formats["wrapper"] += wrappers
        openers = [messages.above[name].regex for name in _OPENERS]
        self._opener = PatternSet([any_of(openers)])
        # One set of them all would have too many states to keep.
        self._troubles = [
            PatternSet([any_of(group)]) for group in (sources(messages.failure), *formats.values())
        ]
        self._in_line = NamedPatterns(
            formats
            | {name: sources(getattr(errors, name)) for name in ("superseded", "quiet", "code")}
            | {f"failure.{name}": [shown.regex] for name, shown in messages.failure.items()}
            | {f"line.{name}": [shown.regex] for name, shown in messages.line.items()}
        )
        self._failures = {f"failure.{name}" for name in messages.failure}
        self._lead = PatternSet([rf"(?:{any_of(sources(messages.lead))})\z"])
        self._above = NamedPatterns(
            {f"above.{name}": [shown.regex] for name, shown in messages.above.items()}
        )

    def find(self, text: str, prose: Prose, signs: Collection[str]) -> Iterator[Candidate]:
        """In the order of the text. A line that the body repeats counts once."""
        lines = list(_lines(text))
        found_in = cache(self._in_line.found_in)
        report = _Report(prose, signs)
        earlier: Counter[str] = Counter()
        for index in self._worth_weighing(lines):
            start, line, fences = lines[index]
            form = _form(found_in(line))
            if "line.stack-frame" in found_in(line) and form != "cause":
                continue
            setting = {"always", form, *report.features}
            if start:
                setting |= _place(lines, index) | {f"{form}.{_ordinal(earlier[form])}"}
                setting |= {f"after.{name}" for name in FORMATS if earlier[name]}
                earlier[form] += "code" not in found_in(line)
                if index > 1:
                    above = lines[index - 1].text
                    setting |= self._above.found_in(above)
                    setting |= {f"above.{name}" for name in found_in(above) & _TELLING}
                if index + 1 < len(lines):
                    below = lines[index + 1].text
                    setting |= {f"below.{name}" for name in found_in(below) & _TELLING}
            else:
                setting.add("title")
            parts = [(0, len(line), report.authorship(line) if start else set())]
            if form == "plain" and not fences % 2:
                parts += self._excerpts(line)
            for left, right, features in parts:
                part = line[left:right]
                features |= setting | _wording(part) | found_in(part) - {*_FORMS}
                features |= self._beside_failure(features)
                if start and report.title_echoes(part):
                    features.add("echoed-by-title")
                yield Candidate(start + left, start + right, frozenset(features))

    def _beside_failure(self, features: set[str]) -> set[str]:
        """A word of failure means more in some places, which a sum of weights cannot tell."""
        if features.isdisjoint(self._failures):
            return {"no-failure-word"} if features.isdisjoint(FORMATS) else set()
        return {name for name, places in _PLACES.items() if features & places}

    def _excerpts(self, line: str) -> Iterator[tuple[int, int, set[str]]]:
        """The parts of a sentence that were copied from somewhere, if they speak of a failure."""
        spans = {match.span(2): "excerpt.quoted" for match in _QUOTATION.finditer(line)}
        if _HAN.search(line):
            spans |= {match.span(): "excerpt.english" for match in _ENGLISH.finditer(line)}
        for (left, right), how in spans.items():
            part = line[left:right]
            if " " in part and any(patterns.matching(part) for patterns in self._troubles):
                introduced = self._lead.matching(line[max(0, left - _HEAD) : left])
                yield left, right, {"excerpt", how, *["excerpt.introduced"] * len(introduced)}

    def _worth_weighing(self, lines: list[_Line]) -> Iterator[int]:
        seen: set[str] = set()
        introduced = False
        for first in range(0, len(lines), _BATCH):
            batch = lines[first : first + _BATCH]
            whole = "\n".join(line.text for line in batch)
            troubles = [patterns for patterns in self._troubles if patterns.matching(whole)]
            has_opener = self._opener.matching(whole)
            for index, (start, line, _) in enumerate(batch, first):
                if line not in seen and (introduced or any(one.matching(line) for one in troubles)):
                    yield index
                    if start:
                        seen.add(line)
                introduced = bool(start and has_opener and self._opener.matching(line))


class _Report:
    """The reporter's own words, to compare a line with."""

    def __init__(self, prose: Prose, signs: Collection[str]) -> None:
        self.features = {f"sign.{name}" for name in _SIGNS if name in signs}
        self._is_chinese = language_of(prose) == "zh"
        self._title = _phrases(prose.title)
        self._own_lines = {line.strip()[:20] for line in prose.body.split("\n")}

    def title_echoes(self, line: str) -> bool:
        return not self._title.isdisjoint(_phrases(line[:_HEAD]))

    def authorship(self, line: str) -> set[str]:
        if self._is_chinese and not _HAN.search(line):
            return {"english-in-chinese-report"}
        return {"own-words"} if line.strip()[:20] in self._own_lines else set()


def _form(found: frozenset[str]) -> str:
    return next((name for name in _FORMS if name in found), "plain")


def _lines(text: str) -> Iterator[_Line]:
    """The title, and each line of the body that is more than a fence or a rule."""
    start = fences = 0
    for line in text.split("\n"):
        fence = start and _FENCE.match(line)
        if fence and line.count("```") != 2:
            fences += 1
        if not start or (_TEXT.search(line) and not (fence and " " not in line.strip())):
            yield _Line(start, line, fences)
        start += len(line) + 1


def _place(lines: list[_Line], index: int) -> set[str]:
    fences = lines[index].fences
    is_last = index + 1 == len(lines)
    in_block = fences % 2 == 1
    facts = {
        "in-block": in_block,
        "opens-block": in_block and lines[index - 1].fences != fences,
        "closes-block": in_block and (is_last or lines[index + 1].fences != fences),
        "beside-blocks": not in_block and lines[-1].fences > 0,
    }
    return {name for name, holds in facts.items() if holds}


def _wording(line: str) -> set[str]:
    words = _WORD.findall(line[:_HEAD].lower())
    small = sum(bool(_SMALL_WORD.fullmatch(word)) for word in words)
    facts = {
        "words.under-3": len(words) < 3,
        "words.under-5": len(words) < 5,
        "words.over-15": len(words) > 15,
        "words.over-30": len(words) > 30,
        "small-words.over-1": small > 1,
        "small-words.over-4": small > 4,
        "chinese": _HAN.search(line),
    }
    return {name for name, holds in facts.items() if holds}


def _ordinal(earlier: int) -> str:
    return "first" if not earlier else "second" if earlier == 1 else "later"


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = _WORD.findall(text.lower())
    return {tuple(words[at : at + _PHRASE]) for at in range(len(words) - _PHRASE + 1)}
