"""Reads a YAML file into a validated model, and remembers the line of every key.

Scalars stay text until the model gives them a type, so `1.10` is not 1.1 and `no` is not false.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import InitErrorDetails, PydanticCustomError

from bot.settings.problems import ConfigError, unknown
from bot.text.patterns import compile_pattern, normalise

MAX_BYTES = 5_000_000
MAX_DEPTH = 20
MAX_VALUES = 500_000

Keys = tuple[str | int, ...]
T = TypeVar("T")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset(["", "~", "null", "Null", "NULL"])


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _usable_pattern(source: str, info: ValidationInfo) -> str:
    if not info.context and compile_pattern(source).search("") is not None:
        raise ValueError("this pattern matches empty text, so it would match every issue")
    return source


def _visible(text: str, info: ValidationInfo) -> str:
    if not (info.context or normalise(text).strip()):
        raise ValueError("must not be empty")
    return text.strip()


#: A list, where a lone string counts as a list of one.
Many = Annotated[tuple[T, ...], BeforeValidator(_listed)]
Text = Annotated[str, AfterValidator(_visible)]
Regex = Annotated[str, AfterValidator(_usable_pattern)]


class Model(BaseModel):
    """A mapping in a file. An unknown key is an error that names the likely one."""

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = cls.model_fields
        errors = [
            InitErrorDetails(
                type=PydanticCustomError(
                    "unknown_key", "{text}", {"text": unknown("key", key, known)}
                ),
                loc=(key,),
                input=key,
            )
            for key in data
            if key not in known
        ]
        if errors:
            raise ValidationError.from_exception_data(cls.__name__, errors)
        return {key: value for key, value in data.items() if value is not None}


@dataclass(frozen=True)
class Place:
    """A value in a file, to blame in a message."""

    file: "YamlFile"
    keys: Keys = ()

    def at(self, *keys: str | int) -> "Place":
        return Place(self.file, (*self.keys, *keys))

    def __str__(self) -> str:
        keys = self.keys
        while keys and keys not in self.file.lines:
            keys = keys[:-1]
        where = f"{self.file.path}:{self.file.lines.get(keys, 1)}"
        name = ".".join(key for key in self.keys if isinstance(key, str) and key != "[key]")
        return f"{where}: {name}" if name else where


class YamlFile:
    def __init__(
        self,
        path: Path,
        source: bytes | None = None,
        most_values: int = MAX_VALUES,
        proven: bool = False,
    ) -> None:
        """With `source`, the path only names the file.

        `proven`: it is part of the release, whose tests have made the slow checks.
        """
        self.path = path
        self._proven = proven
        self.lines: dict[Keys, int] = {}
        self.top = Place(self)
        self._values_left = most_values
        source = _bytes_of(path) if source is None else source
        try:
            if not proven:
                self._refuse_deep_nesting(source)
            root = yaml.compose(source, _Loader)
        except yaml.MarkedYAMLError as error:
            raise ConfigError(self._syntax_problem(error, source)) from None
        except yaml.reader.ReaderError as error:
            line = source.count(b"\n", 0, error.position) + 1
            raise ConfigError(f"{path}:{line}: {error.reason}; save the file as UTF-8") from None
        self.data = None if root is None else self._plain(root, ())

    def parse(self, shape: TypeAdapter[T], empty: object) -> T:
        """Validate the file. One that holds only comments reads as `empty`."""
        try:
            data = empty if self.data is None else self.data
            return shape.validate_python(data, context=self._proven)
        except ValidationError as error:
            raise ConfigError(
                *(
                    f"{self.top.at(*fault['loc'])}: {_plain_words(fault['type'], fault['msg'])}"
                    for fault in error.errors()
                )
            ) from None

    def _refuse_deep_nesting(self, source: bytes) -> None:
        # The C composer recurses without a limit, and would crash the process.
        depth = 0
        for event in yaml.parse(source, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                line = event.start_mark.line + 1 if event.start_mark else 1
                raise ConfigError(f"{self.path}:{line}: nested over {MAX_DEPTH} levels deep")

    def _syntax_problem(self, error: yaml.MarkedYAMLError, source: bytes) -> str:
        line = error.problem_mark.line if error.problem_mark else 0
        problem = " ".join(filter(None, [error.context, error.problem]))
        nearby = b"\n".join(source.split(b"\n")[max(0, line - 1) : line + 1]).decode(
            errors="replace"
        )
        if re.search("(?m)^```", nearby):
            problem += "; remove the ``` lines"
        elif "\t" in nearby:
            problem += "; indent with spaces, not tabs"
        elif re.search(r"(?m):\xa0|^[\w -]*[：\u3000\xa0]", nearby):
            problem += "; a full-width or no-break character stands for ':' or a space near here"
        elif any(word in problem for word in ("escape", "mapping values", "start any token")):
            problem += "; put the value in 'single quotes'"
        return f"{self.path}:{line + 1}: {problem}"

    def _plain(self, node: yaml.Node, keys: Keys) -> object:
        self.lines.setdefault(keys, node.start_mark.line + 1)
        self._values_left -= 1
        if self._values_left < 0 or len(keys) > MAX_DEPTH:
            raise ConfigError(f"{self.path}: its aliases expand to too many or too deep values")
        if isinstance(node, yaml.ScalarNode):
            is_null = (not node.style and node.value in _NULLS) or node.tag.endswith(":null")
            return None if is_null else node.value
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, keys)
        return [self._plain(item, (*keys, index)) for index, item in enumerate(node.value)]

    def _mapping(self, node: yaml.MappingNode, keys: Keys) -> dict[str, object]:
        own: dict[str, object] = {}
        merged: dict[str, object] = {}
        for key_node, value_node in node.value:
            key, line = key_node.value, key_node.start_mark.line + 1
            if not isinstance(key, str):
                raise ConfigError(f"{self.path}:{line}: put a value that starts with {{ in quotes")
            if key in own:
                first = self.lines[(*keys, key)]
                raise ConfigError(f"{self.path}:{line}: {key}: already set on line {first}")
            self.lines[(*keys, key)] = line
            value = self._plain(value_node, (*keys, key))
            if key == "<<" and isinstance(value, dict):
                merged |= value
            else:
                own[key] = value
        return merged | own


def _bytes_of(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ConfigError(f"{path}: larger than {MAX_BYTES:,} bytes; split it")
        return path.read_bytes()
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from None


def _plain_words(kind: str, message: str) -> str:
    wording = {
        "missing": "this key is required",
        "tuple_type": "expected a list, with '- ' before each entry",
        "model_type": "expected 'key: value' lines",
        "dict_type": "expected 'key: value' lines",
        "string_type": "expected text; put it in quotes if it holds ': ' or starts with [ or {",
    }
    return wording.get(kind, message.removeprefix("Value error, "))


def yaml_files(folder: Path) -> list[Path]:
    """The folder's YAML files, without the hidden ones that editors and archives leave."""
    return [
        path for path in sorted(folder.glob("[!.]*")) if path.suffix.lower() in (".yaml", ".yml")
    ]
