"""Matches a sheet's layout to the recipe, so that every field is placed, or hidden on purpose."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, takewhile
from typing import Any

from goblinprint.assets.context import RenderContext
from goblinprint.diagnostics import Report, Span, error, nearest, suggest
from goblinprint.engine.character.starting import starting_value
from goblinprint.formula.compiler import Formula
from goblinprint.formula.reads import only_measuring
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import EMPTY, Record, get, listed, number, show
from goblinprint.model.base import Text, tidy_key
from goblinprint.model.sheet import SheetField, SheetGroup
from goblinprint.templating.fields import Fields, label_of
from goblinprint.templating.measure import Measure

VALUE = "maybe(this[key][score] if score else this[key])"
"""The formula for an item's value. It reads `Item.given`."""
_SHORT = 52
"""The widest value that counts as short, in mm of handwriting."""


@dataclass(frozen=True)
class Item:
    """One field of the recipe, one of its scores, or a blank for the player to fill."""

    slot: str
    label: Any
    kind: str
    note: Any = ""
    key: str = ""
    score: str = ""
    values: Sequence[Any] = ()
    """What it holds in the trial characters."""
    shape: Mapping[str, Any] = field(default_factory=dict)
    how: SheetField = field(default_factory=SheetField)
    at: Span | None = None

    marks = f"numbers(1, round_up({VALUE}))"
    """The formula for the circles of a track that are filled."""
    has = f"count(where({VALUE}, it == option))"
    unlisted = f"where({VALUE}, not count(where(options, it == outer)))"

    @property
    def given(self) -> dict[str, Any]:
        return {"key": self.key, "score": self.score}

    @cached_property
    def worded(self) -> bool:
        """Whether it holds entries, which may have a text and attributes."""
        if self.shape.get("method") in ("pick", "deal", "given"):
            return True
        entries = [one for value in self.values for one in listed(value)]
        named = [one for one in entries if isinstance(one, Record | str)]
        return not self.shape.get("scored") and 0 < len(named) == len(entries)

    @property
    def current(self) -> bool:
        return self.how.current

    @property
    def value(self) -> str:
        return f"signed({VALUE}) if {VALUE} != ''" if self.how.signed else VALUE


@dataclass(frozen=True)
class Group:
    title: Any
    items: Sequence[Item]
    note: Any = ""
    source: str = "stated"
    how: SheetGroup = field(default_factory=SheetGroup)

    @property
    def headed(self) -> bool:
        return self.how.heading


