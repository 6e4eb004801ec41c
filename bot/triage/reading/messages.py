"""Finds a program's message that has no familiar shape, by where it stands.

Words of failure are as common in a reporter's sentences as in a program's, so one counts only where
the reporter is not the one speaking.
"""

import re
from collections.abc import Iterator
from enum import IntEnum
from operator import itemgetter

from bot.models import ErrorLine, Strength
from bot.settings.vocabulary import Messages
from bot.text.patterns import any_of, compile_pattern
from bot.triage.reading.errors import ErrorFinder
from bot.triage.reading.language import language_of
from bot.triage.reading.prose import Prose

_REACH = 200
#: The fewest words of a message, and the number in a row that show it to be quoted elsewhere.
_LEAST_WORDS = 4
_ENGLISH = re.compile(r"[ -~\t]+")
_QUOTATION = re.compile(r"""(?<![^\s:])(["`]) ?(.+?)\1""")
_WORD = re.compile(r"[a-z]+")


class _Evidence(IntEnum):
    NONE = 0
    WARNING = 1
    TITLE = 2
    OUTPUT = 3
    ECHOED_BY_TITLE = 4


class MessageFinder:
    def __init__(self, vocabulary: Messages, errors: ErrorFinder) -> None:
        self._errors = errors
        self._failure = compile_pattern(any_of(vocabulary.failure))
        self._by_program = compile_pattern(any_of(vocabulary.by_program))
        self._terse = compile_pattern(any_of(vocabulary.terse))
        self._titled = compile_pattern(any_of(vocabulary.titled))
        self._introduction = compile_pattern(rf"(?:{any_of(vocabulary.introduction)})\z")
        self._by_person = compile_pattern(any_of(vocabulary.by_person))

    def find(self, text: str, prose: Prose, signs: frozenset[str]) -> ErrorLine | None:
        """The first message with the best evidence. A report that things work has none."""
        if "works" in signs or not (candidates := list(self._candidates(text))):
            return None
        title_end, dismissed = text.find("\n"), self._errors.dismissed(signs)
        own_title, own_body = _phrases(prose.title), _phrases(prose.body)
        # English amid a Chinese reporter's words was copied from somewhere.
        foreign = language_of(prose) == "zh"
        # In a mere question, it is as likely to come from the manual.
        complains = bool(signs & {"failure", "shows_output"}) or "?" not in prose.body

        def evidence(span: tuple[int, int, bool]) -> _Evidence:
            start, end, quoted = span
            message = text[start:end].strip()
            if len(message.split()) < _LEAST_WORDS or self._by_person.search(message):
                return _Evidence.NONE
            if (roles := self._errors.roles(text, start)) & dismissed:
                return _Evidence.NONE
            marked = bool(self._by_program.search(message))
            if start < title_end:
                copied = marked or quoted or foreign or self._titled.search(message)
                return _Evidence.TITLE if copied else _Evidence.NONE
            lead = text[max(title_end, start - _REACH) : start]
            introduced = self._introduction.search(lead)
            if quoted:
                return _Evidence.OUTPUT if introduced else _Evidence.NONE
            phrases = _phrases(message)
            is_output = phrases.isdisjoint(own_body)
            if is_output and phrases & own_title:
                return _Evidence.ECHOED_BY_TITLE
            if introduced and is_output:
                return _Evidence.OUTPUT
            marked = marked or bool((is_output or introduced) and self._terse.search(message))
            if "noise" in roles:
                return _Evidence.WARNING if marked and "failure" in signs else _Evidence.NONE
            return _Evidence.OUTPUT if marked or (foreign and complains) else _Evidence.NONE

        best, start = max(((evidence(span), span[0]) for span in candidates), key=itemgetter(0))
        return self._errors.line_at(text, start, Strength.TOLD) if best else None

    def _candidates(self, text: str) -> Iterator[tuple[int, int, bool]]:
        """Around each word of failure: its quotation, if any, and its stretch of English."""
        end = 0
        for failure in self._failure.finditer(text):
            if (position := failure.start()) < end:
                continue
            stretches = _ENGLISH.finditer(text, max(0, position - _REACH), position + _REACH)
            stretch = next(stretch for stretch in stretches if stretch.end() > position)
            start, end = stretch.end() - len(stretch[0].lstrip()), stretch.end()
            for quotation in _QUOTATION.finditer(text, start, end):
                if self._failure.search(quotation[2]):
                    yield *quotation.span(2), True
            yield start, end, False


def _phrases(text: str) -> set[str]:
    words = _WORD.findall(text.lower())
    return {" ".join(words[at : at + _LEAST_WORDS]) for at in range(len(words) - _LEAST_WORDS + 1)}
