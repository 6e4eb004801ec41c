"""Finds leaked credentials and masks every copy of them."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from ahocorasick_rs import AhoCorasick, Implementation, MatchKind

from bot.models import Secret
from bot.settings.vocabulary import Secrets, SecretSpec
from bot.text.patterns import Match, any_of, compile_pattern, normalise
from bot.text.prefilter import Prefilter
from bot.triage.quoting.opaque import MASK

Span = tuple[int, int]

#: A shorter value, such as the password "root", also stands in the text as an ordinary word.
_DISTINCTIVE_LENGTH = 6
#: A long secret is sought piece by piece, which bounds how far the search looks ahead.
_PIECE = re.compile(r".{1,200}")
_MIXED_LENGTH = 40
_MIXED = re.compile(
    r"(?=.{6})(?=.*[a-z])(?=.*[0-9]).*(?:[0-9]{3}|[@#$%!]|[0-9][^0-9]+[0-9]|[a-z][013][a-z]{2})"
)
_NAME_OR_PATH = re.compile(r"[/\\=]|\.\w|[_-].*[_-]|^(?i:sha|md|aes|base|utf|pbkdf|argon)-?\d")


def expanded(source: str, parts: dict[str, str]) -> str:
    """A part may use those above it."""
    for name, part in reversed(parts.items()):
        source = source.replace(f"<{name.upper()}>", f"(?:{part})")
    return source


class SecretMasker:
    def __init__(self, vocabulary: Secrets) -> None:
        self._specs = list(vocabulary.secrets.values())
        self._patterns = Prefilter([expanded(spec.regex, vocabulary.parts) for spec in self._specs])
        self._shared = [compile_pattern(shown.regex) for shown in vocabulary.shared.values()]
        self._placeholder, self._harmless_name = (
            compile_pattern(any_of(shown.regex for shown in group.values()))
            for group in (vocabulary.placeholders, vocabulary.harmless_names)
        )

    def mask(self, parts: Sequence[str]) -> tuple[list[str], tuple[Secret, ...]]:
        """The parts with the secrets of all masked, and where those were: `reply` is the part."""
        text, secrets = self._mask("\n".join(parts))
        firsts = list(accumulate((part.count("\n") + 1 for part in parts), initial=0))
        placed = []
        for secret in secrets:
            reply = bisect_right(firsts, secret.line) - 1
            placed.append(Secret(secret.kind, secret.line - firsts[reply] + bool(reply), reply))
        lines = text.split("\n")
        return ["\n".join(lines[start:end]) for start, end in pairwise(firsts)], tuple(placed)

    def mask_each(self, texts: Sequence[str]) -> list[str]:
        """The texts with every secret of any of them masked. A text without one stays as it is."""
        plain = [normalise(text) for text in texts]
        masked = self.mask(plain)[0]
        return [
            raw if new == old else new for raw, old, new in zip(texts, plain, masked, strict=True)
        ]

    def _mask(self, text: str) -> tuple[str, tuple[Secret, ...]]:
        spans: dict[Span, str] = {}
        for index, pattern in self._patterns.compiled(text):
            spec = self._specs[index]
            verdicts: dict[str, bool] = {}
            for match in pattern.finditer(text):
                if (whole := match[0]) not in verdicts:
                    verdicts[whole] = self._is_secret(spec, match)
                if verdicts[whole]:
                    spans.setdefault(_value_span(match), spec.kind)
        if spans := self._unshared(text, spans):
            return _masked(text, dict(_copies(text, spans)) | spans)
        return text, ()

    def _is_secret(self, spec: SecretSpec, match: Match) -> bool:
        value, name = match["value"], match.groupdict().get("name")
        if self._placeholder.search(value) or (name and self._harmless_name.search(name)):
            return False
        if spec.looks == "random":
            return _looks_random(value)
        return not spec.looks or _is_mixed(value)

    def _unshared(self, text: str, spans: dict[Span, str]) -> dict[Span, str]:
        """Without the values that are meant to be passed on."""
        for pattern in self._shared if spans else ():
            edges = [edge for match in pattern.finditer(text) for edge in _value_span(match)]
            spans = {
                span: kind for span, kind in spans.items() if bisect_right(edges, span[0]) % 2 == 0
            }
        return spans


def _value_span(match: Match) -> Span:
    return match.span(match.re.groupindex["value"])


def _is_mixed(value: str) -> bool:
    value = value[:_MIXED_LENGTH].rstrip(".:;?")
    return bool(_MIXED.match(value) and not _NAME_OR_PATH.search(value))


def _looks_random(value: str) -> bool:
    """Whether letters, capitals and digits alternate as in a key rather than in a name."""
    runs = re.findall(r"[0-9]+|[A-Z][a-z]+|[A-Z]+|[a-z]+", value)
    if value.isalpha() or len(re.findall(r"[_-][a-z]{3}", value)) >= 3:
        return False
    return len(runs) >= 4 and sum(map(len, runs)) / len(runs) < 3.5


def _copies(text: str, spans: dict[Span, str]) -> Iterator[tuple[Span, str]]:
    kinds = {
        piece: kind
        for (start, end), kind in spans.items()
        for piece in map(str.strip, _PIECE.findall(text, start, end))
        if len(piece) >= _DISTINCTIVE_LENGTH or (len(piece) >= 4 and not piece.isalpha())
    }
    search = AhoCorasick(
        kinds, MatchKind.LeftmostLongest, implementation=Implementation.ContiguousNFA
    )
    for _, start, end in search.find_matches_as_indexes(text):
        yield (start, end), kinds[text[start:end]]


def _masked(text: str, spans: dict[Span, str]) -> tuple[str, tuple[Secret, ...]]:
    pieces: list[str] = []
    secrets: dict[tuple[str, int], None] = {}
    done = line = 0
    for (start, end), kind in sorted(spans.items()):
        if start >= done:
            line += text.count("\n", done, start)
            secrets[kind, line] = None
            pieces += [text[done:start], MASK]
        breaks = text.count("\n", max(start, done), end)
        pieces.append("\n" * breaks)
        line += breaks
        done = max(done, end)
    return "".join([*pieces, text[done:]]), tuple(Secret(*secret) for secret in secrets)
