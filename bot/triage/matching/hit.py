"""A rule whose signature is in a report."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from bot.models import Certainty, ErrorLine
from bot.settings.conditions import all_hold
from bot.settings.rules import Rule, Variant


@dataclass(frozen=True)
class Hit:
    rule: Rule
    line: ErrorLine
    #: The text that the rule matched.
    signature: str
    facts: Mapping[str, str]
    decisive: bool
    in_noise: bool
    in_title: bool
    #: The rule is a maintainer's, not a built-in one.
    own: bool
    #: A maintainer's rule that matched the reporter's own words, and not an error.
    is_answer: bool
    #: Its advice stands in the bot's comment, and so stays for as long as its signature does.
    posted: bool

    @cached_property
    def case(self) -> Rule | Variant:
        """The first variant that fits the report, or else the rule itself."""
        fitting = (variant for variant in self.rule.variants if all_hold(variant.when, self.facts))
        return next(fitting, self.rule)

    @property
    def certainty(self) -> Certainty:
        return self.case.certainty or self.rule.certainty
