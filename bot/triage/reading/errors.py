"""Finds the decisive error line: the cause, not the wrapper or the noise around it.

`candidates` offers lines with their features, and fitted weights choose among them.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise, tee
from typing import Literal

from bot.models import ErrorLine, Strength
from bot.settings.profiles import Profile
from bot.settings.vocabulary import Vocabulary
from bot.text.patterns import Match, NamedPatterns, PatternSet, any_of, compile_pattern, line_span
from bot.triage.reading.candidates import FORMATS, Candidate, CandidateFinder, sources
from bot.triage.reading.prose import Prose

MAX_LENGTH = 500

Role = Literal["code", "past", "mention", "noise"]
#: In a report with the sign, a line of the role speaks of an error that the reporter does not have.
_DISMISSED_BY: dict[str, Role] = {"works": "past", "documentation": "mention", "request": "mention"}
#: In a report with one of these signs, only a line in a tool's format is an error.
_NO_PLAIN_MESSAGE = frozenset({"works", "request"})
_STRENGTHS = {
    "cause": Strength.CAUSE,
    "logged": Strength.LOGGED,
    "crash": Strength.CRASH,
    "wrapper": Strength.WRAPPER,
    None: Strength.TOLD,
}
#: The columns of error-weights.json.
_IS_MESSAGE, _RANK = 0, 1
_WEAK_CAUSE = ("title", "superseded")

#: A longer line is taken to be a log that lost its line breaks.
_LONG_LINE = 300
_LEAD_LENGTH = 200
_LEAST_QUOTED = 16
_PROSE_LEAD = re.compile(r"(?s).*[\u4e00-\u9fff。](?![\u4e00-\u9fff\\/_.-])[\s:,`*\"]*")
_PROSE_TAIL = re.compile(r"(?<=[a-z)])[ ,`]{0,3}[\u4e00-\u9fff。]{2}")
_WARNING_LEADS_IN = re.compile(r"[a-z]Warning: [^\n]*: *\n\Z")
#: An assertion without a message says nothing but for the statement above it.
_CLAIM = re.compile(r"^[ \t]*(assert\b[^\n]*)\n(?:[ \t^~]*\n)?\Z", re.MULTILINE)
#: Markdown, and the colon that ended the sentence before.
_OPENING = re.compile(r"\A[ \t*>]*(?::(?!:) ?)?`*")
#: Open punctuation.
_UNFINISHED = (":", "{", "(", ",")
_NOT_A_MESSAGE = ("```", "#", 'File "', "at ", "![", "<img", "**")
_RULE_LINE = re.compile(r"[\s`*=_~-]*")
_JAVA_CAUSE = re.compile(
    r"^[ \t]{0,8}Caused by: (?=[\w.$]{1,200}(?:Exception|Error))", re.MULTILINE
)


class _Kept:
    """Lets an iterator be read again from its start."""

    def __init__(self, candidates: Iterator[Candidate]) -> None:
        self._candidates = candidates

    def __iter__(self) -> Iterator[Candidate]:
        self._candidates, copy = tee(self._candidates)
        return copy


class ErrorFinder:
    def __init__(self, vocabulary: Vocabulary, profile: Profile) -> None:
        errors = vocabulary.errors
        self.weights = vocabulary.error_weights
        self.candidates = CandidateFinder(errors, vocabulary.messages, profile.wrappers)
        self._marks = {name: any_of(sources(getattr(errors, name))) for name in FORMATS}
        self._marks["wrapper"] = any_of([self._marks["wrapper"], *profile.wrappers])
        self._failure = compile_pattern(any_of(sources(vocabulary.messages.failure)))
        noise = [*sources(errors.noise), *profile.noise]
        self._noise = PatternSet([any_of(noise)])
        self._roles = NamedPatterns[Role](
            {
                "code": sources(errors.code),
                "past": sources(errors.past),
                "noise": [*noise, *sources(errors.quiet)],
            }
        )
        self._leads_to_mention = compile_pattern(rf"(?:{any_of(sources(errors.mention))})\z")
        self._record_start = compile_pattern(f" (?:{any_of(sources(errors.record_starts))})")

    def restore_line_breaks(self, text: str) -> str:
        """Start a new line at each log record inside a very long line of the body."""
        lines = text.split("\n")
        for index, line in enumerate(lines):
            if len(line) > _LONG_LINE and index:
                found = self._record_start.finditer(line)
                cuts = [-1, *(match.start() for match in found), len(line)]
                lines[index] = "\n".join(line[a + 1 : b] for a, b in pairwise(cuts))
        return "\n".join(lines)

    def roles(self, text: str, position: int) -> set[Role]:
        """What the line at this position is, other than a plain statement of an error."""
        start, end = _near(text, position)
        roles = set(self._roles.found_in(text[start:end]))
        if _WARNING_LEADS_IN.search(text, _reach(start), start):
            roles.add("noise")
        if self._leads_to_mention.search(text[start:position]):
            roles.add("mention")
        return roles

    @staticmethod
    def dismissed(signs: Collection[str]) -> set[Role]:
        """The roles of the lines that show no error in a report with these signs."""
        return {"code", *(role for sign, role in _DISMISSED_BY.items() if sign in signs)}

    def ranked(self, text: str, prose: Prose, signs: Collection[str]) -> Iterable[Candidate]:
        """The lines in a tool's format, and others that are likely a message, best first."""
        return _Kept(self._best_first(self.candidates.find(text, prose, signs)))

    def _best_first(self, candidates: Iterable[Candidate]) -> Iterator[Candidate]:
        """The body's first cause usually settles it, so the lines below are read only on demand."""
        others = []
        for candidate in candidates:
            if candidate.format == "cause" and candidate.features.isdisjoint(_WEAK_CAUSE):
                yield candidate
            else:
                others.append(candidate)
        yield from sorted(filter(self._is_error, others), key=self._precedence)

    def _is_error(self, candidate: Candidate) -> bool:
        is_marked = candidate.format or candidate.is_wrapped
        return bool(is_marked) or self._score(candidate, _IS_MESSAGE) > 0

    def _precedence(self, candidate: Candidate) -> tuple[int, int]:
        """The body's causes come first and wrappers last, in their order. Weights do the rest."""
        in_title = "title" in candidate.features
        if candidate.format == "cause" and not in_title:
            return 0, 0
        if candidate.format == "wrapper":
            return 2, in_title
        return 1, -self._score(candidate, _RANK)

    def _score(self, candidate: Candidate, column: int) -> int:
        return sum(self.weights.get(name, (0, 0))[column] for name in candidate.features)

    def decisive(
        self, text: str, ranked: Iterable[Candidate], signs: Collection[str]
    ) -> ErrorLine | None:
        """The best of the lines that a report with these signs can mean as its own error."""
        dismissed = self.dismissed(signs)
        for candidate in ranked:
            (start, end, features), form = candidate, candidate.format
            if not form and not _NO_PLAIN_MESSAGE.isdisjoint(signs):
                continue
            is_excerpt = "excerpt" in features
            mark = compile_pattern(self._marks[form]) if form else self._failure
            match = mark.search(text[start:end])
            position = start + _start_of_error(match) if match and not is_excerpt else start
            if self._is_noise(text, position) or self.roles(text, position) & dismissed:
                continue
            strength = _STRENGTHS[form]
            if is_excerpt:
                return ErrorLine(
                    " ".join(text[start:end].split())[:MAX_LENGTH], start, end, strength
                )
            if "title" in features:
                # It is often a paraphrase.
                strength = min(strength, Strength.TOLD)
            return self.line_at(text, _root_cause(text, position), strength)
        return None

    def _is_noise(self, text: str, position: int) -> bool:
        """Unlike the role of that name, this leaves a warning's own line to the weights."""
        start, end = _near(text, position)
        return bool(
            self._noise.matching(text[start:end])
            or _WARNING_LEADS_IN.search(text, _reach(start), start)
        )

    def line_at(self, text: str, position: int, strength: Strength) -> ErrorLine:
        """The line at this position without the prose before it, and with what it leads into."""
        start, end = _near(text, position)
        if lead := _PROSE_LEAD.match(text, start, position + 1):
            start = min(lead.end(), position)
        if position > start and (quote := text[position - 1]) in '`"':
            closing = text.rfind(quote, position, end)
            if closing > position + _LEAST_QUOTED:
                start, end = position, closing
        if strength == Strength.CRASH and (tail := _PROSE_TAIL.search(text, position + 1, end)):
            end = tail.start()
        line = _unmarked(text[start:end])
        if line == "AssertionError" and (claim := _CLAIM.search(text, _reach(start), start)):
            line = f"{claim[1]} {line}"
        for following, following_end in _following_lines(text, end):
            if not line.endswith(_UNFINISHED):
                break
            line, end = f"{line} {following}", following_end
        return ErrorLine(" ".join(line.split())[:MAX_LENGTH], start, end, strength)


