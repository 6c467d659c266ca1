"""Any entry as a stat block, in its own game's terms. Cards, chapters and adventures share it."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from goblinprint.art.colours import colour_named
from goblinprint.assets.context import RenderContext
from goblinprint.assets.focus import focal_point
from goblinprint.assets.search_path import PICTURES
from goblinprint.diagnostics import GoblinprintError, Problem, Span, suggest
from goblinprint.formula.reads import only_measuring
from goblinprint.formula.values import (
    Prose,
    Record,
    as_markdown,
    attributes,
    get,
    joined,
    show,
    written_at,
)
from goblinprint.markdown.inline import runs
from goblinprint.model.base import span_of, tidy_key
from goblinprint.templating.fields import NOT_DETAILS, details
from goblinprint.templating.spelling import Spelling

_LONGEST_STAT, _LONGEST_LABEL, _LONGEST_KIND = 9, 12, 40
_SHORT_ITEM = 32
"""The most letters in each of several items that can share a line."""
_TEXTS = ("text", "desc", "description")
_KINDS = ("kind", "type")
_GROUPS_OF_STATS = ("stats", "scores", "abilities", "attributes")
_NEVER_PRINTED = ("name", "art", "shows", "source", "comment")
_BULLET = re.compile(r"(?m)^[ \t]*[-*+] +")


class Stat(NamedTuple):
    label: str
    value: str


class Line(NamedTuple):
    """A paragraph or more, of one of four sorts.

    `text` is prose and `note` is flavour; a `fact` follows its label, and an `item` its name.
    """

    sort: str
    lead: str
    text: str

    @property
    def run_together(self) -> str:
        """The text for a place that has no room for its lines."""
        return Prose(_BULLET.sub("•\u00a0", self.text)) if "\n" in self.text.strip() else self.text


class Section(NamedTuple):
    key: str
    title: str
    lines: tuple[Line, ...]


class StatBlock(NamedTuple):
    name: str
    kind: str
    stats: tuple[Stat, ...]
    """The short values, which are printed together."""
    sections: tuple[Section, ...]


class Look(NamedTuple):
    """What an entry says of its design. Each is empty if it is absent or means something else."""

    colour: str
    icon: str
    focus: str


class StatBlocks:
    def __init__(self, context: RenderContext) -> None:
        self._context, self.spelling = context, Spelling(context.game.content)
        self._wordy: dict[tuple[str, str], bool] = {}

    def __call__(
        self,
        entry: Record,
        hide: Iterable[Any] = (),
        order: Iterable[Any] = (),
        subtitle: bool = True,
    ) -> StatBlock:
        """Return the entry's block. `order` replaces the pack's, and `hide` adds to the pack's."""
        chosen = self._context.game.content.stat_block
        first, hidden = (
            self._keys(order) or self._keys(chosen.order),
            self._keys([*hide, *chosen.hide]),
        )
        look = self.look(entry)
        design = {"colour": look.colour, "color": look.colour, **look._asdict()}
        left_out = {*NOT_DETAILS, *(key for key in design if design[key])} - {"text", "note"}
        values = {
            key: entry[key]
            for key in _ordered(entry, first)
            if key not in hidden and (key in first or key not in left_out) and show(entry[key])
        }
        values.pop("name", None)
        kinds = _KINDS if subtitle else ()
        kind = next((k for k in kinds if k not in first and _is_kind(values.get(k))), "")
        title, note = show(values.pop(kind, "")), values.pop("note", None)
        stats, sections = list[Stat](), list[Section]()
        for key, value in values.items():
            if found := self._stats(entry, key, value, first, hidden):
                stats += found
            else:
                sections.append(self.section(entry, key))
        if note is not None:
            sections.append(Section("note", "", (Line("note", "", self._words(note)),)))
        return StatBlock(show(get(entry, "name")), title, tuple(stats), tuple(sections))

    def details(self, entries: Iterable[Any]) -> list[dict[str, Any]]:
        """Return the entries' printable attributes, each with its label as it was typed."""
        entries = list(entries)
        return [
            one | {"label": self.spelling.label(one["name"], entries[0])}
            for one in details(entries)
        ]

    def look(self, entry: Record) -> Look:
        focus = ""
        with suppress(GoblinprintError):
            focal_point(typed := show(get(entry, "focus")) if get(entry, "art") else "")
            focus = typed
        colour = colour_named(show(get(entry, "colour") or get(entry, "color")))
        return Look(colour, self.icon(show(get(entry, "icon"))), focus)

    @cached_property
    def icons(self) -> list[str]:
        return [f.removesuffix(".svg") for f in self._context.assets.names("art/icons", ".svg")]

    def icon(self, name: str) -> str:
        """Return the picture that an icon's name stands for, or nothing if there is none."""
        if name.lower() in self.icons:
            return f"icons/{name.lower()}"
        with suppress(GoblinprintError):
            file = name if name.lower().endswith(PICTURES) else f"art/{name}.svg"
            return name if name and self._context.assets.path(file) else ""
        return ""

    def section(self, entry: Record, key: str) -> Section:
        """Return one attribute, with everything that is nested in it."""
        value, label = get(entry, key), self.label(entry, key)
        items = value if isinstance(value, tuple) else (value,)
        if key in _TEXTS:
            return Section(key, "", tuple(self._item(one)._replace(sort="text") for one in items))
        if _is_mapping(value) and not all(map(_is_brief, attributes(value).values())):
            pairs = ((self.label(value, k), self._words(value[k])) for k in value)
            return Section(key, label, tuple(Line("item", _stopped(k), v) for k, v in pairs))
        if typed := _typed_list(value):
            return Section(key, label, tuple(map(self._item, typed)))
        lines = tuple(self._item(one) for one in items if show(one))
        if any(line.lead for line in lines) or (lines[1:] and not all(map(_is_brief, items))):
            return Section(key, label, lines)
        return Section(key, "", (Line("fact", label, self._words(value)),) if lines else ())

    def _keys(self, names: Iterable[Any]) -> list[str]:
        """Return the names as keys, and warn of a typed one that nothing in the pack has."""
        typed, known = {str(tidy_key(show(name))): name for name in names}, self._context.game.known
        for key, name in typed.items():
            if key not in known and span_of(name):
                message = f'nothing has an attribute called "{name}"'
                self._context.warn(
                    Problem(message, span_of(name), suggest(key, known), warning=True)
                )
        return list(typed)

    def _stats(
        self, entry: Record, key: str, value: Any, first: list[str], hidden: Collection[str]
    ) -> list[Stat]:
        if key in _GROUPS_OF_STATS and _is_mapping(value):
            inner = [k for k in _ordered(value, first) if tidy_key(k) not in hidden]
            found = [Stat(self.label(value, k), self._words(value[k])) for k in inner]
            return found if all(_is_short(value[k]) for k in inner) else []
        label = self.label(entry, key)
        fits = _is_short(value) and (len(label) <= _LONGEST_LABEL or key in first)
        if not fits or key in _TEXTS or self._is_short_by_chance(entry, key):
            return []
        return [Stat(label, self._words(value))]

    @only_measuring()
    def _is_short_by_chance(self, entry: Record, key: str) -> bool:
        """Tell whether it is words that often need a line in its list, so that all match."""
        if any(map(str.isdigit, show(entry[key]))) or not (at := written_at(entry)):
            return False
        name = self._list_at.get(at, "")
        if name and (name, key) not in self._wordy:
            values = [one[key] for one in self._context.game.scope[name] if show(get(one, key))]
            self._wordy[name, key] = sum(map(_is_short, values)) < 0.75 * len(values)
        return self._wordy.get((name, key), False)

    @cached_property
    def _list_at(self) -> dict[Span | None, str]:
        """The name of each entry's list, by where the entry is written."""
        game = self._context.game
        typed = [str(name) for name, spec in game.content.lists.items() if spec.entries]
        return {written_at(entry): name for name in typed for entry in game.scope[name]}

    def _item(self, item: Any) -> Line:
        name, rest = show(get(item, "name")), self._inside(item) if isinstance(item, Record) else ""
        if name and rest:
            return Line(
                "item", _stopped(name), rest if any(k in item for k in _TEXTS) else _stopped(rest)
            )
        return Line("item", "", self._words(item))

    def _inside(self, item: Record) -> str:
        """Say all that a nested entry holds but its name: its figures, and then its prose."""
        keys = [key for key in item if key not in _NEVER_PRINTED and show(item[key])]
        prose = [self._words(item[key]) for key in (*_TEXTS, "note") if key in keys]
        facts = [
            Prose(f"*{as_markdown(self.label(item, key))}*\u00a0{self._words(item[key])}")
            for key in keys
            if key not in (*_TEXTS, "note")
        ]
        said = joined(facts, ", ")
        return joined([_stopped(said) if prose else said, *prose], " ")

    def _words(self, value: Any) -> Prose:
        """Return any value as Markdown."""
        if isinstance(value, tuple):
            return Prose(joined(map(self._words, value), ", "))
        if isinstance(value, Record):
            name, rest = as_markdown(show(get(value, "name"))), self._inside(value)
            return Prose(f"{name} ({rest})" if name and rest else name or rest)
        return Prose(as_markdown(show(value)))

    def label(self, entry: Record, key: str) -> str:
        """Return an attribute's label as it is printed."""
        return self._context.label(self.spelling.label(key, entry))


