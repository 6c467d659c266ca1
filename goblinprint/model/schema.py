"""A JSON Schema of a pack's files, for editors: the model, and the shorthands for it."""

from typing import Any, get_args

from pydantic import TypeAdapter

from goblinprint.model.base import PARTS, Origin
from goblinprint.model.descriptions import DESCRIPTIONS
from goblinprint.model.pack import About, Content

Schema = dict[str, Any]

# An editor's YAML reader makes numbers and booleans of what goblinprint reads as text.
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_SEVERAL = {"remove", "chapters", "pick", "over", "tables", "foot", "hide", "columns"}
_SEVERAL |= {"stylesheet", "chapter_colours"}
_FIELDS = {"type": "object", "additionalProperties": {"$ref": "#/$defs/SheetField"}}
_FIELD_LIST: Schema = {"type": "array", "items": {"anyOf": [_TEXT, _FIELDS]}}
_SHORT_FORMS: dict[str, list[Schema]] = {
    "Setting": [_TEXT],
    "Rule": [_TEXT],
    "Table": [{"type": ["array", "string"]}],
    "Listing": [{"type": ["array", "string"]}],
    "Margins": [_TEXT, {"type": "array"}],
    "FormField": [_TEXT, {"type": "array"}],
    "SheetField": [_TEXT, {"type": "array"}],
    "SheetGroup": [_TEXT, _FIELD_LIST],
}
_ORDERED = ("Setting", "Rule", "Listing", "Table", "Step", "DiceTest", "Adventure", "Document")


def pack_schema() -> Schema:
    schema, about = (_loosened(TypeAdapter(part).json_schema()) for part in (Content, About))
    parts = schema["$defs"] | {"About": about}
    every_part = {**parts, "Content": schema}
    for name, part in every_part.items():
        known = PARTS[name].known_keys()
        part["properties"] = {key: part["properties"][key] for key in known}
        part["additionalProperties"] = name == "Adventure"
    schema["properties"] |= {
        "pack": {"$ref": "#/$defs/About"},
        "source": {"enum": list(get_args(Origin))},
        "remove": dict(about["properties"]["remove"]),
    }
    for name in _ORDERED:
        parts[name]["properties"]["after"] = dict(_TEXT)
    # A `form` stands in for the template.
    del parts["Document"]["required"]
    parts["Document"]["oneOf"] = [{"required": ["template"]}, {"required": ["form"]}]
    sheet, group = parts["Sheet"]["properties"], parts["SheetGroup"]["properties"]
    sheet["top"] = group["fields"] = {"anyOf": [_FIELDS, _FIELD_LIST, _TEXT]}
    sheet["portrait"] = {"enum": ["yes", "no", "frame", True, False]}
    group["rules"] = group["odds"] = {"anyOf": [group["rules"], _TEXT]}
    parts["Listing"]["properties"]["entries"] = {"type": ["array", "object", "string"]}
    parts["Table"]["properties"]["rows"] = {"type": ["array", "object", "string"]}
    for name, part in every_part.items():
        for key, shape in part["properties"].items():
            if key in _SEVERAL and "object" not in shape.get("type", ()):
                shape = {"anyOf": [shape, _TEXT]}
            elif name == "Content" and key not in ("source", "remove"):
                shape = {"anyOf": [shape, {"type": "null"}]}
            words = DESCRIPTIONS.get(f"{name}.{key}") or DESCRIPTIONS.get(key, "")
            part["properties"][key] = {**shape, "description": words}
    for name, forms in _SHORT_FORMS.items():
        parts[name] = {"anyOf": [parts[name], *forms]}
    whole: Schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A file of a goblinprint pack",
        "type": ["object", "null"],
        "$defs": parts,
    }
    return {**schema, **whole}


def _loosened(shape: Any, names: bool = False) -> Any:
    """Loosen a schema to what users may type. With `names`, the keys are a pack's own words."""
    if isinstance(shape, list):
        return [_loosened(item) for item in shape]
    if not isinstance(shape, dict):
        return shape
    if names:
        return {name: _loosened(item) for name, item in shape.items()}
    loose = {
        key: _loosened(value, key in ("properties", "$defs"))
        for key, value in shape.items()
        if key not in ("title", "description", "default")
    }
    kind = loose.get("type")
    if kind == "string" and "enum" not in loose:
        return loose | _TEXT
    if kind == "boolean":
        return {"enum": [True, False, "yes", "no", "true", "false", "Yes", "No", "on", "off", 1, 0]}
    if kind == "number":
        return loose | _TEXT
    if kind == "integer":
        return loose | {"type": ["integer", "string"], "pattern": r"^\d+$"}
    if "prefixItems" in loose:
        loose["items"] = loose.pop("prefixItems")
    return loose
