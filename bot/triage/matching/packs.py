"""Rules made ready for searching. The built-in ones are, once, for every profile and repository."""

from collections.abc import Iterable, Iterator
from functools import cache

from bot.settings.config import Config, built_in
from bot.settings.rules import Rule
from bot.text.patterns import Pattern
from bot.text.prefilter import Prefilter


class RulePack:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self._signatures = [(rule, source) for rule in rules for source in rule.signatures]
        self._prefilter = Prefilter([source for _, source in self._signatures])

    def candidates(self, text: str) -> Iterator[tuple[Rule, Pattern]]:
        """The signatures that may be in the text, in the order of their rules."""
        for index, pattern in self._prefilter.compiled(text):
            yield self._signatures[index][0], pattern


def packs_of(config: Config) -> list[RulePack]:
    own = [placed.rule for placed in config.rules.values() if not placed.built_in]
    return [RulePack(own), _built_in_pack()] if own else [_built_in_pack()]


@cache
def _built_in_pack() -> RulePack:
    return RulePack(placed.rule for placed in built_in().rules.values())
