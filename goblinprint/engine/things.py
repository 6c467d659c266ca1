"""What a rolled row gives a character: one entry or several, with their attributes."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any

from goblinprint.diagnostics import at_span
from goblinprint.engine.matching import Matcher
from goblinprint.engine.resolver import Resolver
from goblinprint.engine.roller import INLINE, Rolled, Roller
from goblinprint.engine.tables import Row, RowEntry, Table
from goblinprint.formula.values import (
    Prose,
    Record,
    RowText,
    amended,
    attributes,
    fold,
    get,
    written_at,
)
from goblinprint.model.base import tidy_key
from goblinprint.model.pack import Content

JOINER = re.compile(r"\s*[,;]\s+(?:and\s+)?|\s+(?:and|[+&])\s+")
_COUNTED = re.compile(r"(\d{1,9}) *(?:[x×] )? *(?<= )(\S.*)|(?:an?|the|some) +(\S.*)", re.I | re.S)
_SINGULARS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
_OF_THE_ROW = ("name", "text", "source", "chance", "once")


class RolledEntry(Record):
    """An entry whose `text` holds rolls that were made, so a party file must keep the text."""

    __slots__ = ()


def script_of(value: Any) -> str:
    """Return a text as it was typed, with its `[[rolls]]`."""
    return str(getattr(value, "script", value))


def row_of(entry: Record) -> Row:
    """Return the row that an entry is, or would be in a table."""
    return entry._row if isinstance(entry, RowEntry) else Row((), entry, str(entry))


def is_unrolled(entry: Record) -> bool:
    """Return whether an entry stands for something else, which is rolled when it is taken."""
    if isinstance(entry, RowEntry):
        return "[[" in entry._row.script or bool(entry._row.things)
    return "[[" in str(get(entry, "name"))


class Things:
    """Finds a pack's entries by name, and turns rolls into the entries that they give."""

    def __init__(self, content: Content, tables: Mapping[str, Table], resolver: Resolver) -> None:
        self._content, self._tables, self._resolver = content, tables, resolver
        # Equal rolls must give the same object, because `Memo` keys its results by identity.
        self.text = lru_cache(maxsize=4096)(self._text)

    def _text(self, rolled: Rolled) -> Prose:
        """Return a roll's text, from which formulas can read what it gave."""
        return RowText.giving(rolled.text, self.given_by(rolled))

    def taken(self, entry: Record, roller: Roller) -> tuple[Record, ...]:
        """Return what a character gets by taking an entry or a row, with its rolls made."""
        if isinstance(entry, RowEntry):
            return self._of_row(entry, roller.roll_row(entry._row))
        if not is_unrolled(entry):
            return (entry,)
        with at_span(written_at(entry)):
            return self.given_by(roller.roll_row(row_of(entry)))

    def recognised(self, entry: Record, text: str) -> tuple[Record, ...]:
        """Return what `taken` gives if its rolls come to this text, or nothing if they cannot."""
        if not (rolled := Matcher(self._tables).row(row_of(entry), text)):
            return ()
        return self._of_row(entry, rolled) if isinstance(entry, RowEntry) else self.given_by(rolled)

    def _of_row(self, entry: RowEntry, rolled: Rolled) -> tuple[Record, ...]:
        """Return what a picked row gives. A single thing keeps the row's keys, such as `roll`."""
        things = self.given_by(rolled)
        if len(things) > 1:
            return things
        found = dict(attributes(things[0]))
        if "name" not in entry and found.keys() <= {"name", "number", "source"}:
            found["text"] = found.pop("name")
        found |= {key: entry[key] for key in ("roll", "once", "odds")}
        return (type(things[0])(found, self._resolver.known, written_at(things[0])),)

    def given_by(self, rolled: Rolled) -> tuple[Record, ...]:
        row, inner = rolled.row, iter(rolled.inner)
        if row.things:
            return tuple(one for part in row.things for one in self._thing(part, str(part), inner))
        if not (name := get(row.entry, "name")):
            return self._split(row, rolled) or self._thing(row.entry, row.script, inner)
        if not get(row.entry, "text") and (parts := self._split(row, rolled)):
            return parts
        first, *others = self._thing(row.entry, name, inner)
        if "[[" in (text := row.script.removeprefix(name).removeprefix(": ")):
            found = {**attributes(first), "text": _filled(text, inner)}
            first = RolledEntry(found, self._resolver.known, written_at(first))
        return first, *others

    def _split(self, row: Row, rolled: Rolled) -> tuple[Record, ...]:
        """Return the things of a row such as "[[2d6]] coins and a lamp", if each part is one."""
        parts, inner = JOINER.split(row.script), iter(rolled.inner)
        whole_rolls = sum(len(INLINE.findall(part)) for part in parts) == len(rolled.inner)
        if len(parts) < 2 or not (rolled.inner and whole_rolls) or {*row.entry} - {*_OF_THE_ROW}:
            return ()
        things, sure = list[Record](), False
        for part in parts:
            found = self._thing(Record({}, self._resolver.known), part, inner)
            has_more = any({*one} - {"name", "source"} for one in found)
            if not (has_more or INLINE.fullmatch(part) or _COUNTED.fullmatch(part)):
                return ()
            things, sure = [*things, *found], sure or has_more
        return tuple(things) if sure else ()

    def _thing(self, own: Record, script: str, inner: Iterator[Rolled | str]) -> tuple[Record, ...]:
        """Return what one name gives. `own` attributes go on the first thing, over its own."""
        is_named = "name" in own
        extra = dict(attributes(own))
        extra.pop("name" if is_named else "text", None)
        if INLINE.fullmatch(script):
            if isinstance(rolled := next(inner), Rolled):
                first, *others = self.given_by(rolled)
                extra.pop("source", None)
                return amended(first, **extra) if extra else first, *others
            name = Prose(rolled)
        else:
            name = _filled(script, inner)
        if is_named and "[[" not in script and extra.keys() - {"source"}:
            return (own,)
        found = self.named(str(name) if is_named else name)
        return (amended(found, **extra) if extra else found,)

    def named(self, name: str) -> Record:
        """Return a thing by its name: "3 torches" has a `number`, and what the pack's Torch has."""
        found, more = self.find(name), {}
        if not found and (counted := _COUNTED.fullmatch(name)):
            rest = counted[2] or counted[3]
            spellings = (rest, *(re.sub(f"{a}$", b, rest) for a, b in _SINGULARS), f"{rest}s")
            found = next(filter(None, map(self.find, spellings)), None)
            more = {"number": int(counted[1])} if counted[1] else {}
        return amended(found or Record({}, self._resolver.known), name=name, **more)

    def find(self, name: str) -> Record | None:
        """Return the entry or row of this name, from anywhere in the pack."""
        if tree := self._index.get(fold(name)):
            return self._resolver.record(tree)
        for pattern, tree in self._patterns:
            if Matcher(self._tables).row(row_of(Record({"name": pattern})), name):
                number = _COUNTED.fullmatch(name)
                more = {"number": int(number[1])} if number and number[1] else {}
                return self._resolver.record(tree, name=name, **more)
        return None

    @cached_property
    def _index(self) -> dict[str, Mapping[str, Any]]:
        """Index each mapping that has a name and attributes. Lists win, then outer mappings."""
        waiting: list[Any] = [one for spec in self._content.lists.values() for one in spec.entries]
        for table in self._content.tables.values():
            waiting += table.rows.values() if isinstance(table.rows, Mapping) else table.rows
        index: dict[str, Mapping[str, Any]] = {}
        for tree in waiting:
            if isinstance(tree, Mapping):
                name = tree.get("name")
                if isinstance(name, str) and tree.keys() - {"name", "source", "chance", "once"}:
                    index.setdefault(fold(name), tree)
                waiting += (one for one in tree.values() if not isinstance(one, str))
            elif isinstance(tree, list | tuple):
                waiting += tree
        return index

    @cached_property
    def _patterns(self) -> list[tuple[str, Mapping[str, Any]]]:
        names = ((tree["name"], tree) for tree in self._index.values())
        return [(name, tree) for name, tree in names if "[[" in name and not INLINE.fullmatch(name)]

    def table_named(self, value: Any) -> str:
        """Return the list or table that an attribute names, as `arms` or `[[arms]]`, if any."""
        if not isinstance(value, str):
            return ""
        inline = INLINE.fullmatch(script_of(value))
        name = tidy_key(inline[1]) if inline else value
        return str(name) if name in self._content.lists or name in self._content.tables else ""


def _filled(script: str, inner: Iterator[Rolled | str]) -> Prose:
    def result(_: object) -> str:
        return one.text if isinstance(one := next(inner), Rolled) else one

    return Prose(INLINE.sub(result, script))
