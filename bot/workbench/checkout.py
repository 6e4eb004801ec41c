"""The issue templates and the settings of a checkout on disk, as the live bot would fetch them."""

from pathlib import Path

from bot.settings.in_repository import FOLDERS, is_own_setting, refuse_oversize
from bot.settings.issue_templates import (
    MAX_TEMPLATE_BYTES,
    TEMPLATE_FOLDERS,
    IssueTemplates,
    is_issue_template,
    read_issue_templates,
)


def templates_in(checkout: Path) -> IssueTemplates:
    """`checkout` may also be the folder of templates itself."""
    tops = [checkout, *(checkout / name for name in TEMPLATE_FOLDERS)]
    nearby = (path for top in tops for depth in ("*", "*/*") for path in top.glob(depth))
    files = _read({path.relative_to(checkout).as_posix(): path for path in nearby})
    if not any(top.is_dir() for top in (*tops[1:], checkout / ".git")):
        loose = _read({f"ISSUE_TEMPLATE/{path.name}": path for path in checkout.iterdir()})
        # Among other files, a template shows by its keys.
        files |= {
            path: content
            for path, content in loose.items()
            if any(key in b"\n" + content for key in (b"\nabout:", b"\nbody:"))
            and path.partition("/")[2] not in files
        }
    return read_issue_templates(files)


def settings_in(checkout: Path) -> dict[str, bytes]:
    """Raises ConfigError past the limits."""
    paths = {
        name: path
        for folder in FOLDERS
        for path in sorted((checkout / folder).rglob("*"))
        if is_own_setting(name := path.relative_to(checkout).as_posix())
        and path.is_file()
        and path.resolve() == checkout.resolve() / name
    }
    refuse_oversize({name: path.stat().st_size for name, path in paths.items()})
    return {name: path.read_bytes() for name, path in paths.items()}


def _read(paths: dict[str, Path]) -> dict[str, bytes]:
    files = {}
    for name, path in paths.items():
        # A forge does not follow a link, and one could lead out of the checkout.
        if is_issue_template(name) and path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                files[name] = file.read(MAX_TEMPLATE_BYTES + 1)
    return files
