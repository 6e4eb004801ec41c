"""Why a rule whose signature is in a report should keep quiet all the same."""

import re
from collections.abc import Sequence

from bot.models import Report, Strength
from bot.settings.conditions import all_hold
from bot.text.patterns import any_of, compile_pattern, literal
from bot.triage.matching.attempts import Account
from bot.triage.matching.hit import Hit

_CODE = re.compile(r"`([^`]+)`")
_FLAG_OR_VARIABLE = re.compile(r"--[a-z][a-z-]+|(?<![a-z0-9])[a-z0-9]+(?:_[a-z0-9]+)+")
#: A name on its own, in quotes, or to be installed. A command's other words are everyday ones.
_THING = re.compile(
    r"""(?:^(?=\S+$)|["']|install (?:-\S+ )*)([a-z][\w-]{3,})(?![\w.(/-])""", re.MULTILINE
)
#: Every report speaks of these.
_EVERYWHERE = re.compile("python[23]?$|conda|paddle|tensor|torch")
_WORD = re.compile(r"[a-z][\w-]*", re.ASCII)


def misfit(hit: Hit, report: Report) -> str | None:
    """Why this is not the problem that the rule is about."""
    rule = hit.rule
    if (rule.unless or rule.unless_regex) and _appears(rule.unless, rule.unless_regex, report.text):
        return "the report has its 'unless' text"
    if rule.contexts and not _appears((), rule.contexts, report.text):
        return "the report lacks its 'context' text"
    if all_hold(rule.when, hit.facts) is False:
        return "the environment contradicts its 'when'"
    for name in rule.needs:
        condition = {name: rule.when[name]} if name in rule.when else {}
        if name not in hit.facts or not all_hold(condition, hit.facts):
            return f"it needs to know the {name}"
    return _side_issue(hit, report)


def _side_issue(hit: Hit, report: Report) -> str | None:
    if hit.decisive:
        return None
    if hit.certainty == "harmless":
        return "the report has a real error" if report.error else None
    if hit.rule.fallback and (
        report.error or hit.in_noise or not (hit.own or report.kind == "bug")
    ):
        return "a fallback applies to the decisive line only"
    states_a_cause = report.error and report.error.strength > Strength.CRASH
    if hit.in_noise and states_a_cause and not hit.rule.warning_is_cause:
        return "it matches a warning, and the report has another error"
    return None


def needless(hit: Hit, report: Report, account: Account) -> str | None:
    """Why advice that fits would tell the reporter nothing that they want to know."""
    if hit.rule.unless_said and _appears((), hit.rule.unless_said, report.said):
        return "the reporter says its 'unless_said' text"
    if hit.certainty == "harmless":
        asks = hit.own or hit.in_title or report.kind == "question" or "warning" in report.signs
        return None if asks else "the reporter does not ask about this message"
    if hit.is_answer:
        return None
    if account.solved:
        return "the reporter says that it is solved"
    if account.diagnosed and hit.certainty == "hint" and not hit.own:
        return "it is a hint, and the reporter knows the cause"
    return "the reporter names its remedy" if _names_remedy(hit, report, account) else None


def _names_remedy(hit: Hit, report: Report, account: Account) -> bool:
    """Whether they use a name from the advice's code, which the error does not give away."""
    code = "\n".join(_CODE.findall(hit.case.advice.in_language(report.language))).casefold()
    tried = account.tried.casefold()
    # A project's own flags come up in its issues all the time, and not as remedies.
    said = tried if hit.own else report.said.casefold()
    flags = set(_FLAG_OR_VARIABLE.findall(code)) & set(_FLAG_OR_VARIABLE.findall(said))
    things = set(_THING.findall(code)) & set(_WORD.findall(tried))
    symptoms = " ".join([hit.line.text, hit.signature, *hit.rule.context]).casefold()
    named = flags | {thing for thing in things if not _EVERYWHERE.match(thing)}
    return any(name not in symptoms for name in named)


def _appears(plain: Sequence[str], patterns: Sequence[str], text: str) -> bool:
    return bool(compile_pattern(any_of([*map(literal, plain), *patterns])).search(text))
