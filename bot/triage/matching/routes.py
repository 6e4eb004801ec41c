"""Which of a profile's routes a report takes."""

from collections.abc import Sequence

from bot.models import Finding, Report
from bot.settings.conditions import all_hold
from bot.settings.profiles import Profile, Route
from bot.text.patterns import any_of, compile_pattern, literal


def routes_for(report: Report, findings: Sequence[Finding], profile: Profile) -> list[Route]:
    return [
        route
        for route in profile.routes
        if all_hold(route.when, report.facts)
        and (not route.kinds or report.kind in route.kinds)
        and (not route.rules or any(finding.rule in route.rules for finding in findings))
        and (not route.match or _mentions(route.match, report.own_text))
    ]


def _mentions(words: Sequence[str], text: str) -> bool:
    # As whole words: "input" is no mention of an NPU.
    pattern = f"(?:^|[^A-Za-z])(?:{any_of(map(literal, words))})(?:[^A-Za-z]|$)"
    return compile_pattern(pattern).search(text) is not None
