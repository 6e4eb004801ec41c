"""Finds a value after its name or in a tool's format: what every field is built from."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.settings.fields import Fields, FieldSpec, Format
from bot.text.patterns import any_of, compile_pattern, literal
from bot.text.prefilter import Prefilter

_VALUE_LENGTH = 80
_CONTEXT_LENGTH = 80
_ENTRY = re.compile(r"\n[ \t#*>|`-]*\Z")
_VERSION = re.compile("version|版本", re.IGNORECASE)
_PART = re.compile(r"(?<!\?P)<(\w+)>")


class Found(NamedTuple):
    value: str
    place: int
    #: Where the name or label before it starts.
    start: int


@dataclass(frozen=True)
class Way:
    """One way to find a field. Unless it `means` one, the value is what its groups capture."""

    source: str
    #: These rule a match out, by what stands before and after its value.
    not_after: tuple[str, ...] = ()
    not_before: str | None = None
    means: str | None = None
    #: A small pattern that every match holds, which is quicker to sift by.
    cue: str | None = None
    #: Whether `not_after` sees the lines above, where a heading may stand.
    looks_above: bool = False

    def values(self, text: str) -> Iterator[Found]:
        for match in compile_pattern(self.source).finditer(text):
            taken = {number: part for number, part in enumerate(match.groups(), 1) if part}
            if not taken:
                continue
            place, end = match.start(min(taken)), match.end(max(taken))
            start = max(0, match.start() - _CONTEXT_LENGTH)
            if not self.looks_above:
                start = max(start, text.rfind("\n", start, match.start() + 1) + 1)
            if any(compile_pattern(veto).search(text[start:place]) for veto in self.not_after):
                continue
            following = text[end : end + _CONTEXT_LENGTH]
            if self.not_before and compile_pattern(self.not_before).search(following):
                continue
            spelt = " ".join(".".join(taken.values()).split()).strip(" .,;*`-")[:_VALUE_LENGTH]
            if value := self.means or spelt:
                yield Found(value, place, match.start())


@dataclass(frozen=True, kw_only=True)
class NamedWay(Way):
    """A value after its name. An entry in a form or a list goes before a mention in a sentence."""

    #: After a mention, this shows that the reporter has moved on from that version.
    upgrade: str

    def values(self, text: str) -> Iterator[Found]:
        mention = None
        for found in super().values(text):
            before = text[max(0, found.start - _CONTEXT_LENGTH) : found.start + 1]
            if _ENTRY.search(before) or _VERSION.search(text, found.start, found.place):
                yield found
            elif not mention:
                following = text[found.place : found.place + 2 * _CONTEXT_LENGTH]
                mention = None if compile_pattern(self.upgrade).search(following) else found
        if mention:
            yield mention


class Ways:
    """The first value that the first of some ways finds."""

    def __init__(self, ways: Sequence[Way]) -> None:
        self._field = FieldWays({"": ways})

    def find(self, text: str) -> Found | None:
        return self._field.find(text).get("")


class FieldWays:
    """The same for several fields, with one pass to see which ways are worth trying."""

    def __init__(self, fields: Mapping[str, Sequence[Way]]) -> None:
        self._ways = [(name, way) for name, ways in fields.items() for way in ways]
        self._prefilter = Prefilter([way.cue or way.source for _, way in self._ways])

    def find(self, text: str, without: Container[str] = ()) -> dict[str, Found]:
        found: dict[str, Found] = {}
        for index in self._prefilter.candidates(text):
            name, way = self._ways[index]
            if not (name in found or name in without) and (value := next(way.values(text), None)):
                found[name] = value
        return found


def any_name(names: Iterable[str]) -> str:
    """People join a name's words as they please: "Red Hat", "redhat", "red-hat"."""
    return any_of(r"[\s_-]?".join(map(literal, name.split())) for name in names)


class Grammar:
    """Turns the vocabulary's lists and parts, and a field's spec, into ways."""

    def __init__(self, vocabulary: Fields) -> None:
        self._parts = {name: any_name(words) for name, words in vocabulary.lists.items()}
        for name, part in vocabulary.parts.items():
            self._parts[name] = self.expand(part.regex)

    def expand(self, source: str) -> str:
        parts = self._parts
        return _PART.sub(lambda m: f"(?:{parts[m[1]]})" if m[1] in parts else m[0], source)

    def current(self, source: str, not_after: tuple[str, ...]) -> Way:
        """A way that passes over a version which is wanted, or which the reporter has left."""
        vetoes = (*not_after, self._parts["not_current_before"])
        return Way(self.expand(source), vetoes, self._parts["not_current_after"])

    def named(self, name: str, value: str, not_after: tuple[str, ...]) -> Way:
        titled = f"(?:{name})<edition>*"
        # "### Python version" is often answered with "Python 3.9".
        way = self.current(f"<start>{titled}<gap>(?:{titled}<link>*)?v??({value})", not_after)
        upgrade = self._parts["upgrade"]
        return NamedWay(way.source, way.not_after, way.not_before, cue=name, upgrade=upgrade)

    def formats(self, formats: Mapping[str, Format], not_after: tuple[str, ...] = ()) -> list[Way]:
        return [Way(self.expand(one.regex), not_after, means=one.means) for one in formats.values()]

    def ways(self, *specs: FieldSpec) -> list[Way]:
        """For a field with these specs, of which the first goes first."""
        vetoes = [source for spec in specs for source in spec.not_after]
        not_after = (self.expand(any_of(vetoes)),) if vetoes else ()
        value = next((spec.value for spec in specs if spec.value), "<version>")
        ways: list[Way] = []
        for spec in specs:
            if spec.names:
                ways.append(self.named(any_name(spec.names), value, not_after))
            ways += [Way(self.expand(source), not_after) for source in spec.regex]
            ways += self.formats(spec.formats, not_after)
        return ways
