"""The values that formulas and templates work with."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from goblinprint.diagnostics import GoblinprintError, Span, error, suggest
from goblinprint.formula.reads import NotedAttributes, logs

Number = int | Fraction
LONGEST_TEXT = 1_000_000
LONGEST_LIST = 100_000
_NUMBER = re.compile(r"[+−-]?\d{1,18}(\.\d{1,18})?")
_MARKUP = re.compile(r"([\\`*_\[\]<>&~^]|-(?=-)|=(?==)|%(?=%))")


def list_too_long() -> GoblinprintError:
    return error(f"a list may hold {LONGEST_LIST:,} entries at most")


def text_too_long(at: Span | None = None) -> GoblinprintError:
    return error("a text has grown past a million characters", at)


class Empty:
    """A skipped field or a missing attribute: false, blank, no entries, and 0 in sums."""

    def __bool__(self) -> bool:
        return False

    def __str__(self) -> str:
        return ""

    def __len__(self) -> int:
        return 0

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __getitem__(self, _key: object) -> "Empty":
        return self


EMPTY = Empty()


class Prose(str):
    """Text in which Markdown counts. Every other string is printed just as it is."""


class RowText(Prose):
    """What a roll on a table says. Formulas also see the attributes of the things that it gave."""

    things: "tuple[Record, ...]"

    @classmethod
    def giving(cls, text: str, things: "tuple[Record, ...]") -> "RowText":
        made = cls(text)
        made.things = things
        return made


class Flag(str):
    """A yes or no that still prints as it was typed."""

    WORDS = ("yes", "true", "no", "false")

    def __bool__(self) -> bool:
        return self.lower() in ("yes", "true")


def fold(name: object) -> str:
    """Return a name as it is compared: without case, curly apostrophes or stray spaces."""
    return _key(name) if isinstance(name, Record) else _folded(str(name))


@lru_cache(maxsize=8192)
def _folded(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").replace("_", " ").split())


class Record:
    """A thing with attributes. It prints and compares as its name.

    It has no public members, so that an attribute may be called `items` or `values`. An attribute
    that it lacks is empty if anything in the pack has one of that name, and otherwise a mistake.
    """

    __slots__ = ("_at", "_attributes", "_key", "_known")

    def __init__(
        self, attributes: Mapping[str, Any], known: Collection[str] = (), at: Span | None = None
    ) -> None:
        self._attributes = NotedAttributes(attributes, at) if logs else attributes
        self._known = known
        self._at = at
        self._key: str | None = None

    def __getitem__(self, name: str) -> Any:
        if name in self._attributes:
            return self._attributes[name]
        # `stats[it.name]` looks up "Wits" among keys such as `wits`.
        if (tidy := _folded(str(name)).replace(" ", "_")) in self._attributes:
            return self._attributes[tidy]
        if name in self._known:
            return EMPTY
        raise KeyError(name)

    def __contains__(self, name: str) -> bool:
        return name in self._attributes

    def __iter__(self) -> Iterator[str]:
        return iter(self._attributes)

    def __str__(self) -> str:
        if "name" in self._attributes or "text" in self._attributes:
            return str(self._attributes.get("name") or self._attributes.get("text", ""))
        return ", ".join(f"{key} {show(value)}" for key, value in self._attributes.items())

    def __repr__(self) -> str:
        return f"Record({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Record):
            return self is other or (self._key or _key(self)) == (other._key or _key(other))
        return isinstance(other, str) and _key(self) == fold(other)

    def __hash__(self) -> int:
        return hash(self._key or _key(self))


class Scores(Record):
    """A number for each of several names, such as a character's stats."""

    __slots__ = ("_folded",)

    def __init__(self, scores: Mapping[str, Any]) -> None:
        super().__init__(scores)
        self._folded: dict[str, Any] | None = None

    def __getitem__(self, name: str) -> Any:
        if self._folded is None:
            self._folded = {
                fold(key): score for key, score in reversed([*self._attributes.items()])
            }
        return self._folded[fold(name)]


def _key(record: Record) -> str:
    if record._key is None:
        record._key = _folded(str(record))
    return record._key


def attributes(record: Record) -> Mapping[str, Any]:
    return record._attributes


def written_at(value: object) -> Span | None:
    return value._at if isinstance(value, Record) else None


def amended(record: Record, **changes: Any) -> Record:
    """Return a copy of the record with these attributes added or changed."""
    return Record({**record._attributes, **changes}, record._known, record._at)


def get(value: object, name: str) -> Any:
    """Return an attribute, or the empty value if it is absent."""
    if type(value) is RowText and len(value.things) == 1:
        value = value.things[0]
    return value._attributes.get(name, EMPTY) if isinstance(value, Record) else EMPTY


