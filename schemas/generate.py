"""Writes the JSON Schemas of the files that maintainers edit, from the models that load them.

An editor gives `1.10` and `no` a type, and the loader reads them as text, so both must pass.
"""

import json
import re
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from bot.settings.profiles import Profile
from bot.settings.repositories import MainFile, RepositoryEntry
from bot.settings.rules import Rule, Wording

FOLDER = Path(__file__).parent

_FILES: dict[str, tuple[str, Any]] = {
    "issuebot": ("issuebot.yaml", MainFile),
    "profile": ("An issuebot profile", Profile),
    "rules": ("A file of issuebot rules", tuple[Rule, ...]),
}
_SCALARS = ("string", "number", "boolean")
_NULL = {"type": "null"}
#: The models for which a lone string will do.
_SHORTHANDS = (Wording, RepositoryEntry)
_YES_OR_NO = "^([01]|[Yy](es|ES)?|[Nn][Oo]?|[Oo]([Nn]|ff|FF)|[Tt](rue|RUE)?|[Ff](alse|ALSE)?)$"


class _AsLoaded(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {"type": [*_SCALARS]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        spelt = {"type": "string", "pattern": _YES_OR_NO}
        return {"anyOf": [{"type": "boolean"}, spelt, {"enum": [0, 1]}]}

    def float_schema(self, schema: core_schema.FloatSchema) -> JsonSchemaValue:
        return super().float_schema(schema) | {"type": ["number", "string"], "pattern": "^[0-9.]+$"}

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        inner = super().function_before_schema(schema)
        if inner.get("type") != "array":
            return inner
        item = inner["items"]
        return {"anyOf": [inner, {"type": [*_SCALARS]} if "$ref" in item else item]}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """A key may be left empty. Its default is not shown, since built-in files change it."""
        inner = self.generate_inner(schema["schema"])
        return self.get_union_of_schemas([inner, _NULL])

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model = super().model_schema(schema) | {"additionalProperties": False}
        return model | {"type": ["object", *_SCALARS]} if schema["cls"] in _SHORTHANDS else model

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def generated() -> dict[Path, str]:
    files = {}
    for name, (title, shape) in _FILES.items():
        schema = TypeAdapter(shape).json_schema(schema_generator=_AsLoaded)
        # A file may hold only comments.
        top = {"title": title, "type": [schema["type"], "null"]}
        schema = {"$schema": _AsLoaded.schema_dialect} | schema | top
        files[FOLDER / f"{name}.json"] = _laid_out(schema)
    return files


def _laid_out(schema: JsonSchemaValue) -> str:
    """With each innermost mapping on one line."""
    text = json.dumps(schema, indent=2)
    return re.sub(r"\{\n[^{}]*\}", lambda found: json.dumps(json.loads(found[0])), text) + "\n"


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
