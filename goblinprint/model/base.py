"""What every part of a pack shares: it is frozen, strict about keys, and knows its place.

Parts are plain dataclasses with hooks for Pydantic, which is slow to import and is not needed for a
pack that is in the cache. A field's `metadata` holds what Pydantic's `Field` would take.
"""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, dataclass_transform

from goblinprint.diagnostics import Span

T = TypeVar("T")
Origin = Literal["stated", "inferred", "original"]


class Text(str):
    """A string as it was typed, with its place in the file."""

    at: Span | None = None
    bare = False
    """Whether it was typed without quotes."""

    @classmethod
    def typed(cls, text: str, at: Span | None) -> Self:
        made = cls(text)
        made.at = at
        return made

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, _handler: object) -> Any:
        from pydantic_core import core_schema

        return core_schema.no_info_wrap_validator_function(
            lambda given, check: given if isinstance(given, cls) else cls(check(given)),
            core_schema.str_schema(),
        )


class InnerValueError(ValueError):
    """A fault of a part that is reported at one of its keys, which `path` leads to."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


class Keyed(dict[str, Any]):
    """A YAML mapping, with its place in the file."""

    at: Span | None = None


class Listed(list[Any]):
    """A YAML list, with its place in the file."""

    at: Span | None = None


def span_of(value: object) -> Span | None:
    at = getattr(value, "at", None)
    return at if isinstance(at, Span) else None


def tidy_key(key: str) -> Text:
    """Spell a key as formulas do, whatever its case and spaces."""
    return Text.typed("_".join(key.lower().replace("-", " ").split()), span_of(key))


def keyed(pairs: dict[str, Any], at: Span | None) -> Keyed:
    built = Keyed(pairs)
    built.at = at
    return built


@dataclass(frozen=True)
class Read:
    """Annotates a field with a function that converts what was typed, or raises ValueError."""

    function: Callable[[Any], Any]
    first: bool = False
    """Whether it comes before the check of the type, and not after."""

    def __get_pydantic_core_schema__(self, source: object, handler: Callable[..., Any]) -> Any:
        from pydantic_core import core_schema

        if self.first:
            return core_schema.no_info_before_validator_function(self.function, handler(source))
        return core_schema.no_info_after_validator_function(self.function, handler(source))


def under(key: str, given: Any) -> Any:
    """Return the mapping that a bare text is short for. Anything else is returned as it is."""
    return keyed({key: given}, span_of(given)) if isinstance(given, str) else given


def _as_list(given: object) -> object:
    return given if isinstance(given, list | tuple) else [given]


def read_colour(text: str) -> str:
    """Return a colour as #rrggbb, or raise ValueError."""
    digits = text.removeprefix("#").lower()
    if len(digits) not in (3, 6) or digits.strip("0123456789abcdef"):
        raise ValueError('a colour is written in quotes, as in "#6f8f2f"')
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))


Colour = Annotated[str, Read(read_colour)]
Several = Annotated[tuple[T, ...], Read(_as_list, first=True)]
"""A list, or one item standing for a list of one."""

UNTYPED = {"untyped": True}
"""The `metadata` of a field that is filled in for the user, who may not write it."""


PARTS: dict[str, Any] = {}
"""Every kind of part, by its name."""


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
class _Frozen:
    """Makes each subclass a frozen dataclass, with shared methods: generating them is slow."""

    def __init_subclass__(cls) -> None:
        PARTS[cls.__name__] = dataclass(kw_only=True, init=False, eq=False, repr=False)(cls)

    def __init__(self, **given: Any) -> None:
        for one in fields(self):  # type: ignore[arg-type]
            if (value := given.pop(one.name, one.default)) is MISSING:
                if not callable(one.default_factory):
                    raise TypeError(f"{type(self).__name__} needs {one.name}")
                value = one.default_factory()
            vars(self)[one.name] = value
        if given:
            raise TypeError(f"{type(self).__name__} has no {', '.join(given)}")
        self.__post_init__()

    def __post_init__(self) -> None:
        """Raise ValueError if the keys do not go together."""

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)


class Part(_Frozen):
    """A mapping in a pack. Every scalar arrives as `Text` and is converted by the field's type."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}

    at: Any = field(default=None, metadata=UNTYPED)

    @classmethod
    def known_keys(cls) -> list[str]:
        typed = (one for one in fields(cls) if not one.metadata.get("untyped"))
        return [one.metadata.get("alias", one.name) for one in typed]

    def as_mapping(self) -> dict[str, Any]:
        """Return what was typed, with defaults for the rest."""
        typed = (one.name for one in fields(self) if not one.metadata.get("untyped"))
        return {name: getattr(self, name) for name in typed}

    @classmethod
    def longhand(cls, given: Any) -> Any:
        """Return the full mapping that a shorthand stands for."""
        return given

    @classmethod
    def completed(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Return the mapping with whatever follows from its keys, or raise ValueError."""
        return given

    @classmethod
    def _read(cls, given: Any) -> Any:
        full = cls.longhand(given)
        if not isinstance(full, Mapping):
            return full
        tidy: dict[str, Any] = {tidy_key(key): value for key, value in full.items()}
        if "at" in tidy or len(tidy) < len(full):
            raise ValueError('unknown key "at"' if "at" in tidy else "a key is given twice")
        return cls.completed(tidy) | {"at": span_of(given)}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: Callable[..., Any]) -> Any:
        return Read(cls._read, first=True).__get_pydantic_core_schema__(source, handler)


def texts_in(tree: object, skip: Container[str] = (), key: str = "") -> Iterator[tuple[str, str]]:
    """Yield each text in a tree with the key that it stands under, unless that key is in `skip`."""
    if isinstance(tree, str):
        yield key, tree
    elif isinstance(tree, list | tuple):
        for item in tree:
            yield from texts_in(item, skip, key)
    elif isinstance(tree, Part | Mapping):
        for name, item in (tree.as_mapping() if isinstance(tree, Part) else tree).items():
            if name not in skip:
                yield from texts_in(item, skip, str(name))
