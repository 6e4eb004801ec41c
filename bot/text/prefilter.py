"""Picks, in one pass over a text, the few patterns out of thousands that could match it.

`re2.Filter` does the same job, but refuses to compile a few thousand patterns and slows down well
before that.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from ahocorasick_rs import AhoCorasick

from bot.text.patterns import Pattern, compile_pattern

#: A shorter piece of text is in nearly every report.
_SHORTEST_NEEDLE = 2
#: A list of a text's words, or of its matches, is many times its size, so it is taken in pieces.
_PIECE = 1 << 16

_TOKEN = re.compile(
    r"""(?P<space> \\s\+ | [ ] )
      | (?P<char> \\[^0-9A-Za-z] | [^\\\[()|?*+{.^$] )
      | (?P<open> \( (?: \?P?<\w+> | \?[a-zA-Z-]*: )? (?!\?) )
      | (?P<close> \) ) | (?P<or> \| )
      | (?P<optional> (?: [?*] | \{0[0-9,]*\} ) \?? )
      | (?P<repeated> (?: \+ | \{[1-9][0-9,]*\} ) \?? )
      | (?P<other> \(\?[a-zA-Z-]+\) | \[\^?\]? (?: \[:\^?\w+:\] | \\. | [^\]] )* \]
                 | \\[xpP]\{[^}]*\} | \\x.. | \\[pP]. | \\[0-7]+ | \\. | . )""",
    re.VERBOSE | re.DOTALL,
)
#: The same, but quicker: words are one piece, short of a letter that is counted.
_WORDS_OR_TOKEN = re.compile(
    rf"(?P<words> \w+ (?: (?: \\s\+ | [ :,=/'] ) \w+ )* (?![?*+{{]) ) | {_TOKEN.pattern}",
    _TOKEN.flags,
)


def tokens_of(source: str) -> Iterator[re.Match[str]]:
    """The pieces of a pattern; `lastgroup` is each one's kind."""
    return _TOKEN.finditer(source)


def _folded(text: str) -> str:
    # Without spaces, a phrase is one needle however it is spaced or wrapped.
    return "".join(text.casefold().split())


# Every profile and repository has mostly the same patterns.
@lru_cache(maxsize=4096)
def needles(source: str) -> Sequence[str]:
    """Folded texts of which every match of the pattern holds one. Empty if none are known."""
    if r"\Q" in source or r"\0" in source:
        return []
    found = _alternatives(_WORDS_OR_TOKEN.finditer(source))
    return found if found and _quality(found) >= _SHORTEST_NEEDLE else []


def _quality(choice: list[str]) -> int:
    return min(map(len, choice))


def _alternatives(tokens: Iterator[re.Match[str]]) -> list[str]:
    """Read to the end of the current group, and return each branch's best needles."""
    branches: list[list[list[str] | str]] = [[]]
    for token in tokens:
        pieces, kind = branches[-1], token.lastgroup
        if kind == "close":
            break
        if kind == "or":
            branches.append([])
        elif kind == "open":
            pieces.append(_alternatives(tokens))
        elif kind == "words":
            pieces.append(_folded(token[0].replace(r"\s+", "")))
        elif kind in ("char", "space"):
            pieces.append(_folded(token[0][-1]) if kind == "char" else "")
        elif kind == "optional" and pieces:
            pieces[-1] = [] if pieces[-1] else pieces[-1]
        else:
            pieces.append([])
    best = [max(_choices(pieces), key=_quality, default=[]) for pieces in branches]
    return [needle for choice in best for needle in choice] if all(best) else []


def _choices(pieces: list[list[str] | str]) -> Iterator[list[str]]:
    """Each run of fixed characters in a branch, and the needles of each group between them."""
    run = ""
    for piece in [*pieces, []]:
        if isinstance(piece, str):
            run += piece
        else:
            if run:
                yield [run]
            if piece:
                yield piece
            run = ""


class Prefilter:
    def __init__(self, sources: Sequence[str], blur: Callable[[str], str] = str) -> None:
        """`blur` makes further differences between texts vanish, a character at a time."""
        self._sources, self._blur = sources, blur
        self._always: set[int] = set()
        owners: dict[str, list[int]] = {}
        for index, source in enumerate(sources):
            found = [blur(needle) for needle in needles(source)]
            if not (found and all(found)):
                self._always.add(index)
                continue
            for needle in found:
                owners.setdefault(needle, []).append(index)
        self._owners = list(owners.values())
        self._longest = max(map(len, owners), default=0)
        self._automaton = AhoCorasick(list(owners), store_patterns=False)

    def candidates(self, text: str) -> list[int]:
        """The indexes of the patterns that may match, in order."""
        seen: set[int] = set()
        folded = ""
        for start in range(0, len(text) if self._owners else 0, _PIECE):
            folded = folded[-self._longest :] + self._blur(_folded(text[start : start + _PIECE]))
            found = self._automaton.find_matches_as_indexes(folded, overlapping=True)
            seen.update(needle for needle, _, _ in found)
        return sorted(self._always.union(*(self._owners[needle] for needle in seen)))

    def compiled(self, text: str) -> Iterator[tuple[int, Pattern]]:
        return ((index, compile_pattern(self._sources[index])) for index in self.candidates(text))
