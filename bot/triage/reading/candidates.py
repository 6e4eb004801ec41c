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
#: A cue counts differently where a person quotes or speaks, so there it has a second weight.
_VOICES = {"excerpt": "quoted.", "title": "said.", "own-words": "said."}
#: What the name of a word's feature starts with.
WORD = "word."

# Markdown's, and Jira's.
_FENCE = re.compile(r"[ >]{0,8}(?:```|~~~)|\{(?:code|noformat)\b")
_TEXT = re.compile(r"[\w^]")
_QUOTATION = re.compile(r"""(?<![a-zA-Z0-9=])(["`]) ?([^"`]{8,500}?) ?\1""")
_ENGLISH = re.compile(r"[A-Za-z][ -~]*[\w'\")]", re.ASCII)
_WORD = re.compile(r"[a-z]+")
_HAN = re.compile(r"[\u4e00-\u9fff]")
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
        """Output with a word of failure is the error if the program's line above leads to it."""
        unlike = {"no-failure-word", "quiet", "line.person", "line.question", "chinese"}
        in_same_block = "in-block" in self.features and "opens-block" not in self.features
        is_announced = in_same_block and "above.introduction" in self.features
        is_led_to = is_announced or "above.wrapper" in self.features
        return is_led_to and self.features.isdisjoint(unlike)


class _Line(NamedTuple):
    start: int
    text: str
    #: How many fences stand above it, so odd inside a block.
    fences: int


def sources(group: Mapping[str, Shown]) -> list[str]:
    return [shown.regex for shown in group.values()]


def words_of(line: str) -> list[str]:
    return _WORD.findall(line[:_HEAD].lower())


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
                earlier[form] += "code" not in found_in(line)
                if index > 1:
                    above = lines[index - 1].text
                    setting |= self._above.found_in(above)
                    if "above.steps" in setting:
                        setting.discard("above.introduction")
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
                words = words_of(part)
                features |= setting | _wording(part, len(words)) | found_in(part) - {*_FORMS}
                features |= self._beside_failure(features)
                if start and report.title_echoes(words):
                    features.add("echoed-by-title")
                if voice := next((_VOICES[name] for name in _VOICES if name in features), None):
                    features |= {voice + name for name in features}
                features.update(WORD + word for word in words)
                yield Candidate(start + left, start + right, frozenset(features))

    def _beside_failure(self, features: set[str]) -> set[str]:
        """A word of failure means more in some places, which a sum of weights cannot tell."""
        if features.isdisjoint(self._failures):
            return {"no-failure-word"} if features.isdisjoint(FORMATS) else set()
        return {name for name, places in _PLACES.items() if features & places}

    def _excerpts(self, line: str) -> Iterator[tuple[int, int, set[str]]]:
        """The parts of a sentence that were copied from somewhere, if they may be a message."""
        spans = {match.span(2): "excerpt.quoted" for match in _QUOTATION.finditer(line)}
        if _HAN.search(line):
            spans |= {match.span(): "excerpt.english" for match in _ENGLISH.finditer(line)}
        for (left, right), how in spans.items():
            part = line[left:right]
            if " " not in part:
                continue
            introduced = self._lead.matching(line[max(0, left - _HEAD) : left])
            if introduced or any(patterns.matching(part) for patterns in self._troubles):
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
        self.features = {f"sign.{name}" for name in signs}
        self._is_chinese = language_of(prose) == "zh"
        self._title = _phrases(words_of(prose.title))
        self._own_lines = {line.strip()[:20] for line in prose.body.split("\n")}

    def title_echoes(self, words: list[str]) -> bool:
        return not self._title.isdisjoint(_phrases(words))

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


def _wording(line: str, length: int) -> set[str]:
    facts = {
        "length.under-3": length < 3,
        "length.under-5": length < 5,
        "length.over-15": length > 15,
        "length.over-30": length > 30,
        "chinese": _HAN.search(line),
    }
    return {name for name, holds in facts.items() if holds}


def _ordinal(earlier: int) -> str:
    return "first" if not earlier else "second" if earlier == 1 else "later"


def _phrases(words: list[str]) -> set[tuple[str, ...]]:
    return set(zip(*(words[at:] for at in range(_PHRASE)), strict=False))
