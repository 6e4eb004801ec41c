"""Named yes-or-no facts about a report, such as "has a picture" or "speaks of a GPU"."""

from bot.settings.pattern import any_shown
from bot.settings.vocabulary import Signs
from bot.text.patterns import NamedPatterns
from bot.triage.reading.prose import Prose


class SignFinder:
    def __init__(self, vocabulary: Signs) -> None:
        self._in_text, self._in_words = (
            NamedPatterns({sign: [any_shown(patterns)] for sign, patterns in signs.items()})
            for signs in (vocabulary.text, vocabulary.words)
        )

    def find(self, text: str, prose: Prose) -> frozenset[str]:
        return self._in_text.found_in(text) | self._in_words.found_in(prose.whole)
