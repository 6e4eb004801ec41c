"""Reads a repository's issue forms and Markdown issue templates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.settings.problems import ConfigError
from bot.settings.yaml_file import YamlFile
from bot.text.patterns import normalise

_FRONT_MATTER = re.compile(r"\A\s*---\n(.*?)\n---\n?", re.DOTALL)
_LABELLED_LINE = re.compile(r"[\s>*+#\d.)-]*([^:\n]{2,100}?)[ *]*:[ *]*(.*)")
_MAX_BYTES = 200_000


@dataclass(frozen=True)
class Prompt:
    """One thing that a template asks for."""

    heading: str
    #: None in Markdown, which cannot say.
    required: bool | None
    #: Text that stays in the issue unless the reporter deletes it.
    prefilled: str = ""


@dataclass(frozen=True)
class IssueTemplate:
    name: str
    labels: tuple[str, ...]
    prompts: tuple[Prompt, ...]
    text: str


def read_issue_templates(checkout: Path) -> list[IssueTemplate]:
    inside = [
        path
        for forge in (".github", ".gitee", ".gitea")
        for path in sorted((checkout / forge).rglob("*"))
        if path.relative_to(checkout).parts[1].lower().startswith("issue_template")
    ]
    # Given the folder of templates itself, only files that declare themselves one count.
    found = (
        _read(path, sure=bool(inside))
        for path in inside or sorted(checkout.iterdir())
        if path.is_file()
    )
    return [template for template in found if template]


def _read(path: Path, sure: bool) -> IssueTemplate | None:
    is_form = path.suffix.lower() in (".yml", ".yaml")
    if not (is_form or path.suffix.lower() == ".md"):
        return None
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise ConfigError(f"{path}: larger than {_MAX_BYTES:,} bytes")
        text = normalise(path.read_text(encoding="utf-8-sig"))
        return _form(YamlFile(path).data, text) if is_form else _markdown(path, text, sure)
    except (UnicodeDecodeError, ConfigError) as error:
        if not sure:
            return None
        raise (
            error if isinstance(error, ConfigError) else ConfigError(f"{path}: not UTF-8 text")
        ) from None


def _form(form: Any, text: str) -> IssueTemplate | None:
    if not (isinstance(form, dict) and isinstance(form.get("body"), list)):
        return None
    prompts = []
    for item in form["body"]:
        attributes = _mapping(_mapping(item).get("attributes"))
        if attributes.get("label") and item.get("type") not in ("markdown", "checkboxes"):
            required = str(_mapping(item.get("validations")).get("required")).lower() == "true"
            heading = normalise(str(attributes["label"])).strip(" :\n")
            prompts.append(Prompt(heading, required, str(attributes.get("value") or "")))
    return IssueTemplate(str(form.get("name")), _labels(form.get("labels")), tuple(prompts), text)


def _markdown(path: Path, text: str, sure: bool) -> IssueTemplate | None:
    front = _FRONT_MATTER.match(text)
    # The forges are lenient here, so `name: a: b` must not be an error.
    about = dict(
        re.findall(r"(?m)^(name|about|labels): *(.*(?:\n *- .*)*)", front[1] if front else "")
    )
    if not (sure or "about" in about):
        return None
    body = re.sub(r"(?s)<!--.*?-->", "", text[front.end() :] if front else text)
    name = about.get("name") or path.stem
    return IssueTemplate(name, _labels(about.get("labels")), tuple(_prompts(body)), text)


def _prompts(body: str) -> Iterator[Prompt]:
    for line in body.splitlines():
        if (labelled := _LABELLED_LINE.fullmatch(line)) and "http" not in labelled[1]:
            yield Prompt(labelled[1], None, labelled[2])
        elif line.startswith(("#", "**")):
            yield Prompt(line.strip("#* "), None)


def _labels(value: object) -> tuple[str, ...]:
    names = value if isinstance(value, list) else re.split(r",|\n *- ", str(value or ""))
    return tuple(filter(None, (str(name).strip(" []'\"") for name in names)))


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
