"""Text made ready for matching, and patterns that take linear time on it.

Every pattern from a data file runs on RE2, ignores case, and has `^` and `$` match at each line.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, Generic, TypeAlias, TypeVar

import re2

# RE2's objects mirror those of `re`, and the package ships no types.
Pattern: TypeAlias = re.Pattern[str]
Match: TypeAlias = re.Match[str]
Name = TypeVar("Name", bound=str)
T = TypeVar("T")

#: A pattern's automaton grows with the variety of text, up to this many bytes, and then starts
#: anew. The second budget is for a pattern that does not fit in the first.
_BUDGETS = (2 << 20, 8 << 20)
#: A set's states multiply with its patterns, and building them costs more than another pass.
_NAMES_IN_A_SET = 5

# A paste often loses the escape character of a colour code, or shows a stand-in for it.
_COLOUR = re.compile(r"\x1b\[[0-9;?]{0,30}[A-Za-z]|(?:[\ufffd␛]|\^\[)\[[0-9;]{0,30}[mK]")
_BARE_COLOUR = re.compile(
    r"\[(?:0?[0-9];){0,2}(?:0?[01]|[39][0-9])(?:;[0-9]{1,3}){0,3}m(?![\]sa-z/])"
)
_PLAIN_FORMS: dict[int, int | str | None] = {
    **dict.fromkeys([*range(0x09), *range(0x0E, 0x20), *range(0x7F, 0xA0)]),
    **dict.fromkeys([0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF]),
    **dict.fromkeys(range(0x2066, 0x206A)),
    **dict.fromkeys([0x0B, 0x0C, 0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " "),
    **dict.fromkeys([0x0D, 0x2028, 0x2029], "\n"),
    **dict.fromkeys(range(0xD800, 0xE000), "\ufffd"),
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys([0x2018, 0x2019], "'"),
    **dict.fromkeys([0x201C, 0x201D], '"'),
}
_ODD_RUN = re.compile(f"[{re.escape(''.join(map(chr, _PLAIN_FORMS)))}]+")
#: Composing sorts a letter's marks in quadratic time, so an absurd run is taken in pieces.
_RUN_OF_MARKS = re.compile(r"([^\x00-\x7f\w]{32})")
_QUOTE = re.compile("['\"`]")


def normalise(text: str) -> str:
    """Remove colour codes and invisible characters; make line ends, spaces and accents plain."""
    text = _COLOUR.sub("", text.replace("\r\n", "\n"))
    text = _ODD_RUN.sub(lambda run: run[0].translate(_PLAIN_FORMS), text)
    pieces = _RUN_OF_MARKS.split(_BARE_COLOUR.sub("", text))
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)


def _within_budget(compile_with: Callable[[Any], T]) -> T:
    options = re2.Options()
    options.case_sensitive = options.log_errors = False
    options.max_mem = _BUDGETS[0]
    try:
        return compile_with(options)
    except re2.error:
        options.max_mem = _BUDGETS[1]
        return compile_with(options)


# A rule that seldom fires is compiled again, rather than keep its automaton.
@lru_cache(maxsize=512)
def compile_pattern(source: str) -> Pattern:
    """Compile, or raise ValueError with RE2's reason."""
    try:
        pattern: Pattern = _within_budget(partial(re2.compile, f"(?m){source}"))
    except re2.error as error:
        reason = error.args[0].decode(errors="replace").replace("(?m)", "")
        if any(group in source for group in ("(?=", "(?!", "(?<=", "(?<!")):
            reason += " (RE2 has no lookahead or lookbehind)"
        raise ValueError(f"bad pattern: {reason}") from None
    return pattern


@lru_cache(maxsize=4096)
def literal(text: str) -> str:
    """A pattern for plain text, however it is spaced, wrapped or quoted."""
    return _QUOTE.sub(_QUOTE.pattern, r"\s+".join(map(re.escape, normalise(text).split())))


def any_of(sources: Iterable[str]) -> str:
    """One pattern for all the sources. With none, it matches nothing."""
    return "|".join(f"(?:{source})" for source in sources) or r"[^\s\S]"


def line_span(text: str, position: int) -> tuple[int, int]:
    end = text.find("\n", position)
    return text.rfind("\n", 0, position) + 1, len(text) if end < 0 else end


@lru_cache(maxsize=512)
def _compile_set(sources: tuple[str, ...]) -> Any:
    """Profiles and repositories share most of their sets, and so the automata that those grow."""

    def compile_with(options: Any) -> Any:
        compiled = re2.Set.SearchSet(options)
        for source in sources:
            compiled.Add(f"(?m){source}")
        compiled.Compile()
        return compiled

    return _within_budget(compile_with)


class PatternSet:
    """Tells in one pass which of many patterns match a text."""

    def __init__(self, sources: Sequence[str]) -> None:
        self._set = _compile_set(tuple(sources))

    def matching(self, text: str) -> list[int]:
        return sorted(self._set.Match(text) or ())


class NamedPatterns(Generic[Name]):
    """Tells in a few passes which names have a pattern that matches a text."""

    def __init__(self, named: Mapping[Name, Sequence[str]]) -> None:
        count = math.ceil(len(named) / _NAMES_IN_A_SET)
        groups = (list(named)[first::count] for first in range(count))
        self._sets = [
            (names, PatternSet([any_of(named[name]) for name in names])) for names in groups
        ]

    def found_in(self, text: str) -> frozenset[Name]:
        return frozenset(
            names[i] for names, patterns in self._sets for i in patterns.matching(text)
        )
