"""What every part of a pack shares: it is frozen, strict about keys, and knows its place."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, GetCoreSchemaHandler, model_validator
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import core_schema

from goblinprint.diagnostics import Place

T = TypeVar("T")
Origin = Literal["stated", "inferred", "original"]


class Text(str):
    """A string as it was typed, with its place in the file."""

    at: Place | None = None
    bare = False
    """Whether it was typed without quotes."""

    @classmethod
    def typed(cls, text: str, at: Place | None) -> Self:
        made = cls(text)
        made.at = at
        return made

    @classmethod
    def __get_pydantic_core_schema__(
        cls, _source: object, _handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_wrap_validator_function(
            lambda given, check: given if isinstance(given, cls) else cls(check(given)),
            core_schema.str_schema(),
        )


class Keyed(dict[str, Any]):
    """A YAML mapping, with its place in the file."""

    at: Place | None = None


class Listed(list[Any]):
    """A YAML list, with its place in the file."""

    at: Place | None = None


def place_of(value: object) -> Place | None:
    at = getattr(value, "at", None)
    return at if isinstance(at, Place) else None


def tidy_key(key: str) -> Text:
    """A key as formulas spell it, whatever its case and spaces."""
    return Text.typed("_".join(key.lower().replace("-", " ").split()), place_of(key))


def _as_list(given: object) -> object:
    return given if isinstance(given, list | tuple) else [given]


Several = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
"""A list, or one item standing for a list of one."""


class Part(BaseModel):
    """A mapping in a pack. Every scalar arrives as `Text` and is converted by the field's type."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    at: SkipJsonSchema[Any] = None

    @classmethod
    def longhand(cls, given: Any) -> Any:
        """The full mapping that a shorthand stands for."""
        return given

    @model_validator(mode="before")
    @classmethod
    def _read(cls, given: Any) -> Any:
        full = cls.longhand(given)
        if not isinstance(full, Mapping):
            return full
        keys = {tidy_key(key): key for key in full}
        if "at" in keys or len(keys) < len(full):
            raise ValueError('unknown key "at"' if "at" in keys else "a key is given twice")
        return {**{tidy: full[key] for tidy, key in keys.items()}, "at": place_of(given)}
