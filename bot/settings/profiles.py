"""The shape of a profile, and the loading of `profiles/*.yaml`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, TypeAdapter, model_validator

from bot.models import Kind, Language
from bot.settings.conditions import Conditions
from bot.settings.fields import FieldSpec, Package
from bot.settings.labels import Label, Labels
from bot.settings.problems import ConfigError, Problems, unknown
from bot.settings.rules import Wording
from bot.settings.vocabulary import Vocabulary
from bot.settings.yaml_file import Many, Model, Place, Regex, Text, YamlFile, yaml_files

#: What a profile can require besides fields.
PARTS = ("description", "log", "reproduction")

_REPLACED_LISTS = {"required"}
_ABOUT_VERSION = {"package", "environment_help", "oldest_supported"}


def _release(text: str) -> str:
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)*", text):
        raise ValueError("expected a version such as 2.5")
    return text


def _login(text: str) -> str:
    if not re.fullmatch(r"@?[\w.-]+", text):
        raise ValueError("expected one account's login")
    return text.removeprefix("@")


class Skip(Model):
    labels: Many[Text] = ()
    titles: Many[Text] = ()
    title_regex: Many[Regex] = ()
    authors: Many[Text] = ()

    def has_author(self, login: str) -> bool:
        return any(author.lstrip("@").casefold() == login.casefold() for author in self.authors)


class Route(Model):
    """Labels and people for the issues that meet all of its conditions."""

    when: Conditions = {}
    match: Many[Text] = ()
    rules: Many[Text] = ()
    kinds: Many[Kind] = ()
    labels: Many[Label] = ()
    assign: Many[Annotated[Text, AfterValidator(_login)]] = ()

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.labels or self.assign):
            raise ValueError("a route needs 'labels' or 'assign'")
        return self


class Profile(Model):
    extends: Text | None = None
    product: Text | None = None
    package: Text | None = None
    oldest_supported: Annotated[Text, AfterValidator(_release)] | None = None
    language: Language | Literal["auto"] = "auto"
    acknowledge: bool = False
    speculate: bool = False
    remind_after_days: Annotated[float, Field(ge=0, le=3650)] = 0
    required: Many[Text] = ()
    required_if: dict[str, Many[Text]] = {}
    environment_help: Wording | None = None
    fields: dict[str, FieldSpec] = {}
    packages: dict[str, Package] = {}
    template_text: Many[Text] = ()
    template_regex: Many[Regex] = ()
    noise: Many[Regex] = ()
    wrappers: Many[Regex] = ()
    labels: Labels = Labels()
    kind_labels: dict[Kind, Many[Text]] = {}
    skip: Skip = Skip()
    routes: tuple[Route, ...] = ()
    disable: Many[Text] = ()
    disable_labels: Many[Text] = ()

    def allows_label(self, name: str) -> bool:
        return all(name.casefold() != label.casefold() for label in self.disable_labels)


@dataclass(frozen=True)
class Layer:
    """What one file says about a profile."""

    profile: Profile
    place: Place


_PROFILE = TypeAdapter(Profile)


def load_layers(folder: Path, problems: Problems) -> Iterator[tuple[str, Layer]]:
    """Each file in `profiles/`, with the name of its profile."""
    for path in yaml_files(folder / "profiles"):
        with problems.collect():
            file = YamlFile(path)
            yield path.stem, Layer(file.parse(_PROFILE, empty={}), file.top)


def resolve(lineage: Sequence[str], layers: Mapping[str, Sequence[Layer]]) -> Profile:
    """Lay a profile over those that it extends, down to `default`."""
    merged: dict[str, Any] = {}
    for ancestor in reversed(lineage):
        own = [layer.profile.model_dump(exclude_unset=True) for layer in layers[ancestor]]
        if _is_built_on(merged, reduce(_overlay, own, {})):
            merged = {key: value for key, value in merged.items() if key not in _ABOUT_VERSION}
        merged = reduce(_overlay, own, merged)
    return Profile.model_validate(merged)


def _is_built_on(base: Mapping[str, Any], own: Mapping[str, Any]) -> bool:
    """Whether `own` is for another product than the package of the profile that it extends."""
    package = base.get("package")
    if not (package and own.get("product")) or own.get("package") == package:
        return False
    names = base.get("packages", {}).get(package, {}).get("names", ())
    known = {_plain(name) for name in (package, base.get("product") or "", *names)}
    # "PyTorch nightly" is still PyTorch, while PaddleOCR is not Paddle.
    return known.isdisjoint(map(_plain, [own["product"], *own["product"].split()]))


def _plain(name: str) -> str:
    return re.sub(r"[ _-]", "", name).casefold()


def lineage_of(name: str, layers: Mapping[str, Sequence[Layer]]) -> list[str]:
    lineage = [name]
    while name != "default":
        extending = [layer for layer in layers[name] if layer.profile.extends not in (None, name)]
        if not extending:
            return [*lineage, "default"]
        place = extending[-1].place.at("extends")
        name = extending[-1].profile.extends or "default"
        if name not in layers:
            raise ConfigError(f"{place}: {unknown('profile', name, layers)}")
        if name in lineage:
            raise ConfigError(f"{place}: profiles extend each other: {', '.join(lineage)}")
        lineage.append(name)
    return lineage


def _overlay(base: dict[str, Any], top: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in top.items():
        below = base.get(key)
        if isinstance(value, dict) and isinstance(below, dict) and key != "environment_help":
            merged[key] = _overlay(below, value)
        elif isinstance(value, tuple) and value and below and key not in _REPLACED_LISTS:
            merged[key] = (*value, *below)
        else:
            merged[key] = value
    return merged


def with_packages(
    vocabulary: Vocabulary, added: Sequence[tuple[str, Layer]], profiles: Mapping[str, Profile]
) -> Vocabulary:
    """A package that one profile defines is known under all, since any rule may name it."""
    packages = vocabulary.fields.packages | {
        package: profiles[name].packages[package]
        for name, layer in added
        for package in layer.profile.packages
    }
    return replace(vocabulary, fields=vocabulary.fields.model_copy(update={"packages": packages}))


def broken_profile(layer: Layer, whole: Profile, vocabulary: Vocabulary) -> Iterator[str]:
    """Names in one file of a profile that stand for nothing."""
    own = layer.profile
    fields = {*vocabulary.fields.fields, *whole.fields}
    references = [
        ("required", "field", own.required, {*fields, *PARTS}),
        ("required_if", "sign", own.required_if, {*vocabulary.signs.text, *vocabulary.signs.words}),
        ("required_if", "field", [n for names in own.required_if.values() for n in names], fields),
        ("package", "package", [own.package] if own.package else [], vocabulary.fields.packages),
        (
            "routes",
            "field",
            [name for route in own.routes for name in route.when],
            {*fields, *vocabulary.fields.packages, "platform"},
        ),
    ]
    for key, what, used, known in references:
        for name in used:
            if name not in known:
                yield f"{layer.place.at(key)}: {unknown(what, name, known)}"
    for name in own.fields.keys() - vocabulary.fields.fields.keys():
        if not (whole.fields[name].names or whole.fields[name].regex or whole.fields[name].formats):
            yield f"{layer.place.at('fields', name)}: a new field needs 'names' or 'regex'"