class Design:
    """The items at the top of a sheet and in its groups. `entry` is what `per` has chosen."""

    def __init__(
        self, context: RenderContext, fields: Fields, measure: Measure, entry: Any = None
    ) -> None:
        self.game, self.label, self._measure = context.game, context.label, measure
        self.entry = entry
        self.layout = layout = self.game.content.sheet
        self.shapes = {shape["name"]: shape for shape in fields}
        wanted = layout.portrait or ("yes" if context.pictures.draws_portraits else "no")
        self.has_face = wanted != "no"
        self.draws_face = wanted == "yes" and context.pictures.draws_portraits
        per = str(tidy_key(layout.per or ""))
        self.scope = Scope(self.game.scope, {per: entry} if entry else {})
        alike = [one for one in fields.characters if entry and one[per] == entry]
        self.characters = alike or fields.characters
        self._placed: set[tuple[str, str]] = {("name", "")}
        self._blanks: list[Text] = []
        with Report() as report:
            for name in [*layout.hide, *([layout.per] if layout.per else [])]:
                with report.catching(name.at):
                    if not self._named(name) and tidy_key(name) != "player":
                        raise error(f'there is no field "{name}"', hint=suggest(name, self.shapes))
                    self._placed.add((str(tidy_key(name)), ""))
        top = {name: how for name, how in layout.top.items() if tidy_key(name) != "name"}
        self.top = self._items(top, in_top=True)
        if per and not entry and not any(item.key == per for item in self.top):
            self.top[:0] = self._of_field(per)
        self.groups = [self._group(title, how) for title, how in layout.groups.items()]
        self._add_the_rest()

    def _add_the_rest(self) -> None:
        rest = [
            item
            for name, shape in self.shapes.items()
            for item in self._of_field(name)
            if not shape["hidden"] and not {(name, ""), (name, item.score)} & self._placed
        ]
        for name in self._blanks:
            if meant := nearest(tidy_key(name), [item.key for item in rest], 0.7):
                hint = f'did you mean "{meant}"? If it is a new blank, give it a `label`'
                raise error(f'there is no field "{name}"', name.at, hint)
        if not (self.layout.top or self.layout.groups):
            leading = list(takewhile(lambda item: item.kind == "line", rest))[:5]
            self.top, rest = self.top + leading, rest[len(leading) :]
        if ("player", "") not in self._placed and "player" not in self.shapes:
            self.top.append(Item("player", self.label("Player"), "line", key="player"))
        self.groups += self._automatic(rest)

    def _automatic(self, items: Sequence[Item]) -> Iterator[Group]:
        """Small neighbours share a neutral heading, and anything else has its own."""

        def heading(item: Item) -> str:
            return "" if item.kind in ("line", "box") and not item.score else item.key

        for key, found in groupby(items, heading):
            run = list(found)
            if key or len(run) == 1:
                shape = run[0].shape
                note = shape["note"] if run[0].score else ""
                yield Group(shape["label"], run, self.game.resolver.prose(note), shape["source"])
            else:
                boxes = all(item.kind == "box" for item in run)
                yield Group(self.label("Numbers") if boxes else self.label("Details"), run)

    def _group(self, title: Text, how: SheetGroup) -> Group:
        bare = not (how.fields or how.text or how.rules or how.odds or how.picture)
        alone = SheetField() if self._named(title) else SheetField(drawn_as="lines", label=title)
        items = self._items({title: alone} if bare else how.fields)
        notes = dict.fromkeys(i.shape["note"] for i in items if i.score and not how.text)
        return Group(title, items, self.game.resolver.prose(" ".join(notes)), how=how)

    def _items(self, fields: Mapping[Text, SheetField], in_top: bool = False) -> list[Item]:
        found = []
        for name, how in fields.items():
            items = self._named(name)
            if not items:
                key = str(tidy_key(name))
                self._blanks += [] if how.label else [name]
                kind = "frame" if key == "portrait" else "line"
                own = key if key in ("player", "portrait") else ""
                items = [Item(key, self.label(label_of(name)), kind, key=own)]
            for item in items:
                self._placed.add((item.key, item.score))
                usual = "line" if in_top and not item.score else item.kind
                # A label or a note on a whole set of scores would be repeated on each.
                several = len(items) > 1
                note = self.game.resolver.prose(how.note) if how.note else item.note
                found.append(
                    replace(
                        item,
                        kind=next(iter(how.drawings()), usual),
                        label=item.label if several else how.label or item.label,
                        note=note if not several or item is items[-1] else "",
                        how=how,
                        at=name.at,
                    )
                )
        return found

    def _named(self, name: Text) -> list[Item]:
        """Return the items of the field, or else the score, that has this name."""
        if (key := tidy_key(name)) in self.shapes:
            return self._of_field(str(key))
        scores = (item for one in self.shapes for item in self._of_field(one) if item.score)
        found = [i for i in scores if key in (tidy_key(i.score), f"{i.key}.{tidy_key(i.score)}")]
        if found[1:]:
            hint = f"write {found[0].key}.{name} or {found[1].key}.{name}"
            raise error(f'two fields have a score called "{name}"', name.at, hint)
        self._placed |= {(i.key, i.score) for i in found if name in self.layout.hide}
        return found

    def _of_field(self, name: str) -> list[Item]:
        shape = self.shapes[name]
        values = [one[name] for one in self.characters if one[name] is not EMPTY]
        if shape["over"]:
            return [
                Item(f"{name}_score_{n}", score, "box", "", name, score, held, shape)
                for n, score in enumerate(shape["over"], 1)
                for held in [[value[score] for value in values]]
            ]
        note = self.game.resolver.prose(shape["note"])
        item = Item(f"field_{name}", shape["label"], "lines", note, name, "", values, shape)
        if shape["boxed"]:
            return [replace(item, kind="box")]
        if shape["several"] or note:
            return [item]
        widest = self._measure.width(self.written(item), 11.5, font="hand")
        label = self._measure.width(item.label, 8, font="label", bold=True)
        return [replace(item, kind="line") if widest <= _SHORT and label <= 38 else item]

    def starting(self, item: Item) -> int:
        """Return how much of a track the `per` entry gives by itself, for its blank sheet."""
        if not (self.entry and item.shape and item.values):
            return 0
        value = starting_value(self.game, item.key, tidy_key(self.layout.per or ""), self.entry)
        least = min(map(number, item.values))
        return int(max(0, min(number(value[item.score] if item.score else value), least)))

    def gloss(self, item: Item, without: Sequence[str] = ()) -> tuple[str, dict[str, Any]]:
        """Return the formula for the small words after an entry `it`, and what it is given."""
        shown = [one for one in item.shape.get("details", ()) if one["name"] not in without]
        details = tuple(Record({"key": d["name"], "label": self.label(d["label"])}) for d in shown)
        words = "(maybe(it.text) or maybe(it.note)) if maybe(it.name) != '' and it == it.name"
        more = "each(details, it.label ~ ': ' ~ outer[it.key] if maybe(outer[it.key]) != '')"
        formula = f"join([{words}, each([it], {more})], ' · ')" if details else words
        return formula if item.worded else "''", {**item.given, "details": details}

    @only_measuring()
    def written(self, item: Item, values: Any = None, without: Sequence[str] = ()) -> list[Any]:
        """Return each entry of the values, by default the trial ones, with its gloss."""
        formula, given = self.gloss(item, without)
        entries = (one for value in values or item.values for one in listed(value))
        return [
            f"{show(one)} {get(one, 'value') if item.shape.get('scored') else ''} {show(words)}"
            for one in entries
            for words in [Formula(formula)(Scope(None, {**given, "it": one}))]
        ]


def entries_per(context: RenderContext, fields: Fields) -> list[Any]:
    """Return each value that the `per` field can have, for a blank sheet of its own."""
    game = context.game
    chosen = game.recipe.fields.get(tidy_key(game.content.sheet.per or ""))
    if chosen is None:
        return [None]
    if chosen.several or chosen.step.over:
        hint = "name a field that holds one choice, such as a playbook or a class"
        raise error(f'"{chosen.name}" holds several things', game.content.sheet.at, hint)
    pools = [] if chosen.needs else chosen.pools(game.scope)
    rolled = (one[chosen.name] for one in fields.characters)
    return [one for one in dict.fromkeys([*(e for pool in pools for e in pool), *rolled]) if one]
