"""Finds the decisive error line: the cause, not the wrapper or the noise around it."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Literal

from bot.models import ErrorLine, Strength
from bot.settings.profiles import Profile
from bot.settings.vocabulary import Errors
from bot.text.patterns import Match, NamedPatterns, any_of, compile_pattern, line_span

MAX_LENGTH = 500

Role = Literal["code", "past", "mention", "noise", "superseded", "wrapper"]
#: In a report with the sign, a line of the role speaks of an error that the reporter does not have.
_DISMISSED_BY: dict[str, Role] = {"works": "past", "documentation": "mention", "request": "mention"}

#: A longer line is taken to be a log that lost its line breaks.
_LONG_LINE = 300
_LEAD_LENGTH = 200
_LEAST_QUOTED = 16
#: A title that names a failed build is a summary, not a message.
_TITLE_RANKS = {
    Strength.CAUSE: Strength.TOLD + 0.25,
    Strength.LOGGED: Strength.TOLD + 0.25,
    Strength.CRASH: Strength.TOLD - 0.5,
    Strength.TOLD: Strength.TOLD - 0.25,
}
_PROSE_LEAD = re.compile(r"(?s).*[\u4e00-\u9fff。](?![\u4e00-\u9fff\\/_.-])[\s:,`*\"]*")
_PROSE_TAIL = re.compile(r"(?<=[a-z)])[ ,`]{0,3}[\u4e00-\u9fff。]{2}")
_WARNING_LEADS_IN = re.compile(r"[a-z]Warning: [^\n]*: *\n\Z")
#: An assertion without a message says nothing but for the statement above it.
_CLAIM = re.compile(r"^[ \t]*(assert\b[^\n]*)\n(?:[ \t^~]*\n)?\Z", re.MULTILINE)
#: Markdown, and the colon that ended the sentence before.
_OPENING = re.compile(r"\A[ \t*>]*(?::(?!:) ?)?`*")
#: Open punctuation, or the name of a C++ function whose message is on the next line.
_UNFINISHED = re.compile(r"(?:[:{(,]|\(\d+\)::[\w:]+|error\) in function '[^']+')\Z")
_RULE_LINE = re.compile(r"[\s`*=_~-]*")
_JAVA_CAUSE = re.compile(
    r"^[ \t]{0,8}Caused by: (?=[\w.$]{1,200}(?:Exception|Error))", re.MULTILINE
)


class ErrorFinder:
    def __init__(self, vocabulary: Errors, profile: Profile) -> None:
        self._shapes = {
            Strength.CAUSE: compile_pattern(any_of(vocabulary.cause)),
            Strength.LOGGED: compile_pattern(any_of(vocabulary.logged)),
            Strength.CRASH: compile_pattern(any_of(vocabulary.crash)),
            Strength.TOLD: compile_pattern(any_of(vocabulary.told)),
        }
        wrappers = [*vocabulary.wrapper, *profile.wrappers]
        self._shapes[Strength.WRAPPER] = compile_pattern(any_of(wrappers))
        self._roles = NamedPatterns[Role](
            {
                "code": vocabulary.code,
                "past": vocabulary.past,
                "noise": [*vocabulary.noise, *profile.noise],
                "superseded": vocabulary.superseded,
                "wrapper": wrappers,
            }
        )
        self._leads_to_mention = compile_pattern(rf"(?:{any_of(vocabulary.mention)})\z")
        self._record_start = compile_pattern(f" (?:{any_of(vocabulary.record_starts)})")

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

    def decisive(self, text: str, signs: Collection[str]) -> ErrorLine | None:
        """The first of the strongest lines. The title, often a paraphrase, comes last."""
        body = text.find("\n") + 1
        ignored = self.dismissed(signs) | {"noise"}
        best: tuple[float, int] | None = None
        for strength, shape in self._shapes.items():
            if best and best[0] >= strength:
                break
            for match in shape.finditer(text):
                position = _start_of_error(match)
                roles = self.roles(text, position)
                if strength == Strength.CRASH:
                    # A signal handler may log at any level.
                    roles.discard("noise")
                rank = 0 if roles & ignored else self._rank(strength, roles)
                if position < body:
                    rank = min(rank, _TITLE_RANKS.get(strength, 0))
                if rank and (best is None or rank > best[0]):
                    best = (rank, position)
                if rank == strength:
                    break
        if best is None:
            return None
        return self.line_at(text, _root_cause(text, best[1]), Strength(int(best[0])))

    @staticmethod
    def _rank(strength: Strength, roles: set[Role]) -> float:
        if "wrapper" in roles:
            # Among wrappers, one shaped like a cause still says more.
            return Strength.WRAPPER + strength / 20
        return strength - 0.5 if "superseded" in roles else strength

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
            if not _UNFINISHED.search(line):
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
        if line.lstrip().startswith(
            ("```", "#", "Traceback", 'File "', "at ", "![", "<img", "C++ ", "**")
        ):
            return
        if not _RULE_LINE.fullmatch(line):
            yield _unmarked(line), end


def _root_cause(text: str, position: int) -> int:
    """Java prints a chain from the outside in, so its last link is the cause."""
    block_end = text.find("\n\n", position)
    causes = _JAVA_CAUSE.finditer(text, position, len(text) if block_end < 0 else block_end)
    return max((cause.end() for cause in causes), default=position)
