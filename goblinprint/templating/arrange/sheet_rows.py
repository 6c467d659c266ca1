"""Turns a sheet's items into rows of known height. The lengths follow generic/sheet.css."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from math import ceil
from typing import Any

from markupsafe import Markup

from goblinprint.diagnostics import at_span, error, nearest, suggest
from goblinprint.engine.tables import title_of
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import flat, get, is_number, listed, number, show, whole
from goblinprint.markdown.inline import inline_html
from goblinprint.model.base import Text, tidy_key
from goblinprint.templating.arrange.packing import even_batches
from goblinprint.templating.arrange.sheet_items import VALUE, Design, Item
from goblinprint.templating.measure import Measure

PITCH = 7
"""The height of a rule to write on."""
_GAP, _CIRCLE, _MOST_MARKS = 3, 4.8, 100
_LABEL: dict[str, Any] = {"font": "label", "bold": True, "spacing": 0.015}


@dataclass
class Row:
    """A strip across a group. `kind` names the macro of generic/sheet-rows.html that draws it."""

    kind: str
    height: float
    cells: Sequence[Any] = ()
    width: float = 0
    """Of each cell."""
    lines: int = 0
    grows: bool = False
    """Whether it takes more `lines` if there is room."""
    more: dict[str, Any] = field(default_factory=dict)


@dataclass
class RowMaker:
    """Makes the rows for a column of `width` mm, none with more than `most_lines` rules."""

    design: Design
    measure: Measure
    width: float
    most_lines: int
    tight: bool
    """Whether to leave out spare lines, and count on small handwriting."""

    def rows(self, items: Sequence[Item], headed: bool) -> Iterator[Row]:
        """Yield the items' rows. Under a heading, an only item needs no label."""
        labelled = not headed or len(items) > 1
        items = self._labelled_alike(items)
        alone: dict[str, Callable[[Item], Iterator[Row]]] = {
            "lines": self._lines, "ticks": self._ticks, "table": self._table,
            "slots": self._slots, "frame": self._frame,
        }  # fmt: skip
        abreast = {
            "line": self._short, "box": self._boxes, "scores": self._scores,
            "track": self._tracks, "dial": self._dials,
        }  # fmt: skip
        has_current = any(item.current for item in items)

        def drawing(item: Item) -> str:
            # A lone box lines up with the rows of maximum and current boxes beside it.
            follows = has_current and item.kind == "box" and not item.score
            return "scores" if follows or (item.current and item.kind in abreast) else item.kind

        for kind, found in groupby(items, drawing):
            run = list(found)
            if kind in abreast and (labelled or kind != "line"):
                yield from abreast[kind](run)
                continue
            for item in run:
                note = item.note
                if labelled and item.key != "portrait":
                    # A note under the rules would seem to belong to the next label.
                    beside = note if self._fits_beside_label(item) else ""
                    note = "" if beside else note
                    height = 1.4 + self._label(item.label, self.width)
                    yield Row("label", height, [item.label], more={"note": beside})
                with at_span(item.at):
                    yield from alone.get(kind, self._lines)(item)
                yield from self.hint(note)

    def _fits_beside_label(self, item: Item) -> bool:
        label = self.measure.width(item.label, 8.5, **_LABEL)
        return label + self.measure.width(item.note, 7.5) + 4 <= self.width

    def _labelled_alike(self, items: Sequence[Item]) -> Sequence[Item]:
        """Draw a group's single values in one way, where that takes no more room.

        A `line` has its label below and `lines` has it above, so a mixture is easily misread.
        """
        single = [
            item
            for item in items
            if item.shape
            and not (item.how.drawings() or item.shape["several"] or item.shape["lines"])
        ]
        short, long = ([i for i in single if i.kind == kind] for kind in ("line", "lines"))
        if not (short and long):
            return items
        written = [words for item in long for words in self.design.written(item)]
        if self.measure.width(written, 9.6, font="hand") <= self.width:
            return [replace(i, kind="line") if i in long else i for i in items]
        if len(list(self._short(short))) == len(short):
            return [replace(i, kind="lines") if i in short else i for i in items]
        return items

    def hint(self, words: Any) -> Iterator[Row]:
        if words:
            yield Row("hint", 1 + self._note(words, self.width), [words])

    def _label(self, words: Any, width: float) -> float:
        return 3.6 * self.measure.lines(words, width, 8.5, **_LABEL)

    def _note(self, words: Any, width: float) -> float:
        return 3.1 * self.measure.lines(words, width, 7.5)

    def _captions(self, items: Sequence[Item], width: float) -> float:
        return max(self._label(i.label, width - 1) + self._note(i.note, width - 1) for i in items)

    def _grid(
        self, things: Sequence[Any], narrowest: float, gap: float = _GAP
    ) -> tuple[list[Sequence[Any]], float]:
        """Return the things in rows, and the width of each."""
        batches = even_batches(things, (self.width + gap) / (narrowest + gap))
        return batches, (self.width + gap) / len(batches[0]) - gap

    def _short(self, items: Sequence[Item]) -> Iterator[Row]:
        """Share each row out by the widths of the longest values."""
        rows: list[list[tuple[Item, float]]] = [[]]
        for item in items:
            written = self.measure.width(self.design.written(item), 10, font="hand")
            least = 13 if item.shape.get("boxed") else 26
            need = max(least, written + 2, self.measure.width(item.label, 8.5, **_LABEL) + 1)
            if rows[-1] and sum(wide + _GAP for _, wide in rows[-1]) + need > self.width:
                rows.append([])
            rows[-1].append((item, need))
        for row in rows:
            scale = (self.width - _GAP * (len(row) - 1)) / sum(need for _, need in row)
            cells = [(item, need * scale) for item, need in row]
            yield Row("short", 7.6 + max(self._captions([i], wide) for i, wide in cells), cells)

    def _boxes(self, items: Sequence[Item]) -> Iterator[Row]:
        labels = [item.label for item in items]
        word = self.measure.longest_word(labels, 8.5, **_LABEL)
        long = self.measure.width(labels, 8.5, **_LABEL) > 30 or any(
            len(i.note) > 30 for i in items
        )
        batches, wide = self._grid(items, max(27 if long else 16, min(word + 1, 40)))
        for batch in batches:
            # A box is wider for a long number, such as a sum of money.
            needs = (self.measure.width(self.design.written(i), 20, font="hand") for i in batch)
            more = {"widths": [min(wide - 1, max(15, need + 3)) for need in needs]}
            yield Row("boxes", 15.8 + self._captions(batch, wide), batch, wide, more=more)

    def _scores(self, items: Sequence[Item]) -> Iterator[Row]:
        """Give each a box for its maximum and one for its current value."""
        name = self.measure.width([item.label for item in items], 11, bold=True)
        batches, wide = self._grid(items, 27 + min(max(name + 4, 24), 40))
        captioned = False
        for batch in batches:
            words = max(
                self.measure.height(i.label, wide - 28, 11, 1.1, bold=True)
                + self._note(i.note, wide - 28)
                for i in batch
            )
            if any(item.current for item in batch) and not captioned:
                yield Row("max_now", 3.8, batch, wide)
                captioned = True
            yield Row("scores", max(8.6 if self.tight else 11.8, words + 1.7), batch, wide)

    def count(self, item: Item, given: Text | None, usual: int) -> tuple[int, str]:
        """Return a number of circles, pieces or slots; and its formula, if characters differ."""
        design, formula = self.design, Formula(given) if given else None
        own = formula is not None and bool(formula.names & set(design.shapes))
        with at_span(given.at if given else item.at):
            count = usual
            if formula:
                characters = design.characters if own else design.characters[:1]
                scopes = [Scope(design.scope, {k: c[k] for k in design.shapes}) for c in characters]
                count = max(whole(formula(scope)) for scope in scopes or [design.scope])
            if not 1 <= count <= _MOST_MARKS:
                raise error(f"`{item.kind}` takes a number from 1 to {_MOST_MARKS}, not {count}")
        return count, str(given) if own else ""

    def _highest(self, item: Item) -> int:
        if wrong := [show(v) for v in item.values if v and (not is_number(v) or number(v) < 0)]:
            message = f'a {item.kind} counts from 0 up, and "{item.label}" can be "{wrong[0]}"'
            raise error(message, item.at, "draw it as a box, or as ticks")
        return ceil(max(map(number, item.values), default=0))

    def track(self, item: Item) -> dict[str, Any]:
        """Return a track's `count` of circles, and its `own` formula for them if it has one."""
        highest = self._highest(item)
        count, own = self.count(item, item.how.track, highest or 6)
        if highest > count and not own:
            message = f'"{item.label}" can be {highest}, and its track has {count} circles'
            raise error(message, item.at, f"write track: {highest}, or draw it as a box")
        return {"item": item, "count": count, "own": own, "start": self.design.starting(item)}

    def _tracks(self, items: Sequence[Item]) -> Iterator[Row]:
        tracks = [self.track(item) for item in items]
        circles = _CIRCLE * max(track["count"] for track in tracks)
        name = self.measure.width([item.label for item in items], 10, bold=True) + 2
        batches, wide = self._grid(tracks, name + circles, gap=7)
        beside = name + circles <= wide
        for batch in batches:
            tall = 0.0
            for track in batch:
                track["across"] = len(
                    even_batches(range(track["count"]), (wide - 0.1) / _CIRCLE)[0]
                )
                track["down"] = ceil(track["count"] / track["across"])
                above = (
                    0
                    if beside
                    else 5 * self.measure.lines(track["item"].label, wide, 10, bold=True)
                )
                tall = max(tall, above + 5 * track["down"] + self._note(track["item"].note, wide))
            yield Row(
                "tracks",
                tall + 1.4,
                batch,
                wide,
                more={"beside": beside, "circles": min(circles + 0.1, wide)},
            )

    def _dials(self, items: Sequence[Item]) -> Iterator[Row]:
        dials = []
        for item in items:
            count, own = self.count(item, item.how.dial, self._highest(item) or 4)
            own = own or (VALUE if item.values and not item.how.dial else "")
            dials.append({"item": item, "count": count, "own": own})
        across = 15 if self.tight else 21
        batches, wide = self._grid(dials, 23)
        for batch in batches:
            # A dial of a set size has a line under it for the field's own value.
            value = any(one["item"].values and one["own"] != VALUE for one in batch)
            tall = (
                across + 2.5 + PITCH * value + self._captions([one["item"] for one in batch], wide)
            )
            yield Row("dials", tall, batch, wide, more={"value": value, "across": across})

    def _rules(self, item: Item, needed: int) -> tuple[int, bool]:
        """Return how many rules an item has, and whether it may have more."""
        several = item.shape.get("several", item.kind != "line")
        wanted = max(needed, 1) + (several and not self.tight)
        count = item.how.lines or item.shape.get("lines") or wanted
        return min(count, self.most_lines), several and not item.how.lines

    def _lines(self, item: Item) -> Iterator[Row]:
        # Handwriting shrinks a little before it wraps; when small, it goes two lines to a rule.
        size, share = (8.5, 2) if self.tight else (9.6, 1)
        needs = (
            self.measure.lines(self.design.written(item, [value]), self.width, size, font="hand")
            for value in item.values
        )
        count, grows = self._rules(item, ceil(max(needs, default=1) / share))
        yield Row("lines", PITCH * count, [item], lines=count, grows=grows)

    def _table(self, item: Item) -> Iterator[Row]:
        entries = flat(listed(value) for value in item.values)
        shown = item.shape.get("details", ())
        columns = []
        for name in item.how.columns or [Text(one["name"]) for one in shown]:
            key = str(tidy_key(name))
            if entries and key not in self.design.game.known:
                has = {one for entry in entries if get(entry, "name") for one in entry}
                if meant := nearest(key, has, 0.7):
                    raise error(f'nothing has a "{name}"', name.at, f'did you mean "{meant}"?')
            label = self.design.label(title_of(name))
            widest = self.measure.width([get(one, key) for one in entries], 10, font="hand")
            wide = max(9, min(widest, 34), self.measure.width(label, 7.5, **_LABEL)) + 2.4
            column: dict[str, Any] = {"key": key, "label": label, "value": f"maybe(it[{key!r}])"}
            columns += [column | {"width": wide}] if key != "name" else []
        scale = min(1, 0.62 * self.width / (sum(one["width"] for one in columns) or 1))
        for one in columns:
            one["width"] *= scale
        head = max(
            (self._label(c["label"], c["width"] * 8.5 / 7.5 - 1) for c in columns), default=0
        )
        count, grows = self._rules(item, max((len(listed(v)) for v in item.values), default=2))
        more = {"columns": columns, "head": head + 0.4}
        first = self.width - sum(one["width"] for one in columns)
        yield Row("table", head + 0.4 + PITCH * count, [item], first, count, grows, more)

    def _slots(self, item: Item) -> Iterator[Row]:
        count, _ = self.count(item, item.how.slots, 10)
        size = item.how.size or Text("slots")
        attribute = str(tidy_key(size)) if size.replace(" ", "_").isidentifier() else ""
        if item.how.size and attribute and attribute not in self.design.game.known:
            raise error(f'nothing has a "{size}"', size.at, suggest(size, self.design.game.known))
        fills = f"round_up(it.{attribute}) if maybe(it.{attribute}) != '' else 1"
        formula = Formula(fills if attribute else size, size.at or item.at)
        entries = flat(listed(value) for value in item.values)
        sizes = [whole(formula(Scope(self.design.scope, {"it": one}))) for one in entries]
        more = {
            # An entry is followed by its name in brackets, once for each further slot it fills.
            "each": f"each({VALUE}, each(numbers(1, {formula.text}), "
            "outer if it == 1 else '(' ~ outer ~ ')'))",
            "loose": f"where({VALUE}, ({formula.text}) < 1)",
            "without": [attribute],
        }
        across = max(1, min(3, int(self.width // (33 if self.tight else 42))))
        tall = 8.2 if self.tight else 9 if across == 1 else 11.5
        if across > 1 and count % across and not self.tight and (count < 6 or count % 2 == 0):
            # Ten slots make five even rows in the room of four ragged ones.
            across, tall = 1 if count % 2 else 2, 9
        for start in range(0, count, across):
            places = [(item, n + 1) for n in range(start, min(count, start + across))]
            first = 0 if start else 1
            yield Row(
                "slots", tall + first, places, self.width / across, more=more | {"top": first}
            )
        if item.key and (not attribute or attribute in self.design.game.known):
            lines = 1 + (sizes.count(0) > len(item.values))
            yield Row("loose", PITCH * lines, [item], lines=lines, more=more)

    def options(self, item: Item) -> Sequence[Any]:
        """Return what there is to tick."""
        design, given = self.design, item.how.ticks
        if isinstance(given, tuple):
            return [design.game.resolver.prose(one) for one in given]
        if given:
            return listed(Formula(given)(design.scope))
        source = design.game.recipe.fields.get(item.key)
        if not source or not source.chosen:
            hint = "say what there is to tick, as in ticks: [Hungry, Tired]"
            raise error(f'"{item.label}" is not picked from a list', hint=hint)
        scopes = [design.scope]
        if not source.needs <= set(design.scope):
            trials = design.characters
            scopes = [Scope(design.scope, {k: c[k] for k in design.shapes}) for c in trials]
        offers = [source.offer(scope) for scope in scopes]
        offered = set(flat(tuple(one.pools) for one in offers))
        # The lists keep their own order, whichever entries a `where` kept from the first character.
        in_order = (one for s in scopes for one in flat(source.pools(s)) if one in offered)
        return list(dict.fromkeys([*flat(one.gifts for one in offers), *in_order]))

    def _ticks(self, item: Item) -> Iterator[Row]:
        options = []
        for one in self.options(item):
            words = (get(one, "text") or get(one, "note")) if get(one, "name") else ""
            html = inline_html(show(one))
            html = Markup("<b>{}</b> {}").format(html, inline_html(show(words))) if words else html
            options.append({"item": item, "name": show(one), "html": html})
        widest = self.measure.width([one["html"] for one in options], 9)
        batches, wide = self._grid(options, widest + 5.6) if options else ([], 0)
        for batch in batches:
            lines = max(self.measure.lines(one["html"], wide - 5.4, 9) for one in batch)
            yield Row("ticks", 1.7 + 3.8 * lines, batch, wide)
        if item.key:
            # Whatever a character has that is not on the list is written in.
            others = {"options": [one["name"] for one in options]}
            yield Row("others", PITCH, [item], lines=1, grows=item.shape["several"], more=others)

    def _frame(self, item: Item) -> Iterator[Row]:
        if item.values:
            raise error(f'a frame is empty, so "{item.label}" would not be printed', item.at)
        tall = item.how.height or min(self.width * 0.8, 30 if self.tight else 50)
        yield Row("frame", 1.5 + min(tall, self.most_lines * PITCH), [item], self.width)
