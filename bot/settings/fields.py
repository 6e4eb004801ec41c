"""How fields are found: the shape of `reading/fields.yaml`, and of a profile's `fields`."""

from typing import Annotated

from pydantic import AfterValidator

from bot.settings.pattern import Shown
from bot.settings.yaml_file import Many, Model, Regex, Text
from bot.text.patterns import compile_pattern


def _captures_value(source: str) -> str:
    if not compile_pattern(source).groups:
        raise ValueError("put (parentheses) around the part that is the value")
    return source


_Capturing = Annotated[Regex, AfterValidator(_captures_value)]


class Format(Shown):
    """How some tool writes a field."""

    regex: _Capturing
    #: For a format that gives the value away without spelling it.
    means: Text | None = None


class FieldSpec(Model):
    """How to find one field: a value after one of its names, or else by its patterns, in order."""

    title: Text | None = None
    names: Many[Text] = ()
    value: Regex | None = None
    regex: Many[_Capturing] = ()
    formats: dict[str, Format] = {}
    #: Rules a match out, when found in the text from its line's start to its value.
    not_after: Many[Regex] = ()


class Package(FieldSpec):
    """Software whose version a profile can take as `version`, and any condition can name."""

    #: What is too doubtful to report as its version, and too likely to ask for.
    hints: dict[str, Format] = {}
    #: Software whose versions stand in its reports, and are no hint of its own.
    neighbours: Many[Text] = ()


class Hints(Model):
    words: dict[str, Format]
    text: dict[str, Format]
    without_package: dict[str, Format]


class Fields(Model):
    lists: dict[str, tuple[Text, ...]]
    parts: dict[str, Shown]
    fields: dict[str, FieldSpec]
    #: With those that the profiles define, once the configuration is loaded.
    packages: dict[str, Package]
    platform: FieldSpec
    platforms: dict[str, tuple[Text, ...]]
    hints: Hints