def _ordered(entry: Record, first: list[str]) -> list[str]:
    """Put the chosen keys first. A group of stats goes where its first chosen stat would."""
    places: Mapping[str, int] = {key: place for place, key in enumerate(first)}

    def place(key: str) -> int:
        inner = entry[key] if key in _GROUPS_OF_STATS and _is_mapping(entry[key]) else ()
        return min(places.get(tidy_key(one), len(first)) for one in (key, *inner))

    return sorted(entry, key=place)


def _typed_list(value: Any) -> list[Prose]:
    """Return the items of a list that is typed one to a line, as in a spreadsheet's cell."""
    lines = [line.strip() for line in value.strip().splitlines()] if isinstance(value, str) else []
    plain = all(line[:1].isupper() and line[-1] not in ",;:" and len(line) < 60 for line in lines)
    return list(map(Prose, lines)) if lines[1:] and plain else []


def _is_mapping(value: Any) -> bool:
    return isinstance(value, Record) and not any(key in value for key in ("name", *_TEXTS))


def _is_plain(value: Any, longest: int) -> bool:
    if isinstance(value, tuple | Record):
        return False
    letters = sum(2 if run.icon else len(run.text) for run in runs(show(value)))
    return letters <= longest and "\n" not in show(value).strip()


def _is_short(value: Any) -> bool:
    return _is_plain(value, _LONGEST_STAT)


def _is_brief(value: Any) -> bool:
    """Tell whether it is a few words that make no sentence."""
    words = show(value)
    return len(words) <= _SHORT_ITEM and not words.endswith((".", "!", "?")) and "," not in words


def _is_kind(value: Any) -> bool:
    return value is not None and _is_plain(value, _LONGEST_KIND)


def _stopped(words: str) -> str:
    return words if words[-1:] in ".!?:" else joined([words, "."])