def _start_of_error(match: Match) -> int:
    """A shape that spans an introduction has a group around the error itself."""
    if match.re.groups and match.lastindex:
        return match.start(match.lastindex)
    return match.end() - len(match[0].lstrip())


def _reach(start: int) -> int:
    """How far back to look for what leads into a line."""
    return max(0, start - _LEAD_LENGTH)


def _unmarked(line: str) -> str:
    """Without the Markdown around it. A pair of backticks that ends the line may be its own."""
    line = _OPENING.sub("", line).rstrip(" \t*")
    return line.rstrip("`") if line.count("`") % 2 else line


def _near(text: str, position: int) -> tuple[int, int]:
    """The line at this position. In a very long line or a code comment, the part from there on."""
    earliest = max(0, position - MAX_LENGTH)
    window = text[earliest : position + MAX_LENGTH]
    start, end = (earliest + edge for edge in line_span(window, position - earliest))
    too_long = position - start >= _LEAD_LENGTH and end - start > _LONG_LINE
    after_code = text.endswith((") # ", ")  # "), start, position)
    return position if too_long or after_code else start, end


def _following_lines(text: str, end: int) -> Iterator[tuple[str, int]]:
    if text[end : end + 1] != "\n":
        return
    for line in text[end + 1 : end + 1 + MAX_LENGTH].split("\n")[:5]:
        end += 1 + len(line)
        if "Traceback" in line or line.lstrip().startswith(_NOT_A_MESSAGE):
            return
        if not _RULE_LINE.fullmatch(line):
            yield _unmarked(line), end


def _root_cause(text: str, position: int) -> int:
    """Java prints a chain from the outside in, so its last link is the cause."""
    block_end = text.find("\n\n", position)
    causes = _JAVA_CAUSE.finditer(text, position, len(text) if block_end < 0 else block_end)
    return max((cause.end() for cause in causes), default=position)
