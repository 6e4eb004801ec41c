"""A pattern that reads reports, with what a reviewer needs beside it."""

from collections.abc import Mapping

from bot.settings.yaml_file import Model
from bot.text.patterns import any_of


class Shown(Model):
    """Its key in the file names it, after whose format it is."""

    regex: str
    #: Text that it must match, which the tests run.
    example: str


def any_shown(patterns: Mapping[str, Shown]) -> str:
    return any_of(shown.regex for shown in patterns.values())
