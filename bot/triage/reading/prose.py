"""Tells the reporter's own words from the issue template, logs and code."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.settings.pattern import any_shown
from bot.settings.profiles import Profile
from bot.settings.vocabulary import Prose as ProseVocabulary
from bot.text.patterns import PatternSet, compile_pattern, literal
from bot.text.prefilter import Prefilter
from bot.triage.reading.lines import FENCE

#: Whose a line is shows in its opening.
_OPENING = 600


@dataclass(frozen=True)
class Prose:
    title: str
    body: str

    @property
    def whole(self) -> str:
        return f"{self.title}\n{self.body}"


class ProseFinder:
    def __init__(self, vocabulary: ProseVocabulary, profile: Profile) -> None:
        self._known = Prefilter([*map(literal, profile.template_text), *profile.template_regex])
        self._stock = Prefilter([shown.regex for shown in vocabulary.stock_text.values()])
        self._not_words = PatternSet([any_shown(vocabulary.not_words)])
        self._sure_words = PatternSet([any_shown(vocabulary.sure_words)])
        self._template_line = PatternSet([any_shown(vocabulary.stock_lines)])
        self._not_in_words = compile_pattern(any_shown(vocabulary.not_in_words))

    def without_known_text(self, body: str) -> str:
        """Blank comments, and what the profile says is its template's."""
        return _without(self._known, _blanked(body, list(_html_comments(body))))

    def without_stock_text(self, body: str) -> str:
        """Blank the examples and instructions that any template may have left."""
        return _without(self._stock, body)

    def own_words(self, text: str) -> Prose:
        title, _, body = text.partition("\n")
        words = "\n".join(self._own_lines(body))
        return Prose(title, self._not_in_words.sub(lambda _: " ", words))

    def _own_lines(self, body: str) -> Iterator[str]:
        fenced = False
        for line in map(str.strip, body.split("\n")):
            if FENCE.match(line):
                fenced ^= line.count("```") != 2
            elif self._is_own(line[:_OPENING], fenced):
                yield line

    def _is_own(self, line: str, fenced: bool) -> bool:
        if len(line) < 2 or (line.isascii() and " " not in line):
            return False
        looks_own = not (fenced or self._not_words.matching(line))
        # Some forms put the description itself in a code block.
        is_words = looks_own or bool(self._sure_words.matching(line))
        return is_words and not self._template_line.matching(line)


def _without(patterns: Prefilter, text: str) -> str:
    spans = [
        match.span(1 if match.re.groups else 0)
        for _, pattern in patterns.compiled(text)
        for match in pattern.finditer(text)
    ]
    return _blanked(text, spans)


def _html_comments(text: str) -> Iterator[tuple[int, int]]:
    start = text.find("<!--")
    while start >= 0 and (end := text.find("-->", start + 2)) >= 0:
        yield start, end + 3
        start = text.find("<!--", end)


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    """The text without the spans, but with their line breaks, so that line numbers hold."""
    pieces: list[str] = []
    done = 0
    for start, end in sorted(spans):
        if end > done:
            start = max(start, done)
            pieces += [text[done:start], "\n" * text.count("\n", start, end) or " "]
            done = end
    return "".join([*pieces, text[done:]])
