"""The patterns with which any report is read: the files in `config/reading/`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import TypeAdapter

from bot.models import Kind
from bot.settings.fields import Fields
from bot.settings.pattern import Shown
from bot.settings.weights import Weights
from bot.settings.yaml_file import Model, YamlFile

T = TypeVar("T")


class Errors(Model):
    cause: dict[str, Shown]
    logged: dict[str, Shown]
    crash: dict[str, Shown]
    wrapper: dict[str, Shown]
    superseded: dict[str, Shown]
    quiet: dict[str, Shown]
    noise: dict[str, Shown]
    code: dict[str, Shown]
    past: dict[str, Shown]
    mention: dict[str, Shown]
    record_starts: dict[str, Shown]


class Messages(Model):
    failure: dict[str, Shown]
    line: dict[str, Shown]
    lead: dict[str, Shown]
    above: dict[str, Shown]


class Cues(Model):
    title: dict[str, Shown]
    words: dict[str, Shown]
    text: dict[str, Shown]


class LabelNames(Model):
    kind_prefixes: dict[str, Shown]
    judgements: dict[str, Shown]


class Prose(Model):
    stock_text: dict[str, Shown]
    stock_lines: dict[str, Shown]
    not_words: dict[str, Shown]
    sure_words: dict[str, Shown]
    not_in_words: dict[str, Shown]


class SecretSpec(Shown):
    kind: Literal["password", "token", "key", "private-key"] = "password"
    #: Where ordinary words stand too: the value must mix characters as a password does, or look
    #: random as a key does.
    looks: Literal["mixed", "random"] | None = None


class Secrets(Model):
    parts: dict[str, str]
    secrets: dict[str, SecretSpec]
    shared: dict[str, Shown]
    placeholders: dict[str, Shown]
    harmless_names: dict[str, Shown]


class Signs(Model):
    words: dict[str, dict[str, Shown]]
    text: dict[str, dict[str, Shown]]


class Attempts(Model):
    solved: dict[str, Shown]
    unsolved: dict[str, Shown]
    goes_on: dict[str, Shown]
    tried: dict[str, Shown]
    diagnosed: dict[str, Shown]


class Headings(Model):
    topics: dict[str, dict[str, Shown]]
    version_filler: dict[str, Shown]
    other_software: dict[str, Shown]
    aside: dict[str, Shown]
    optional: dict[str, Shown]
    kinds: dict[Kind, dict[str, Shown]]
    choices: dict[Kind, dict[str, Shown]]


@dataclass(frozen=True)
class Vocabulary:
    fields: Fields
    errors: Errors
    messages: Messages
    #: By feature: towards being an error at all, and towards being the decisive one.
    error_weights: dict[str, tuple[int, int]]
    kinds: Cues
    kind_weights: dict[Kind, Weights]
    labels: LabelNames
    prose: Prose
    secrets: Secrets
    signs: Signs
    attempts: Attempts
    headings: Headings


def load_vocabulary(folder: Path) -> Vocabulary:
    def load(name: str, shape: type[T]) -> T:
        return YamlFile(folder / f"{name}.yaml", proven=True).parse(TypeAdapter(shape), empty={})

    def load_fitted(name: str, shape: type[T]) -> T:
        """As YAML, their thousands of lines would slow every start."""
        return TypeAdapter(shape).validate_json((folder / f"{name}.json").read_bytes())

    return Vocabulary(
        fields=load("fields", Fields),
        errors=load("errors", Errors),
        messages=load("messages", Messages),
        error_weights=load_fitted("error-weights", dict[str, tuple[int, int]]),
        kinds=load("kinds", Cues),
        kind_weights=load_fitted("kind-weights", dict[Kind, Weights]),
        labels=load("labels", LabelNames),
        prose=load("prose", Prose),
        secrets=load("secrets", Secrets),
        signs=load("signs", Signs),
        attempts=load("attempts", Attempts),
        headings=load("headings", Headings),
    )
