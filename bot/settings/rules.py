"""The shape of a rule, and the loading of `rules/*.yaml`."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, TypeAdapter, model_validator

from bot.models import LANGUAGES, Certainty, Language
from bot.settings.conditions import Conditions
from bot.settings.labels import Label
from bot.settings.message import Message, message_pattern
from bot.settings.problems import Problems, unknown
from bot.settings.yaml_file import Many, Model, Place, Regex, Text, YamlFile, yaml_files
from bot.text.patterns import compile_pattern, literal

PLACEHOLDER = re.compile(r"\{\{ *(\w+) *\}\}")
_CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)


def _rule_id(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,59}", text):
        raise ValueError("use up to 60 letters, digits, '.', '_' and '-'")
    return text


def _web_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s<>]+", text):
        raise ValueError("expected an http or https address")
    return text


WebAddress = Annotated[Text, AfterValidator(_web_address)]


class Wording(Model):
    """A text in one or both languages. A lone string serves both."""

    en: Text | None = None
    zh: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        return {"en": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _has_text(self) -> Self:
        if not (self.en or self.zh):
            raise ValueError("give the text under 'en', 'zh' or both")
        return self

    def in_language(self, language: Language) -> str:
        return (self.zh if language == "zh" else self.en) or self.en or self.zh or ""


class Variant(Model):
    """Other advice, for reports known to meet the conditions."""

    when: Conditions
    advice: Wording
    certainty: Certainty | None = None
    speculative: bool = False
    examples: Many[Text] = ()


class Rule(Model):
    id: Annotated[Text, AfterValidator(_rule_id)]
    match: Many[Text] = ()
    message: Many[Message] = ()
    regex: Many[Regex] = ()
    context: Many[Text] = ()
    context_regex: Many[Regex] = ()
    unless: Many[Text] = ()
    unless_regex: Many[Regex] = ()
    unless_said: Many[Regex] = ()
    when: Conditions = {}
    needs: Many[Text] = ()
    profiles: Many[Text] = ()
    certainty: Certainty = "fix"
    advice: Wording
    variants: tuple[Variant, ...] = ()
    outranks: Many[Text] = ()
    fallback: bool = False
    #: Of the rule's own advice. Each variant says so for itself.
    speculative: bool = False
    warning_is_cause: bool = False
    #: The advice holds no values, so `{{ name }}` in it is plain text.
    verbatim: bool = False
    #: Without effect. Rules that were written for 0.2 hold them.
    little_known: bool = False
    conclusive: bool = False
    labels: Many[Label] = ()
    source: Many[WebAddress] = ()
    #: What the advice rests on, for whoever reviews the rule. No reply shows it.
    provenance: Many[WebAddress] = ()
    examples: Many[Text] = ()
    near_misses: Many[Text] = ()

    @model_validator(mode="after")
    def _has_signature(self) -> Self:
        if not (self.match or self.message or self.regex):
            raise ValueError(f"rule {self.id!r} needs 'match', 'message' or 'regex'")
        return self

    @cached_property
    def signatures(self) -> tuple[str, ...]:
        return (*map(literal, self.match), *map(message_pattern, self.message), *self.regex)

    @cached_property
    def contexts(self) -> tuple[str, ...]:
        return (*map(literal, self.context), *self.context_regex)


@dataclass(frozen=True)
class PlacedRule:
    rule: Rule
    place: Place
    built_in: bool


_PACK = TypeAdapter(tuple[Rule, ...])


def load_rules(folder: Path, built_in: bool, problems: Problems) -> dict[str, PlacedRule]:
    """The rules in `rules/` and the folders inside it, by id."""
    top = folder / "rules"
    paths = [path for inner in (top, *top.glob("[!.]*/")) for path in yaml_files(inner)]
    rules: dict[str, PlacedRule] = {}
    for path in sorted(paths, key=lambda path: (path.name, path)):
        with problems.collect():
            file = YamlFile(path, proven=built_in)
            for index, rule in enumerate(file.parse(_PACK, empty=[])):
                place = file.top.at(index)
                if twin := rules.get(rule.id):
                    problems.add(f"{place.at('id')}: {rule.id!r} is also at {twin.place}")
                rules[rule.id] = PlacedRule(rule, place, built_in)
    return rules


def broken_references(
    placed: PlacedRule, profiles: Collection[str], facts: Collection[str]
) -> Iterator[str]:
    """Names in the rule that stand for nothing."""
    rule, place = placed.rule, placed.place
    captures = [set(compile_pattern(source).groupindex) for source in rule.regex]
    always_captured = set() if rule.match or rule.message else set.intersection(*captures)
    names = set(facts).union(*captures)
    references = [
        (place.at("profiles"), "profile", rule.profiles, profiles),
        (place.at("needs"), "field", rule.needs, names),
        (place.at("when"), "field", rule.when, names),
        *(
            (place.at("variants", index, "when"), "field", variant.when, names)
            for index, variant in enumerate(rule.variants)
        ),
    ]
    for where, what, used, known in references:
        yield from (f"{where}: {unknown(what, name, known)}" for name in used if name not in known)

    if rule.verbatim:
        return
    certain = always_captured | set(rule.needs)
    yield from _broken_placeholders(rule.advice, certain, place.at("advice"))
    for index, variant in enumerate(rule.variants):
        where = place.at("variants", index, "advice")
        yield from _broken_placeholders(variant.advice, certain | set(variant.when), where)


def _broken_placeholders(advice: Wording, certain: set[str], place: Place) -> Iterator[str]:
    for language in LANGUAGES:
        text = getattr(advice, language) or ""
        for name in set(PLACEHOLDER.findall(text)) - certain:
            yield (
                f"{place.at(language)}: {{{{ {name} }}}} may have no value; "
                "capture it in every pattern, or list it under 'needs'"
            )
        # Outside code, a reporter's text could mention people and make links.
        for name in PLACEHOLDER.findall(_CODE.sub("", text)):
            yield f"{place.at(language)}: put {{{{ {name} }}}} inside `backticks`"
