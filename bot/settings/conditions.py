"""Conditions on what a report says: a version range, or a pattern that the value must hold."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Annotated

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import AfterValidator

from bot.settings.yaml_file import Many, Text
from bot.text.patterns import Pattern, compile_pattern

_RELEASE = re.compile(r"(?![0-9a-f]{7})[vr]?([0-9]{1,9}(?:\.[0-9]{1,9}){0,3})", re.IGNORECASE)
_STAND_IN = re.compile(r"0\.0\.(?:0(?!\.?[0-9])|1-nightly)")


@cache
def _compiled(condition: str) -> SpecifierSet | Pattern:
    if re.fullmatch(r"[0-9]+(\.[0-9]+)+", condition):
        return SpecifierSet(f"=={condition}.*")
    if not condition.startswith(tuple("<>=!~")):
        return compile_pattern(condition)
    try:
        return SpecifierSet(condition)
    except InvalidSpecifier:
        raise ValueError(f"bad version range {condition!r}; write it like '>=2.5,<3'") from None


def _usable(condition: str) -> str:
    _compiled(condition)
    return condition


#: For each name, the alternatives of which one must hold.
Conditions = dict[str, Many[Annotated[Text, AfterValidator(_usable)]]]


def holds(condition: str, value: str | None) -> bool | None:
    """Whether the value meets the condition, or None when the value does not tell."""
    test = _compiled(condition)
    if value is None:
        return None
    if not isinstance(test, SpecifierSet):
        return test.search(value) is not None
    release = _RELEASE.match(value)
    # A branch or a commit has no place in a range, nor has an unreleased build's stand-in number.
    if release is None or _STAND_IN.match(value, release.start(1)):
        return None
    # "2.5" may be any 2.5.x.
    lowest = release[1]
    highest = lowest if lowest.count(".") >= 2 else f"{lowest}.9999"
    verdicts = {test.contains(lowest), test.contains(highest)}
    return verdicts.pop() if len(verdicts) == 1 else None


def all_hold(conditions: Conditions, facts: Mapping[str, str]) -> bool | None:
    """False if the facts contradict a condition, True if they meet all, otherwise None."""
    verdict: bool | None = True
    for name, alternatives in conditions.items():
        verdicts = {holds(alternative, facts.get(name)) for alternative in alternatives}
        if verdicts == {False}:
            return False
        if True not in verdicts:
            verdict = None
    return verdict
