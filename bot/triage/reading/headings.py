"""What a heading asks for, whose version it means, and which kind a name or a choice says."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from typing import Generic

from bot.models import Kind
from bot.settings.pattern import Shown, any_shown
from bot.settings.profiles import Profile
from bot.settings.vocabulary import Vocabulary
from bot.text.patterns import Name, PatternSet, compile_pattern
from bot.triage.reading.language import word_count
from bot.triage.reading.lines import key_of

_WORD = re.compile(r"[a-z0-9]+|[^\W\x00-\x7f]+")
_IN_BRACKETS = re.compile(r"\([^()]*\)")
#: A longer heading is a sentence, which may mention anything.
_MOST_WORDS = 14


class Owner(IntEnum):
    """How a version's heading speaks of the product, the surest first."""

    BY_NAME = 0
    BARE = 1
    AMONG_WORDS = 2
    MAYBE = 3
    OTHER = 4


class _Groups(Generic[Name]):
    def __init__(self, groups: Mapping[Name, Mapping[str, Shown]]) -> None:
        self._names = list(groups)
        self._patterns = PatternSet([any_shown(group) for group in groups.values()])

    def matching(self, text: str) -> list[Name]:
        return [self._names[index] for index in self._patterns.matching(text)]


class Meanings:
    def __init__(self, vocabulary: Vocabulary, profile: Profile) -> None:
        headings, packages = vocabulary.headings, vocabulary.fields.packages
        self._topics = _Groups(headings.topics)
        self._kinds = _Groups(headings.kinds)
        self._choices = _Groups(headings.choices)
        self._filler = compile_pattern(any_shown(headings.version_filler))
        self.other_software = compile_pattern(any_shown(headings.other_software))
        self.aside = compile_pattern(any_shown(headings.aside))
        self.optional = compile_pattern(any_shown(headings.optional))
        self._own_fields = {
            key_of(name): field for field, spec in profile.fields.items() for name in spec.names
        }
        specs = (profile.fields.get("version"), packages.get(profile.package or ""))
        self._names = [*(profile.product or "").split("/"), profile.package or ""]
        self._names += [name for spec in specs if spec for name in spec.names]
        #: The profile is for all projects that are built on a package.
        self.is_framework = bool(profile.package)

    def topic(self, label: str) -> str | None:
        """A field, a part such as `log`, `environment` or `kind`. A `version` may be anybody's."""
        if field := self._own_fields.get(key_of(label)):
            return field
        if word_count(label) > _MOST_WORDS:
            return None
        # Brackets hold a translation as often as a hint.
        for text in dict.fromkeys([_IN_BRACKETS.sub("", label).strip(" :?"), label]):
            if topics := self._topics.matching(text):
                return None if topics[0] == "nothing" else topics[0]
        return None

    def least_sure(self, repo: str) -> Owner:
        """The least that a heading must say for its answer to be taken as the product's."""
        if self.is_framework:
            return Owner.BY_NAME
        return Owner.AMONG_WORDS if self._product_names(repo) else Owner.MAYBE

    def _product_names(self, repo: str) -> list[str]:
        project = "" if self.is_framework else repo.rpartition("/")[2]
        return [name for name in (*self._names, project) if key_of(name)]

    def names_product(self, text: str, repo: str) -> bool:
        words = set(_WORD.findall(text.casefold()))
        return any(set(_WORD.findall(n.casefold())) <= words for n in self._product_names(repo))

    def subject(self, label: str) -> str:
        """What a version's heading says besides "which version"."""
        return " ".join(self._filler.sub(" ", _IN_BRACKETS.sub("", label)).split()).strip(" ?/,")

    def owner(self, label: str, repo: str) -> Owner:
        """Whose version a heading asks for."""
        words = _WORD.findall(self.subject(label).casefold())
        if not words:
            return Owner.BARE
        if "".join(words) in map(key_of, self._product_names(repo)):
            return Owner.BY_NAME
        if self.other_software.search(" ".join(words)):
            return Owner.OTHER
        is_account = "".join(words) == key_of(repo.rpartition("/")[0]) and not self.is_framework
        return Owner.AMONG_WORDS if is_account or self.names_product(label, repo) else Owner.MAYBE

    def kinds_named(self, names: Iterable[str]) -> set[Kind]:
        return {kind for name in names for kind in self._kinds.matching(name.replace("_", " "))}

    def kind_chosen(self, choices: Sequence[str]) -> Kind | None:
        return only({kind for choice in choices for kind in self._choices.matching(choice)})


def only(kinds: Iterable[Kind | None]) -> Kind | None:
    """The one kind that all agree on."""
    first, *others = set(kinds) or {None}
    return None if others else first