def attribute(value: Any, name: str) -> Any:
    """Return `value.name`; of a list, that attribute of each entry which has it."""
    if isinstance(value, tuple):
        return flat([attribute(item, name) for item in value])
    if isinstance(value, (Record, Mapping)):
        try:
            return value[name]
        except KeyError:
            owner = f'"{value}"' if isinstance(value, Record) else "it"
            raise UnknownName(f'{owner} has no "{name}"', suggest(name, value)) from None
    if type(value) is RowText:
        several = len(value.things) > 1
        return flat(get(thing, name) for thing in value.things) if several else get(value, name)
    if isinstance(value, str) and name == "name":
        return value
    if value is EMPTY or isinstance(value, str):
        return EMPTY
    raise error(f'{show(value)} is a number, so it has no "{name}"')


class UnknownName(Exception):
    """Raised with a message and a hint; `maybe()` catches it."""


def flat(values: Iterable[Any]) -> tuple[Any, ...]:
    """Join values and lists of them into one list, leaving out the empty ones."""
    found: list[Any] = []
    for value in values:
        if isinstance(value, tuple):
            found += flat(value)
            if len(found) > LONGEST_LIST:
                raise list_too_long()
        elif type(value) is RowText and len(value.things) > 1:
            found += listed(value)
        elif value is not EMPTY:
            found.append(value)
    return tuple(found)


def listed(value: Any) -> tuple[Any, ...]:
    """Return any value as a list: one thing is a list of one, and an empty value has none."""
    if isinstance(value, tuple):
        return value
    if type(value) is Record:
        # Comparing it with "" would spell out its name.
        return (value,) if _key(value) else ()
    if isinstance(value, Scores):
        return tuple(Record({"name": key, "value": n}) for key, n in value._attributes.items())
    if type(value) is RowText and len(value.things) > 1:
        return tuple(RowText.giving(as_markdown(show(one)), (one,)) for one in value.things)
    return () if value is EMPTY or value == "" else (value,)


def is_number(value: object) -> bool:
    if isinstance(value, str):
        return bool(_NUMBER.fullmatch(value))
    return isinstance(value, int | Fraction)


def number(value: Any) -> Number:
    if value is EMPTY:
        return 0
    if isinstance(value, (int, Fraction)):
        return value
    if isinstance(value, Flag):
        return int(bool(value))
    if not value:
        return 0
    if is_number(value):
        return tidy(Fraction(value.replace("−", "-")))
    hint = "add up a list with total(…)" if isinstance(value, tuple) else ""
    if isinstance(value, str) and re.fullmatch(r"-?\d+,\d+", value):
        thousands = f"{value.replace(',', '')} or " if value[-4:-3] == "," else ""
        hint = f"write {thousands}{value.replace(',', '.')}"
    at = getattr(value, "at", None)
    if at and not hint:
        hint = "a formula works with it: write only a number, or leave it empty"
    raise error(f'"{show(value)}" is not a number', at, hint)


def whole(value: Any) -> int:
    if type(value) is int:
        return value
    found = number(value)
    if found != int(found):
        raise error(f"{show(found)} is not a whole number", hint="use round_up or round_down")
    return int(found)


def tidy(value: Number) -> Number:
    """Return a whole number as an int, and refuse one that is too large."""
    if abs(value.numerator) > 10**18 or value.denominator > 10**18:
        raise error("a number has grown past 18 digits")
    return value.numerator if value.denominator == 1 else value


def show(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Record):
        found = value._attributes
        return show(found["text"]) if "name" not in found and "text" in found else str(value)
    if isinstance(value, tuple):
        return joined(value, ", ")
    # `isinstance` is slow for Fraction, which has an abstract base class.
    if type(value) is Fraction:
        return f"{float(value):z.2f}".rstrip("0").rstrip(".")
    return str(value)


def as_markdown(text: str) -> str:
    return text if isinstance(text, Prose) else _MARKUP.sub(r"\\\1", text)


def joined(values: Iterable[Any], between: str = "") -> str:
    """Join as text. Markdown keeps its meaning and plain text stays plain."""
    parts = [text for text in map(show, values) if text]
    if sum(map(len, parts)) + len(between) * len(parts) > LONGEST_TEXT:
        raise text_too_long()
    if any(isinstance(part, Prose) for part in parts):
        return Prose(as_markdown(between).join(map(as_markdown, parts)))
    return between.join(parts)


def plain(value: Any) -> Any:
    """Convert a value to JSON's types."""
    if isinstance(value, Record):
        return {key: plain(item) for key, item in {**value._attributes}.items() if key != "shows"}
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if isinstance(value, Flag) and value.islower():
        return bool(value)
    if isinstance(value, Fraction):
        return float(value)
    return None if value is EMPTY else str(value) if isinstance(value, str) else value
