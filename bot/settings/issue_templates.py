"""Reads a repository's issue forms and Markdown issue templates. Pure: it is handed their bytes.

The files are untrusted. One that is broken or past a limit costs only itself.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from bot.settings.problems import ConfigError
from bot.settings.yaml_file import YamlFile
from bot.text.patterns import normalise

#: Where the forges look, besides the root.
TEMPLATE_FOLDERS = (".github", ".gitee", ".gitea", ".forgejo", "docs")
MAX_TEMPLATES = 50
MAX_TEMPLATE_BYTES = 100_000
MAX_TEMPLATE_LINES = 1_000
_MAX_FORM_VALUES = 5_000

# Gitee puts a language in the name, as in ISSUE_TEMPLATE.zh-CN.md.
_PATH = re.compile(
    rf"(?:(?:{'|'.join(map(re.escape, TEMPLATE_FOLDERS))})/)?issue_template"
    r"(?:\.[a-z_-]+|/(?!config\.y|readme\.)[^/]+)?\.(?:md|ya?ml)",
    re.IGNORECASE,
)
_FRONT_MATTER = re.compile(r"\s*--- *\n(.*?)\n--- *(?:\n|\Z)", re.DOTALL)
# Not read as YAML: the forges are lenient here, so `name: a: b` must not be an error.
_FRONT_KEY = re.compile(r"^(name|title|labels|type):(.*(?:\n *- .*)*)", re.MULTILINE)


@dataclass(frozen=True)
class FormField:
    label: str
    #: `input`, `textarea`, `dropdown` or `checkboxes`.
    type: str
    required: bool
    #: Text that stays in the issue unless the reporter deletes it.
    prefilled: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class IssueTemplate:
    path: str
    name: str
    #: What it gives a new issue: the start of a title, labels, and the forge's issue type.
    title: str
    labels: tuple[str, ...]
    type: str
    #: A form has fields, and a Markdown template has text.
    fields: tuple[FormField, ...] = ()
    text: str = ""


@dataclass(frozen=True)
class IssueTemplates:
    templates: tuple[IssueTemplate, ...] = ()
    #: Why a file was left out, a line for each.
    problems: tuple[str, ...] = ()


NO_TEMPLATES = IssueTemplates()


def is_issue_template(path: str) -> bool:
    """Whether a forge would offer the file at this path of a repository to a reporter."""
    return _PATH.fullmatch(path) is not None


def read_issue_templates(files: Mapping[str, bytes]) -> IssueTemplates:
    """`files` are by their path in the repository. Those that are no template are passed over."""
    paths = sorted(filter(is_issue_template, files))
    templates: list[IssueTemplate] = []
    problems: list[str] = []
    for path in paths[:MAX_TEMPLATES]:
        try:
            templates.append(_read(path, files[path]))
        except ConfigError as error:
            problems += error.problems
    if len(paths) > MAX_TEMPLATES:
        problems.append(f"{paths[MAX_TEMPLATES]}: only {MAX_TEMPLATES} issue templates are read")
    return IssueTemplates(tuple(templates), tuple(problems))


def _read(path: str, content: bytes) -> IssueTemplate:
    if len(content) > MAX_TEMPLATE_BYTES:
        raise ConfigError(f"{path}: larger than {MAX_TEMPLATE_BYTES:,} bytes")
    if not path.lower().endswith(".md"):
        form = _mapping(YamlFile(Path(path), content, _MAX_FORM_VALUES).data)
        return _template(path, form, fields=_fields(path, form))
    try:
        text = normalise(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ConfigError(f"{path}: not UTF-8 text") from None
    front = _FRONT_MATTER.match(text)
    about = dict(_FRONT_KEY.findall(front[1] if front else ""))
    return _template(path, about, text=text[front.end() :] if front else text)


def _template(
    path: str, about: Mapping[str, Any], fields: tuple[FormField, ...] = (), text: str = ""
) -> IssueTemplate:
    if sum(1 + one.prefilled.count("\n") for one in fields) + text.count("\n") > MAX_TEMPLATE_LINES:
        raise ConfigError(f"{path}: puts more than {MAX_TEMPLATE_LINES:,} lines in an issue")
    name, title, type_ = (_text(about.get(key)).strip("'\" ") for key in ("name", "title", "type"))
    labels = about.get("labels")
    names = labels if isinstance(labels, list) else re.split(r",|\n *- ", _text(labels))
    labels = tuple(filter(None, (_text(label).strip("- []'\"") for label in names[:100])))
    return IssueTemplate(path, name or PurePosixPath(path).stem, title, labels, type_, fields, text)


def _fields(path: str, form: Mapping[str, Any]) -> tuple[FormField, ...]:
    if not isinstance(form.get("body"), list):
        raise ConfigError(f"{path}: an issue form needs a list under 'body'")
    fields, size = [], 0
    for item in map(_mapping, form["body"]):
        attributes = _mapping(item.get("attributes"))
        options = attributes["options"] if isinstance(attributes.get("options"), list) else []
        texts = [attributes.get("label"), attributes.get("value"), item.get("type")]
        texts += [_mapping(option).get("label", option) for option in options]
        size += sum(len(text) for text in texts if isinstance(text, str))
        if size > MAX_TEMPLATE_BYTES:
            raise ConfigError(f"{path}: its aliases expand past {MAX_TEMPLATE_BYTES:,} characters")
        label, prefilled, type_, *choices = map(_text, texts)
        # Gitea can keep a field out of the issue.
        shown = not isinstance(item.get("visible"), list) or "content" in item["visible"]
        if label and type_ != "markdown" and shown:
            required = _text(_mapping(item.get("validations")).get("required")).lower() == "true"
            fields.append(FormField(label, type_, required, prefilled, tuple(choices)))
    return tuple(fields)


def _text(value: object) -> str:
    return normalise(value).strip() if isinstance(value, str) else ""


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
