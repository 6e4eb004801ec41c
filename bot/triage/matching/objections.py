"""Why a rule whose signature is in a report should keep quiet all the same."""

import re
from collections.abc import Sequence

from bot.models import Report, Strength
from bot.settings.conditions import all_hold
from bot.text.patterns import any_of, compile_pattern, literal
from bot.triage.matching.hit import Hit

#: In words.
_SHORT_ACCOUNT, _LONG_ACCOUNT = 25, 60
#: With this many signs, a model judge found a third of the advice wrong or needless.
_TOO_LATE_FOR = {"hint": 1, "fix": 2}
_ALREADY_SAID = "the reporter says its 'unless_said' text"
_INVESTIGATED = "the reporter has looked further than its advice goes"
_SPECULATIVE = "its advice is speculative, and the profile does not speculate"
#: The objections that hold against any more general advice too.
PAST_ADVICE = (_ALREADY_SAID, _INVESTIGATED, _SPECULATIVE)

_CODE = re.compile(r"`([^`]+)`")
_IDENTIFIER = re.compile(r"--[a-z][a-z-]+|[a-z0-9]+(?:_[a-z0-9]+)+")
#: Any word of a command but those that every report holds.
_WORD = re.compile(r"(?<![\w-])(?!python|install|import|version|paddle|tensor|torch)[a-z][\w-]{5,}")


def _appears(plain: Sequence[str], patterns: Sequence[str], text: str) -> bool:
    return bool(compile_pattern(any_of([*map(literal, plain), *patterns])).search(text))


def objection_to(hit: Hit, report: Report, speculate: bool) -> str | None:
    rule = hit.rule
    if (rule.unless or rule.unless_regex) and _appears(rule.unless, rule.unless_regex, report.text):
        return "the report has its 'unless' text"
    if (rule.context or rule.context_regex) and not _appears(
        rule.context, rule.context_regex, report.text
    ):
        return "the report lacks its 'context' text"
    if all_hold(rule.when, hit.facts) is False:
        return "the environment contradicts its 'when'"
    for name in rule.needs:
        condition = {name: rule.when[name]} if name in rule.when else {}
        if name not in hit.facts or not all_hold(condition, hit.facts):
            return f"it needs to know the {name}"

    if hit.advice[1] == "harmless":
        if report.error and not hit.decisive:
            return "the report has a real error"
        if not (hit.in_title or report.kind == "question" or "warning" in report.signs):
            return "the reporter does not ask about this message"
    elif (
        rule.fallback
        and not hit.decisive
        and (report.error or hit.in_noise or report.kind != "bug")
    ):
        return "a fallback applies to the decisive line only"
    elif hit.in_noise and not rule.warning_is_cause and _states_a_cause(report):
        return "it matches a warning, and the report has another error"

    if rule.unless_said and _appears((), rule.unless_said, report.said):
        return _ALREADY_SAID
    if not rule.little_known and _comes_too_late(hit, report):
        return _INVESTIGATED
    return _SPECULATIVE if hit.case.speculative and not speculate else None


def _comes_too_late(hit: Hit, report: Report) -> bool:
    certainty = hit.advice[1]
    if certainty == "harmless":
        return False
    if "persists" in report.signs:
        if _names_remedy(hit, report, _WORD):
            return True
    elif "knows_fix" in report.signs:
        return True
    names_flag = _names_remedy(hit, report, _IDENTIFIER)
    # Where the message has one cause, other attempts only show that the reporter is stuck.
    if hit.rule.conclusive and not ("cites_source" in report.signs or names_flag):
        return False
    return names_flag + _investigation(report) >= _TOO_LATE_FOR[certainty]


def _investigation(report: Report) -> int:
    """How many signs there are that the reporter has looked into the error already."""
    strong = ("cites_source" in report.signs) + (report.words >= _LONG_ACCOUNT)
    if report.words < _SHORT_ACCOUNT:
        return strong
    weak = len(report.signs & {"tried", "changed", "proposes", "explains", "compares"})
    return 2 * strong + weak


def _names_remedy(hit: Hit, report: Report, names: re.Pattern[str]) -> bool:
    """Whether the reporter's words hold a flag or a name that the advice would bring up."""
    said = report.said.casefold()
    symptoms = " ".join([hit.line.text, *hit.rule.context]).casefold()
    code = " ".join(_CODE.findall(hit.advice[0].in_language(report.language))).casefold()
    return any(name in said and name not in symptoms for name in names.findall(code))


def _states_a_cause(report: Report) -> bool:
    return report.error is not None and report.error.strength > Strength.CRASH
