"""Mends what OCR got wrong in a known error: lost or added spaces, and look-alike characters.

Only a picture's text comes here, so matching itself stays strict. A phrase is respelt only where
that makes a whole pattern match.
"""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import starmap

import re2

from bot.text.patterns import Match, Pattern, compile_pattern, line_span
from bot.text.prefilter import Prefilter, tokens_of

_LOOK_ALIKES = ("l1i|!", "o0", "s5", "'\"`", ".,", ":;", "-—–")
_GROUP_OF = {character: group for group in _LOOK_ALIKES for character in group}
#: So thin that OCR often drops them.
_FAINT = "_'\"`"
_PLAIN = str.maketrans({c: group[0] for c, group in _GROUP_OF.items()} | dict.fromkeys(_FAINT))
# An exception is known by its capital, as in `lmportError` and `oSError`.
_LOST_CAPITAL = re.compile(r"\b[l1o0s](?=\w{1,30}(?:Error|Exception):)")
_CAPITALS = dict(zip("l1o0s", "IIOOS", strict=True))


class Mender:
    def __init__(self, sources: Sequence[str]) -> None:
        self._sources = sources
        self._prefilter = Prefilter(sources, lambda folded: folded.translate(_PLAIN))

    def mended(self, text: str) -> str:
        text = _LOST_CAPITAL.sub(lambda letter: _CAPITALS[letter[0]], text)
        for index, strict in self._prefilter.compiled(text):
            loose, phrases = _loosened(self._sources[index])
            text = compile_pattern(loose).sub(partial(_mended, strict, phrases), text)
        return text


@lru_cache(maxsize=256)
def _loosened(source: str) -> tuple[str, dict[str, str]]:
    """The pattern with each fixed phrase as a group that forgives, and each group's phrase."""
    pieces: list[str] = []
    phrases: dict[str, str] = {}
    phrase = ""
    tokens = list(tokens_of(source))
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        is_counted = following and following.lastgroup in ("optional", "repeated")
        is_fixed = token.lastgroup in ("char", "space") and not is_counted
        if is_fixed:
            phrase += token[0][-1] if token.lastgroup == "char" else " "
        if phrase and not (is_fixed and following):
            name = f"_phrase{len(phrases)}"
            pieces.append(f"(?P<{name}>{_forgiving(phrase)})")
            phrases[name], phrase = phrase, ""
        if not is_fixed:
            pieces.append(token[0])
    return "".join(pieces), phrases


def _forgiving(phrase: str) -> str:
    def one(place: int, character: str) -> str:
        choices = re2.escape(_GROUP_OF.get(character.lower(), character))
        # Without its closing quote, 'paddle' would be found in 'paddle.fluid'.
        is_optional = character in _FAINT and 0 < place < len(phrase) - 1
        return "" if character == " " else f"(?i:[{choices}]){'?' * is_optional}"

    return r"\s*".join(starmap(one, enumerate(phrase))) or r"\s*"


def _mended(strict: Pattern, phrases: dict[str, str], match: Match) -> str:
    """The match, respelt if the strict pattern matches its lines then, and only then."""
    text, (start, end) = match.string, match.span()
    before, after = text[line_span(text, start)[0] : start], text[end : line_span(text, end)[1]]
    spellings = (match[0], _respelt(match, phrases))
    return next((one for one in spellings if strict.search(before + one + after)), match[0])


def _respelt(match: Match, phrases: dict[str, str]) -> str:
    text = match[0]
    spans = ((match.span(match.re.groupindex[name]), phrase) for name, phrase in phrases.items())
    for (start, end), phrase in sorted(spans, reverse=True):
        if start >= 0:
            start, end = start - match.start(), end - match.start()
            text = text[:start] + _in_case_of(text[start:end], phrase) + text[end:]
    return text


def _in_case_of(seen: str, phrase: str) -> str:
    """Patterns ignore case, so the picture knows it better."""
    letters = (character for character in seen if not character.isspace())
    spelt, letter = "", next(letters, "")
    for character in phrase:
        spelt += letter if letter.lower() == character.lower() else character
        if letter and letter.lower() in _GROUP_OF.get(character.lower(), character.lower()):
            letter = next(letters, "")
    return spelt
