"""Finds the version and environment fields, wherever they stand."""

from bot.settings.fields import Fields, FieldSpec
from bot.settings.profiles import Profile
from bot.text.patterns import PatternSet
from bot.triage.reading.values import FieldWays, Grammar, any_name
from bot.triage.reading.version import VersionFinder


class FieldFinder:
    def __init__(self, vocabulary: Fields, profile: Profile) -> None:
        grammar = Grammar(vocabulary)
        self._package = profile.package
        self._version = VersionFinder(vocabulary, grammar, profile)
        #: The public fields.
        self.names = list(vocabulary.fields | profile.fields)
        built_in = {**vocabulary.packages, **vocabulary.fields, "platform": vocabulary.platform}
        own = {
            name: grammar.ways(spec, built_in.get(name, FieldSpec()))
            for name, spec in profile.fields.items()
            if name != "version"
        }
        self._own = FieldWays(own)
        self._found_apart = {*own, profile.package or "version"}
        self._built_in = FieldWays(
            {name: grammar.ways(spec) for name, spec in built_in.items() if name != "version"}
        )
        self._platform_names = list(vocabulary.platforms)
        self._platforms = PatternSet([any_name(names) for names in vocabulary.platforms.values()])

    def find(self, text: str, repo: str) -> tuple[dict[str, str], dict[str, int]]:
        """Each fact's value, and its position in the text."""
        found = self._own.find(text) | self._built_in.find(text, without=self._found_apart)
        if version := self._version.sure(text, repo):
            found["version"] = version
        facts = {name: one.value for name, one in found.items()}
        if self._package and version:
            facts[self._package] = version.value
        if platforms := self._platforms.matching(facts.get("os", "")):
            facts["platform"] = self._platform_names[platforms[0]]
        return facts, {name: one.place for name, one in found.items()}

    def may_give_version(self, text: str, words: str, repo: str) -> bool:
        """Whether anything in the text, or in the reporter's own words, may be the version."""
        return self._version.may_be_given(text, words, repo)
