"""Measures the rules and odds that a character sheet carries, in a group or along its foot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from goblinprint.diagnostics import error
from goblinprint.engine.odds import Odds
from goblinprint.formula.values import Record, fold
from goblinprint.model.base import Text, tidy_key
from goblinprint.templating.arrange.columns import paragraph_height, paragraphs_of
from goblinprint.templating.arrange.odds import chances
from goblinprint.templating.arrange.packing import Block, Column, fill, fill_columns, height_of
from goblinprint.templating.arrange.sheet_items import Design
from goblinprint.templating.arrange.sheet_rows import Row
from goblinprint.templating.measure import Measure
from goblinprint.templating.selection import key_for

_SIZE = 8.5
_USUAL_HEIGHT = 44


@dataclass
class Reminders:
    design: Design
    measure: Measure
    width: float

    def _text(self, html: Markup) -> Row:
        return Row("text", paragraph_height(self.measure, html, self.width, _SIZE), [html])

    def _rule(self, rule: Record, titled: bool = True) -> Iterator[Row]:
        paragraphs = list(paragraphs_of(rule["brief"]))
        title = Markup("<p><b>{}{}.</b> ").format(
            rule["title"], "†" * (rule["source"] == "original")
        )
        if titled and paragraphs and paragraphs[0].startswith("<p>"):
            paragraphs[0] = title + paragraphs[0][3:]
        elif titled:
            paragraphs.insert(0, title + Markup("</p>"))
        return map(self._text, paragraphs)

    def _test(self, test: Odds, titled: bool = True) -> Iterator[Row]:
        found = chances(test, self.measure, self.design.label, self.width, _SIZE)
        if titled or found.only:
            yield self._text(Markup("<p><b>{}</b> {}</p>").format(test.title, found.only))
        yield from (Row("odds", strip.height, [strip]) for strip in found.strips)

    def named(self, rules: Sequence[Text], tests: Sequence[Text], under: str = "") -> Iterator[Row]:
        """Yield the rows of the rules and the tests that have these names.

        A title that is the same as the heading they are `under` is left out.
        """
        all_rules, all_tests = self.design.game.scope["rules"], self.design.game.odds
        for name in rules:
            rule = all_rules[key_for(all_rules, name, "rule", name.at)]
            yield from self._rule(rule, fold(rule["title"]) != fold(under))
        for name in tests:
            test = all_tests[key_for(all_tests, name, "test", name.at)]
            yield from self._test(test, fold(test.title) != fold(under))

    def foot(self, count: int, spare: float, most: float) -> list[Column]:
        """Return the columns of the layout's `foot`, or else of whatever fits in `spare` mm."""
        game, names = self.design.game, self.design.layout.foot
        rules = game.scope["rules"]
        if names is not None:
            blocks = []
            for name in () if names in (("no",), ("none",), ("",)) else names:
                is_test = tidy_key(name) in game.odds and tidy_key(name) not in rules
                blocks.append(_block(self.named([name] * (not is_test), [name] * is_test)))
            columns, rest = fill_columns(blocks, count, most, most)
            if rest:
                raise error("this foot is taller than the page", names[0].at, "name fewer rules")
            return [column for column in columns if column]
        shown = {tidy_key(n) for g in self.design.groups for n in (*g.how.rules, *g.how.odds)}
        waiting = [_block(self._rule(rule)) for name, rule in rules.items() if name not in shown]
        test = next((test for name, test in game.odds.items() if name not in shown), None)
        last = []
        if test and _is_simple(test) and (count > 1 or not waiting):
            last = [block for block in [_block(self._test(test))] if block.height <= spare]
        limit = min(spare, max(_USUAL_HEIGHT, last[0].height if last else 0))
        columns = []
        for below in [*[[]] * (count - 1), last]:
            column, waiting = fill(waiting, limit - height_of(below), float("inf"), force=False)
            columns.append(column + below)
        held = [block for column in columns for block in column]
        even, rest = fill_columns(held, count, limit, float("inf"))
        return [column for column in (columns if rest else even) if column]


def _block(rows: Iterator[Row]) -> Block:
    return Block(None, 0, [(row, row.height) for row in rows])


def _is_simple(test: Odds) -> bool:
    cases = test.cases
    return 0 < len(cases) <= 16 and len(cases[0].given) <= 1 and len(cases[0].outcomes) <= 4
