"""Finds the remembered answers that fit a report, and turns them into rules."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache

from bot.history.answers import Answer, error_signature
from bot.history.signature import is_same_error, longest_part_of, loose_pattern_of, signature_of
from bot.models import LANGUAGES, Issue, Report
from bot.settings.rules import Rule, Wording
from bot.text.patterns import compile_pattern, literal
from bot.text.prefilter import Prefilter
from bot.triage import Triage


class AnswerBook:
    """One pass over a text finds its answers, however many there are."""

    def __init__(self, answers: Iterable[Answer] = ()) -> None:
        #: Newest first, which is how the newest answer to an error wins.
        self.answers = sorted(answers, key=lambda answer: answer.given_at)[::-1]
        needles = [literal(one.phrase or longest_part_of(one.match)) for one in self.answers]
        self._prefilter = Prefilter(needles, blur=lambda text: re.sub(r"\W+", "", text))
        self._by_number: defaultdict[str, list[Answer]] = defaultdict(list)
        for answer in self.answers:
            self._by_number[answer.number].append(answer)

    def under(self, number: str) -> list[Answer]:
        return self._by_number.get(number, [])

    def fitting(self, text: str) -> list[Answer]:
        """Those whose phrase, or whose error's words, are somewhere in the text."""
        if not self.answers:
            return []
        found = (self.answers[index] for index in self._prefilter.candidates(text))
        return [answer for answer in found if compile_pattern(_pattern(answer)).search(text)]

    def knows(self, error: str) -> bool:
        """Whether an issue with this error line gets an answer."""
        # Few errors fit any answer, so the others are spared their signature.
        fitting = self.fitting(error)
        return any(one.phrase or is_same_error(one.match, signature_of(error)) for one in fitting)


def newest_of(answers: Iterable[Answer]) -> list[Answer]:
    """For each match, the newest answer; newest first."""
    newest: dict[str, Answer] = {}
    for answer in sorted(answers, key=lambda answer: -answer.given_at):
        newest.setdefault(answer.match.casefold(), answer)
    return list(newest.values())


def rules_for(
    issue: Issue, report: Report, fitting: Iterable[Answer], triage: Triage
) -> list[Rule]:
    return [
        rule_of(answer, triage, _pattern(answer))
        for answer in newest_of(fitting)
        if answer.phrase or answer.rule_id in issue.advised or _is_error_of(report, answer)
    ]


def _is_error_of(report: Report, answer: Answer) -> bool:
    """Unlike failures share lines and parts of lines, so only the whole decisive error counts."""
    return is_same_error(answer.match, error_signature(report))


def rule_of(answer: Answer, triage: Triage, pattern: str | None = None) -> Rule:
    date = f"{datetime.fromtimestamp(answer.given_at, UTC):%Y-%m-%d}" if answer.given_at else ""
    facts = {"text": answer.text, "number": answer.number, "date": date}
    advice = {
        language: triage.replies.note("answer.md", language, facts) or answer.text
        for language in LANGUAGES
    }
    return Rule(
        id=answer.rule_id,
        match=(answer.phrase,) if answer.phrase else (),
        message=() if answer.phrase or pattern else (answer.match,),
        regex=(pattern,) if pattern and not answer.phrase else (),
        advice=Wording(**advice),
        verbatim=True,
        source=(answer.url,) if answer.url.startswith(("https://", "http://")) else (),
    )


@lru_cache(maxsize=10_000)
def _pattern(answer: Answer) -> str:
    return answer.pattern if answer.phrase else loose_pattern_of(answer.match)
