"""Finds the remembered answers that fit a report, and turns them into rules."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache

from bot.history.answers import Answer
from bot.models import LANGUAGES, Issue, Report, Strength
from bot.settings.rules import Rule, Wording
from bot.text.patterns import compile_pattern
from bot.triage import Triage
from bot.triage.matching.prefilter import Prefilter


class AnswerBook:
    """One pass over a text finds its answers, however many there are."""

    def __init__(self, answers: Iterable[Answer] = ()) -> None:
        #: Newest first, which is how the newest answer to an error wins.
        self.answers = sorted(answers, key=lambda answer: answer.given_at)[::-1]
        self._prefilter = Prefilter([_pattern(answer) for answer in self.answers])
        self._by_number: defaultdict[str, list[Answer]] = defaultdict(list)
        for answer in self.answers:
            self._by_number[answer.number].append(answer)

    def under(self, number: str) -> list[Answer]:
        return self._by_number.get(number, [])

    def fitting(self, text: str) -> list[Answer]:
        if not self.answers:
            return []
        found = (self.answers[index] for index in self._prefilter.candidates(text))
        return [answer for answer in found if compile_pattern(_pattern(answer)).search(text)]


def newest_of(answers: Iterable[Answer]) -> list[Answer]:
    """For each match, the newest answer; newest first."""
    newest: dict[str, Answer] = {}
    for answer in sorted(answers, key=lambda answer: -answer.given_at):
        newest.setdefault(answer.match.casefold(), answer)
    return list(newest.values())


def rules_for(
    issue: Issue, report: Report, fitting: Iterable[Answer], triage: Triage
) -> list[Rule]:
    """Many failures end in the same lines, so those count for nothing beside another cause."""
    cause = report.error if report.error and report.error.strength == Strength.CAUSE else None
    line = f"{cause.text}\n{report.text[cause.start : cause.end]}" if cause else report.text
    return [
        rule_of(answer, triage)
        for answer in newest_of(fitting)
        if answer.phrase
        or answer.rule_id in issue.advised
        or compile_pattern(_pattern(answer)).search(line)
    ]


def rule_of(answer: Answer, triage: Triage) -> Rule:
    date = f"{datetime.fromtimestamp(answer.given_at, UTC):%Y-%m-%d}" if answer.given_at else ""
    facts = {"text": answer.text, "number": answer.number, "date": date}
    advice = {
        language: triage.replies.note("answer.md", language, facts) or answer.text
        for language in LANGUAGES
    }
    return Rule(
        id=answer.rule_id,
        match=(answer.phrase,) if answer.phrase else (),
        regex=() if answer.phrase else (answer.pattern,),
        advice=Wording(**advice),
        verbatim=True,
        source=(answer.url,) if answer.url.startswith(("https://", "http://")) else (),
    )


@lru_cache(maxsize=10_000)
def _pattern(answer: Answer) -> str:
    return answer.pattern
