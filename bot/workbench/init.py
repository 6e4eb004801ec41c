"""Drafts an `issuebot.yaml` whose profile fits a repository's issue templates."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from bot.models import Kind
from bot.settings.config import Config
from bot.settings.labels import fits_gitee
from bot.settings.profiles import PARTS
from bot.settings.vocabulary import Headings
from bot.text.patterns import compile_pattern
from bot.workbench.issue_templates import IssueTemplate, Prompt

K = TypeVar("K")

#: A Markdown template lists all that might help. These are worth a reply of their own.
_USUALLY_NEEDED = ("version", "os", "python")
#: Shorter example text could also be somebody's real answer.
_SHORTEST_EXAMPLE = 16


def draft(
    checkout: Path, templates: Sequence[IssueTemplate], config: Config, base: str | None
) -> str:
    headings = config.vocabulary.headings
    kinds = {
        t: _first_match(headings.kinds, t.name) or _first_match(headings.kinds, " ".join(t.labels))
        for t in templates
    }
    reports = [t for t in templates if kinds[t] == "bug"] or [t for t in templates if not kinds[t]]
    prompts = [prompt for template in reports for prompt in template.prompts]
    required, names = _fields(prompts, headings)
    repository = _repository(checkout)
    name = re.sub(r"[^\w.-]+", "-", checkout.resolve().name).strip("-.").lower() or "project"
    if name in config.profiles:
        name += "-project"

    lines = [
        f"# Drafted from {len(templates)} issue template(s). Try it with `issuebot backtest`.",
        f"profile: {_yaml(name)}",
        "",
        "# When you like the replies, change this to live.",
        "mode: dry-run",
        f"repositories: [{_yaml(repository)}]"
        if repository
        else "# repositories: [github:owner/name]",
        "",
        "profiles:",
        f"  {_yaml(name)}:",
        f"    extends: {base or _base_profile(prompts, templates, config)}",
        "    # What a bug report is asked for, when it lacks it.",
        f"    required: [{', '.join([*PARTS, *(field for field in required if field != 'cuda')])}]",
    ]
    if "cuda" in names:
        lines += ["    required_if: {gpu: [cuda]}"]
    if names:
        lines += ["    # The headings under which reporters give each field.", "    fields:"]
        lines += [f"      {field}: {{names: {_yaml(found)}}}" for field, found in names.items()]
    if examples := _examples(prompts, headings):
        lines += [
            "    # Example text that reporters leave in, which is no answer.",
            "    template_text:",
        ]
        lines += [f"      - {_yaml(example)}" for example in examples]
    if labels := _kind_labels(kinds, headings, on_gitee=repository.startswith("gitee:")):
        lines += ["    # Your own labels for each kind of issue.", "    labels:"]
        lines += [f"      {kind}: {_yaml(found[0])}" for kind, found in labels.items()]
    if more := {kind: found[1:] for kind, found in labels.items() if found[1:]}:
        lines += [
            "    kind_labels:",
            *(f"      {kind}: {_yaml(found)}" for kind, found in more.items()),
        ]
    return "\n".join(lines) + "\n"


def _yaml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _first_match(patterns: Mapping[K, str], text: str) -> K | None:
    return next((key for key, source in patterns.items() if _found(source, text)), None)


def _found(source: str, text: str) -> bool:
    return compile_pattern(source).search(text) is not None


def _fields(
    prompts: Sequence[Prompt], headings: Headings
) -> tuple[list[str], dict[str, list[str]]]:
    """The required fields, and each field's headings."""
    required = ["version"]
    names: dict[str, list[str]] = {}
    for prompt in prompts:
        heading = compile_pattern(headings.example).sub("", prompt.heading).strip()
        field = _first_match(headings.fields, heading)
        if field in (None, "version") and _found(headings.environment, heading):
            required += ["os"] if prompt.required else []
        elif field and field != "other":
            usual = field in _USUALLY_NEEDED and not _found(headings.optional, heading)
            required += [field] if (usual if prompt.required is None else prompt.required) else []
            # A device has no one shape by which its value could be told from the next line.
            if field != "device" and heading not in names.setdefault(field, []):
                names[field].append(heading)
    return list(dict.fromkeys(required)), names


def _examples(prompts: Sequence[Prompt], headings: Headings) -> list[str]:
    def found() -> Iterator[str]:
        for prompt in prompts:
            yield from compile_pattern(headings.example).findall(prompt.heading)
            yield from (line.strip() for line in prompt.prefilled.splitlines())

    telling = (
        text for text in found() if len(text) >= _SHORTEST_EXAMPLE and re.search(r"\d", text)
    )
    return list(dict.fromkeys(text for text in telling if "http" not in text))


def _kind_labels(
    kinds: Mapping[IssueTemplate, Kind | None], headings: Headings, on_gitee: bool
) -> dict[Kind, list[str]]:
    labels: dict[Kind, list[str]] = {}
    for template, kind in kinds.items():
        for label in template.labels:
            # Not those, such as "triage", that a template adds whatever its kind.
            if (
                kind
                and _first_match(headings.kinds, label) == kind
                and len(label) <= 50
                and (fits_gitee(label) or not on_gitee)
            ):
                labels[kind] = list(dict.fromkeys([*labels.get(kind, []), label]))
    return labels


def _base_profile(
    prompts: Sequence[Prompt], templates: Sequence[IssueTemplate], config: Config
) -> str:
    """The built-in profile whose product the headings name, or else the text names most."""
    for texts, least in (([p.heading for p in prompts], 1), ([t.text for t in templates], 3)):
        text = re.sub(r"[\s_-]", "", " ".join(texts)).lower()
        mentions = Counter(
            {
                # A profile for several products goes by the first.
                name: text.count(profile.product.partition("/")[0].replace(" ", "").lower())
                for name, profile in config.profiles.items()
                if profile.product
            }
        )
        for name, count in mentions.most_common(1):
            if count >= least:
                return name
    return "default"


def _repository(checkout: Path) -> str:
    settings = checkout / ".git" / "config"
    text = settings.read_text(errors="replace") if settings.is_file() else ""
    remote = re.search(
        r"(?m)url = .*\b(github|gitee)\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$", text
    )
    return f"{remote[1]}:{remote[2]}" if remote else ""
