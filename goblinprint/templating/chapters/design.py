"""The measurements of zine.html: its margins, its covers' type and its tables' columns."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup, escape

from goblinprint.assets.context import RenderContext
from goblinprint.assets.places import mark
from goblinprint.diagnostics import at_span
from goblinprint.engine.tables import Table
from goblinprint.formula.values import get, listed, show, written_at
from goblinprint.markdown.inline import block_html
from goblinprint.paper.sizes import SMALLEST
from goblinprint.templating.book_page import enlargement, zine_page
from goblinprint.templating.chapters.art import focused
from goblinprint.templating.fields import details
from goblinprint.templating.measure import Measure

_HALF_PAGE = 148, 210
"""The size in mm for which the covers are drawn. They are scaled to the others."""
_TITLE_BAND = 27.2
_RUNNING_HEAD, _LONG_RUNNING_HEAD = 38, 62
_TALLEST_UNBROKEN = 90
_TABLE_SCALE = 0.93
_WIDEST_SHORT_CELL = 18
_COMPOUND = re.compile(r"(?<!\S)(?=\S{1,20}(?!\S))\S+-\S+")
"""A hyphenated word that is short enough to keep on one line."""
_CHAPTER_TITLE, _COLOPHON = 25, 50
"""The most room in mm that each takes on the contents page."""


class ZineDesign:
    def __init__(self, context: RenderContext, measure: Measure) -> None:
        self._context, self._measure = context, measure
        theme = context.game.content.theme
        size = theme.text_size or theme.named.sizes[1]
        self._table_size = max(_TABLE_SCALE * size, SMALLEST)
        self._caption_size = 8.5 * enlargement(size)
        self._head_size = self._caption_size if enlargement(size) > 1 else 7.5

    def functions(self) -> dict[str, Callable[..., Any]]:
        return {
            "zine_page": lambda page: zine_page(page, self._context.game.content.theme),
            "front_cover_sizes": self.front_cover,
            "back_cover_sizes": self.back_cover,
            "unbroken": unbroken,
            "contents_classes": contents_classes,
            "colophon_height": self.colophon_height,
            "running_head": self.running_head,
            "focused": self.focused,
            "side_columns": self.side_columns,
            "is_long_table": self.is_long_table,
            "bar_length": lambda share, shares: round(float(100 * share / max(shares)), 1),
            "typed_at": lambda record: mark(written_at(record)),
        }

    def front_cover(
        self, page: Mapping[str, Any], title: str, credit: str, tagline: Any = "", author: str = ""
    ) -> dict[str, str]:
        """Return the custom properties that zine/covers.css needs for the front."""
        mini, scale, inset, width = _cover(page)
        title = unbroken(title)
        size = self._title_size(title, width, scale)
        height = self._measure.height(title, width, size, 0.95, font="heading")
        gap = min(max(_TITLE_BAND * scale - height, scale), 5 * scale)
        small = max(9 * scale, 7)
        credit_lines = max(1, self._measure.lines(credit, width, small))
        # Long words shrink, to keep off the picture. Some themes have a bold tagline.
        fit = self._measure.fit_size
        line = fit(tagline, width, max(12 * scale, 7), 10.5 * scale, leading=1.15, bold=True)
        most, room = max(17 * scale, 9), 6.4 if mini else 9.5 * scale
        billing = fit(unbroken(author), width, most, room, leading=1.1, font="heading")
        return _properties(
            {
                "cover-mm": scale,
                "inset": inset,
                "title-gap": scale if mini else gap,
                "billing-foot": 0 if mini else (4.5 + 2.5 * credit_lines) * scale,
            },
            {
                "title-size": size,
                "tagline-size": line,
                "billing-size": billing,
                "credit-size": small,
            },
        )

    def back_cover(
        self,
        page: Mapping[str, Any],
        title: str,
        blurb: Any,
        pictured: bool,
        painted: bool,
        colophon: str = "",
    ) -> dict[str, str]:
        """Return the properties for the back, whose picture gives way to a long blurb.

        It is centred by measuring, because a flex box that overflows is never done being laid out.
        """
        mini, scale, _, width = _cover(page)
        measure, tall, size = self._measure, page["height"], max(12.5 * scale, 8.5)
        title = unbroken(title)
        most = min(26 * scale, self._title_size(title, width, scale))
        heading = measure.fit_size(title, width, most, least=min(21 * scale, most), font="heading")
        words = measure.height(block_html(show(blurb)), width, size, 1.35) / tall
        words += measure.height(title, width, heading, 1.1, font="heading") / tall
        words += max(page["barcode"] / tall - 0.13, 0)
        if colophon:
            gaps = 6 + 1.2 * colophon.count("<p")
            words += (measure.height(colophon, width, 7, 1.15) + gaps) / tall
        picture = 0.16 if mini else max(min(0.61 - words, 0.36 if painted else 0.3), 0.12)
        filled = (picture + 0.04 if pictured else 0) + words + 0.04
        # A minizine's torn edge reaches further down its page.
        above = max((0.76 - filled) / 2, 0.05 * mini)
        return _properties(
            {
                "back-picture": tall * picture,
                "back-top": tall * (0.09 + above),
                "back-height": tall * (0.77 - above),
            },
            {"blurb-size": size, "back-title-size": heading},
        )

    def _title_size(self, title: str, width: float, scale: float) -> float:
        return self._measure.fit_size(
            title, width, 54 * scale, height=_TITLE_BAND * scale, leading=0.95, font="heading"
        )

    def focused(self, image: Markup, point: Any) -> Markup:
        """Give a picture the point that cropping keeps: words, or per cent across and down."""
        parts = [show(one) for one in listed(point)]
        with at_span(self._context.assets.find("_focus")):
            return focused(image, " ".join(parts))

    def colophon_height(self, html: Markup, area: Mapping[str, Any]) -> float:
        """Return the room in mm to keep for a colophon at the foot of the credits page."""
        lines = self._measure.height(
            html, area["width"] * 0.95, self._caption_size, area["leading"]
        )
        return round(lines + 1.6 * html.count("<p") + 8, 1)

    def running_head(self, title: str, long: bool = False) -> str:
        """Return as many of a title's words as fit beside a page number and a seed.

        A `long` one takes the seed's room too.
        """
        room = _LONG_RUNNING_HEAD if long else _RUNNING_HEAD
        short, title = str(title), str(title)[:100]
        while len(title) > 1 and self._measure.width(short, self._head_size, italic=True) > room:
            title = title.rpartition(" ")[0] or title[:-1]
            short = f"{title.rstrip(',:;')}…"
        return short

    def side_columns(self, table: Table, width: float) -> list[dict[str, Any]]:
        """Return the short attributes that most rows have, as far as there is room for them."""
        columns, room, measure = [], width * 0.45, self._measure
        for one in details(table.rows):
            if one["deep"] or one["count"] * 2 <= len(table.rows):
                continue
            cell = measure.width([get(row, one["name"]) for row in table.rows], self._table_size)
            words = self._context.label(one["label"])
            label = measure.width(words, self._caption_size, font="label", bold=True)
            if cell <= _WIDEST_SHORT_CELL and (needs := max(cell, label) + 3) <= room:
                columns.append(one)
                room -= needs
        return columns

    def is_long_table(self, table: Table, width: float) -> bool:
        """Say whether a table may be split between pages."""
        rows = [f"{get(row, 'name')} {get(row, 'text')}" for row in table.rows]
        return (
            len(rows) > 12
            or self._measure.height(rows, width * 0.85, self._table_size) > _TALLEST_UNBROKEN
        )


def unbroken(title: str) -> Markup:
    """Return a title as HTML that does not break at the hyphen of a word such as Half-Drowned."""
    return Markup(_COMPOUND.sub(r"<nobr>\g<0></nobr>", str(escape(title))))


def contents_classes(contents: Markup, area: Mapping[str, Any], with_colophon: bool) -> list[str]:
    """Return `halved` for contents that take two columns, with `roomy` if those leave room."""
    lines = contents.count("<a ")
    if area["mini"] or lines <= area["height"] / 5.5:
        return []
    room = area["height"] - _CHAPTER_TITLE - _COLOPHON * with_colophon
    return ["halved", "roomy"] if lines / 2 * 0.66 * area["size"] <= room else ["halved"]


def _cover(page: Mapping[str, Any]) -> tuple[bool, float, float, float]:
    """Return whether a cover is a minizine's, its scale, its margin and the width inside that."""
    mini = page["width"] < 100
    scale = min(page["width"] / _HALF_PAGE[0], page["height"] / _HALF_PAGE[1])
    inset = 9 if mini else 14 * max(scale, 1)
    return mini, scale, inset, page["width"] - 2 * inset


def _properties(lengths: Mapping[str, float], sizes: Mapping[str, float]) -> dict[str, str]:
    return {
        **{name: f"{value:.3f}mm" for name, value in lengths.items()},
        **{name: f"{value:.1f}pt" for name, value in sizes.items()},
    }
