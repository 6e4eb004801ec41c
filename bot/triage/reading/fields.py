"""Finds the version and environment fields, wherever they stand."""

import re
from dataclasses import dataclass
from functools import lru_cache

from bot.settings.fields import Fields, FieldSpec
from bot.settings.profiles import Profile
from bot.text.patterns import Pattern, PatternSet, PatternSieve, any_of, compile_pattern, literal

_VALUE_LENGTH = 80
_CONTEXT_LENGTH = 80


@dataclass(frozen=True)
class _Way:
    """One way to find a field. Without a fixed value, it is what the pattern's groups capture."""

    source: str
    not_after: str | None = None
    value: str | None = None


class _Field:
    # One sieve for all fields would have too many states to keep, and run ten times slower.
    def __init__(self, ways: list[_Way]) -> None:
        self._ways = ways
        self._sieve = PatternSieve([way.source for way in ways])

    def find(self, text: str) -> tuple[str, int] | None:
        values = (
            _value(self._ways[i], pattern, text) for i, pattern in self._sieve.candidates(text)
        )
        return next(filter(None, values), None)


class FieldFinder:
    def __init__(self, vocabulary: Fields, profile: Profile) -> None:
        self._parts = vocabulary.parts
        self._package = profile.package
        shown = dict(vocabulary.fields)
        if profile.package:
            shown["version"] = vocabulary.packages[profile.package]
        for name, own in profile.fields.items():
            shown[name] = _extended(shown[name], own) if name in shown else own
        #: The public fields, each with the title that a profile gave it, if any.
        self.titles = {name: spec.title for name, spec in shown.items()}
        packages = {n: spec for n, spec in vocabulary.packages.items() if n != profile.package}
        ways = {name: self._ways_of(spec) for name, spec in (packages | shown).items()}
        for implied in vocabulary.implied:
            way = _Way(self._expand(any_of(implied.regex)), value=implied.value)
            ways.setdefault(implied.field, []).append(way)
        self._fields = {name: _Field(field_ways) for name, field_ways in ways.items()}
        self._likely_version, self._listed_version = (
            _Field(self._ways_of(specs.get(profile.package or "unnamed", FieldSpec())))
            for specs in (vocabulary.likely_versions, vocabulary.listed_versions)
        )
        self._platform_names = list(vocabulary.platforms)
        self._platforms = PatternSet(list(vocabulary.platforms.values()))
        self._named_product = lru_cache(maxsize=256)(self._product_of)

    def find(self, text: str, repo: str) -> tuple[dict[str, str], dict[str, int]]:
        """Each fact's value, and its position in the text."""
        found = {name: value for name, field in self._fields.items() if (value := field.find(text))}
        if repo and not self._package:
            full, major = self._named_product(repo)
            if version := full.find(text) or found.get("version") or major.find(text):
                found["version"] = version
        facts = {name: value for name, (value, _) in found.items()}
        if self._package and "version" in facts:
            facts[self._package] = facts["version"]
        if platforms := self._platforms.matching(facts.get("os", "")):
            facts["platform"] = self._platform_names[platforms[0]]
        return facts, {name: place for name, (_, place) in found.items()}

    def may_give_version(self, text: str, words: str, repo: str) -> bool:
        """Whether the text, or the reporter's own words in it, all but give the version."""
        if repo and not self._package:
            return False
        return bool(self._likely_version.find(words) or self._listed_version.find(text))

    def _product_of(self, repo: str) -> tuple[_Field, _Field]:
        """Without a profile to name it, the product goes by its repository's name.

        The second field is a bare major version, which might be a count.
        """
        name = re.sub(r"[ _-]", "", repo.rpartition("/")[2][:100])
        if not (name and name.isprintable()):
            return _Field([]), _Field([])
        # A repository's name has lost its spaces: "VS Code" lives in "vscode".
        spelt = "[ _-]?".join(map(literal, name))

        def way(after: str) -> _Way:
            return _Way(self._expand(f"<start>{spelt}{after}"))

        full = [way("<gap>(<version>)"), way("<edition><gap>(<version>)")]
        return _Field(full), _Field([way("<edition>?[ @](<major>)")])

    def _ways_of(self, spec: FieldSpec) -> list[_Way]:
        sources = list(spec.regex)
        if spec.names:
            names = any_of(map(literal, spec.names))
            value = spec.value or "<version>"
            sources.insert(0, f"<start>(?:{names})<gap>({value})")
        not_after = self._expand(any_of(spec.not_after)) if spec.not_after else None
        return [_Way(self._expand(source), not_after) for source in sources]

    def _expand(self, source: str) -> str:
        for name, part in reversed(self._parts.items()):
            source = re.sub(rf"(?<!\?P)<{name}>", f"(?:{part})".replace("\\", r"\\"), source)
        return source


def _extended(base: FieldSpec, own: FieldSpec) -> FieldSpec:
    return FieldSpec(
        title=own.title or base.title,
        names=(*own.names, *base.names),
        value=own.value or base.value,
        regex=(*own.regex, *base.regex),
        not_after=(*own.not_after, *base.not_after),
    )


def _value(way: _Way, pattern: Pattern, text: str) -> tuple[str, int] | None:
    for match in pattern.finditer(text):
        if way.value:
            return way.value, match.end() - 1
        taken = {number: part for number, part in enumerate(match.groups(), 1) if part}
        if not taken:
            continue
        if way.not_after:
            earliest = max(0, match.start() - _CONTEXT_LENGTH)
            start = max(earliest, text.rfind("\n", earliest, match.start() + 1) + 1)
            if compile_pattern(way.not_after).search(text[start : match.start(min(taken))]):
                continue
        if value := " ".join(".".join(taken.values()).split()).strip(" .,;*`-")[:_VALUE_LENGTH]:
            return value, match.start(min(taken))
    return None
