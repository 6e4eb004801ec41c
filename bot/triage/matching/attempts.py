"""What a reporter says that they have done about their problem."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from bot.settings.pattern import Shown
from bot.settings.vocabulary import Attempts
from bot.text.patterns import Pattern, any_of, compile_pattern

_SENTENCE_END = re.compile(r"(?<=[\n。!?])|(?<=\. )")


@dataclass(frozen=True)
class Account:
    solved: bool
    #: They provoked the failure, or know its cause.
    diagnosed: bool
    #: The sentences that tell of something tried.
    tried: str


class AccountReader:
    def __init__(self, vocabulary: Attempts) -> None:
        self._solved = _any(vocabulary.solved)
        self._unsolved = _any(vocabulary.unsolved)
        self._goes_on = _any(vocabulary.goes_on)
        self._diagnosed = _any(vocabulary.diagnosed)
        self._tried = _any(vocabulary.tried)

    def read(self, said: str) -> Account:
        sentences = [*filter(str.strip, _SENTENCE_END.split(said))]
        return Account(
            solved=any(self._is_solved(*pair) for pair in pairwise([*sentences, ""])),
            diagnosed=bool(self._diagnosed.search(said)),
            tried="\n".join(filter(self._tried.search, sentences)),
        )

    def _is_solved(self, sentence: str, following: str) -> bool:
        return bool(self._solved.search(sentence)) and not (
            self._unsolved.search(sentence) or self._goes_on.search(f"{sentence} {following}")
        )


def _any(patterns: Mapping[str, Shown]) -> Pattern:
    return compile_pattern(any_of(pattern.regex for pattern in patterns.values()))
