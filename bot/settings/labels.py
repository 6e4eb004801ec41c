"""The labels that the bot sets, and which names each forge takes."""

import re
from typing import Annotated

from pydantic import AfterValidator

from bot.settings.yaml_file import Model, Text

GITEE_LABEL_RULE = "2 to 20 characters, with no space, comma or ':'"

_COLOURS = {
    "bug": "d73a4a",
    "enhancement": "a2eeef",
    "question": "d876e3",
    "needs-info": "fbca04",
    "known-issue": "0e8a16",
}


def colour_of(name: str) -> str:
    return _COLOURS.get(name, "ededed")


def fits_any_forge(name: str) -> bool:
    return 0 < len(name.strip()) <= 50 and name.isprintable()


def _label(name: str) -> str:
    if not fits_any_forge(name):
        raise ValueError("a label is one line of at most 50 characters")
    return name


def fits_gitee(name: str) -> bool:
    return re.fullmatch(r"(?:[\w./\\-]|[^\x00-\x7f]){2,20}", name) is not None


Label = Annotated[Text, AfterValidator(_label)]


class Labels(Model):
    """The name of each label. `false` turns one off."""

    bug: Label = "bug"
    feature: Label = "enhancement"
    question: Label = "question"
    needs_info: Label = "needs-info"
    known_issue: Label = "known-issue"

    def named(self, *roles: str) -> list[str]:
        names = (getattr(self, role) for role in roles)
        return [name for name in names if name.lower() != "false"]
