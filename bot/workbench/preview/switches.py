"""Turns a rule off and on again, in the `disable` list of a profile in the config folder."""

from collections.abc import Iterable, Iterator
from functools import partial, reduce
from operator import getitem
from pathlib import Path
from typing import Any

from ruamel.yaml.comments import CommentedMap

from bot.history.answers import Answer
from bot.models import Report
from bot.settings.config import Config
from bot.settings.problems import ConfigError, unknown
from bot.settings.profiles import Layer
from bot.settings.yaml_file import Keys
from bot.text.patterns import any_of, compile_pattern
from bot.workbench.preview.folder import ConfigFolder, blaming
from bot.workbench.yaml_editing import edited


def turned_off(folder: ConfigFolder) -> list[dict[str, str]]:
    return [
        {"rule": rule, "profile": profile}
        for profile in folder.triages.config.profiles
        for layer in _own_layers(folder, profile)
        for rule in layer.profile.disable
    ]


def silenced(config: Config, profile: str, report: Report, answers: Iterable[Answer]) -> list[str]:
    """The rules that are off in the profile, and whose text is in the report."""
    patterns = {answer.rule_id: (answer.pattern,) for answer in answers}
    off = dict.fromkeys(config.profiles[profile].disable)
    known = {name: config.rules[name].rule.signatures for name in off if name in config.rules}
    return [
        name
        for name in off
        if compile_pattern(any_of(known.get(name) or patterns.get(name, ()))).search(report.text)
    ]


def switch(folder: ConfigFolder, rule: str, profile: str, on: bool) -> None:
    config = folder.triages.config
    if profile not in config.profiles:
        raise ConfigError(unknown("profile", profile, config.profiles))
    if not (on or rule in config.rules or rule.startswith("answer-")):
        raise ConfigError(unknown("rule", rule, config.rules))
    folder.require_sound()
    places: list[tuple[Path, Keys]]
    if on:
        layers = (one for name in config.lineages[profile] for one in _own_layers(folder, name))
        places = [_place(layer) for layer in layers if rule in layer.profile.disable]
    else:
        places = [*map(_place, _own_layers(folder, profile))][-1:]
        places = places or [(folder.file(f"profiles/{profile}.yaml"), ())]
    texts = {path: folder.read(path) for path, _ in places}
    for path, keys in places:
        with blaming(path):
            texts[path] = edited(texts[path], CommentedMap, partial(_list, keys, rule, not on))

    def demand(after: Config) -> str | None:
        is_as_wanted = (rule in after.profiles[profile].disable) != on
        return None if is_as_wanted else f"{rule!r} is set in a profile outside {folder.path}"

    folder.write(texts, demand)


def _own_layers(folder: ConfigFolder, profile: str) -> Iterator[Layer]:
    layers = folder.triages.config.layers[profile]
    return (layer for layer in layers if folder.holds(layer.place.file.path))


def _place(layer: Layer) -> tuple[Path, Keys]:
    return layer.place.file.path, layer.place.keys


def _list(keys: Keys, rule: str, is_listed: bool, data: Any) -> None:
    profile = reduce(getitem, keys, data)
    names = profile.get("disable") or []
    names = profile["disable"] = names if isinstance(names, list) else [names]
    for index in reversed([index for index, name in enumerate(names) if str(name) == rule]):
        del names[index]
    if is_listed:
        names.append(rule)
    # An empty list would also turn on what the profiles below it turn off.
    if not names:
        del profile["disable"]
