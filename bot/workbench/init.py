"""Drafts an `issuebot.yaml` with what a repository's issue templates cannot tell the bot."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from bot.settings.config import Config
from bot.settings.issue_templates import IssueTemplates
from bot.settings.labels import fits_gitee
from bot.triage import Triage
from bot.triage.reading.asks import Asks
from bot.triage.reading.forms import FormReader
from bot.triage.reading.kind import KINDS
from bot.triage.reading.lines import key_of
from bot.triage.reading.outline import Outline

_OPENING = """\
# What reports must have is read from the repository's issue templates, so it is not repeated here.
# Try this with `issuebot backtest --checkout`. When you like the replies, change the mode to live.
"""
_NO_REPOSITORY = "# repositories: [github:owner/name]\n"
_LONGEST_LABEL = 50
_LEAST_MENTIONS = 2


def draft(checkout: Path, templates: IssueTemplates, config: Config, base: str | None) -> str:
    repository = _repository(checkout)
    name = re.sub(r"[^\w.-]+", "-", checkout.resolve().name).strip("-.").lower() or "project"
    if name in config.profiles:
        name += "-project"
    forms = Triage(config, "default", templates).reader.forms
    product = _product(forms, repository.partition(":")[2])
    base = base or _base_profile(product, repository or name, forms.outlines, config)

    profile: dict[str, Any] = {"extends": base}
    if product and not config.profiles[base].product:
        profile |= {"product": product, "fields": {"version": {"names": [product]}}}
    if labels := _labels(Triage(config, base, templates), repository.startswith("gitee:")):
        profile["labels"] = labels
    served = {"repositories": [repository]} if repository else {}
    settings = {"profile": name, "mode": "dry-run", **served, "profiles": {name: profile}}
    text = yaml.safe_dump(settings, allow_unicode=True, sort_keys=False)
    return _OPENING + ("" if repository else _NO_REPOSITORY) + text


def _product(forms: FormReader, repo: str) -> str:
    """The name in the heading of the product's version, for reports that use no template."""
    names = Counter(
        forms.meanings.subject(prompt.label)
        for outline in forms.outlines
        for sure in [Asks(outline.prompts, forms.meanings, repo, is_known=True).sure]
        for prompt in outline.prompts
        if prompt in sure
    )
    return next((name for name, _ in names.most_common() if key_of(name)), "")


def _labels(triage: Triage, on_gitee: bool) -> dict[str, str]:
    """For each kind, the most general label that a template gives it, if not the default."""
    labels: dict[str, str] = {}
    for kind in KINDS:
        usual = {label.casefold() for label in triage.profile.kind_labels.get(kind, ())}
        own = [
            label
            for outline in triage.reader.forms.outlines
            for label in outline.kind_labels
            if outline.kind == kind and len(label) <= _LONGEST_LABEL
            if fits_gitee(label) or not on_gitee
        ]
        best = min(own, key=lambda label: label.casefold() not in usual, default=None)
        if best and best not in triage.profile.labels.named(kind):
            labels[kind] = best
    return labels


def _base_profile(product: str, project: str, outlines: Sequence[Outline], config: Config) -> str:
    """The built-in profile for the product or, without one, for what the project names most."""
    text = " ".join(str(outline.template) for outline in outlines).replace(" ", "").casefold()
    mentions: Counter[str] = Counter()
    for name, profile in config.profiles.items():
        # A profile for several products goes by the first.
        if key := key_of((profile.product or "").partition("/")[0]):
            if key == key_of(product):
                return name
            is_in_name = key in key_of(project) or key_of(project) == profile.package
            mentions[name] = 0 if product else text.count(key) + _LEAST_MENTIONS * is_in_name
    return next((name for name, n in mentions.most_common(1) if n >= _LEAST_MENTIONS), "default")


def _repository(checkout: Path) -> str:
    settings = checkout / ".git" / "config"
    text = settings.read_text(errors="replace") if settings.is_file() else ""
    remote = re.search(
        r"(?m)url = .*\b(github|gitee)\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$", text
    )
    return f"{remote[1]}:{remote[2]}" if remote else ""
