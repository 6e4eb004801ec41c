"""How fields are found: the shape of `reading/fields.yaml`, and of a profile's `fields`."""

from typing import Annotated

from pydantic import AfterValidator

from bot.settings.yaml_file import Many, Model, Regex, Text
from bot.text.patterns import compile_pattern


def _captures_value(source: str) -> str:
    if not compile_pattern(source).groups:
        raise ValueError("put (parentheses) around the part that is the value")
    return source


class FieldSpec(Model):
    """How to find one field: a value after one of its names, or else by its patterns, in order."""

    title: Text | None = None
    names: Many[Text] = ()
    value: Regex | None = None
    regex: Many[Annotated[Regex, AfterValidator(_captures_value)]] = ()
    #: Rules a match out, when found in the text from its line's start to its value.
    not_after: Many[Regex] = ()


class Implied(Model):
    """A value that a pattern gives away without spelling it."""

    field: str
    value: str
    regex: Many[str]


class Fields(Model):
    parts: dict[str, str]
    fields: dict[str, FieldSpec]
    packages: dict[str, FieldSpec]
    likely_versions: dict[str, FieldSpec]
    listed_versions: dict[str, FieldSpec]
    implied: tuple[Implied, ...]
    platforms: dict[str, str]
