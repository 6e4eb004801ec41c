"""Finds the template files. `bot.triage.reply` compiles and renders them."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from bot.settings.problems import Problems, unknown

MAX_BYTES = 100_000
#: Endings that show a file to be meant as a template, unlike that of a backup or a note.
_MISNAMED = re.compile(r"(?:\.md)?\.(?:txt|markdown|j2|jinja2?)\Z")


@dataclass(frozen=True)
class TemplateFile:
    path: Path
    source: str


def load_templates(
    base: Mapping[str, TemplateFile], folder: Path, problems: Problems
) -> dict[str, TemplateFile]:
    """Templates by name, such as `en/reply.md`. The folder's replace those of `base`, if any."""
    folder /= "templates"
    paths = _replacements(folder, base, problems) if base else dict(_files(folder))
    templates = dict(base)
    for name, path in paths.items():
        try:
            if path.stat().st_size > MAX_BYTES:
                problems.add(f"{path}: larger than {MAX_BYTES:,} bytes")
            else:
                templates[name] = TemplateFile(path, path.read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError:
            problems.add(f"{path}: not UTF-8 text; save it as UTF-8")
        except OSError as error:
            problems.add(f"{path}: {error.strerror}")
    return templates


def _replacements(folder: Path, known: Collection[str], problems: Problems) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for name, path in _files(folder):
        if name in found:
            problems.add(f"{path}: the same template as {found[name]}; remove one")
        elif name in known:
            found[name] = path
        elif name.endswith((".md", ".md.txt", ".md.j2")):
            problems.add(f"{path}: {unknown('template', name, known)}")
        elif (meant := _MISNAMED.sub(".md", name)) in known and not (folder / meant).exists():
            problems.add(f"{path}: not read; a template's name ends in .md")
    return found


def _files(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each with its name in lower case, as Windows and macOS would find it."""
    for path in sorted([*folder.glob("[!.]*.*"), *folder.glob("[!.]*/[!.]*.*")]):
        if path.name.lower() != "readme.md":
            yield path.relative_to(folder).as_posix().lower(), path
