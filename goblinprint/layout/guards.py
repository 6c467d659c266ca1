"""Limits on one layout: its time, its pages, their size and the longest word."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from goblinprint import limits
from goblinprint.assets.places import Places
from goblinprint.assets.search_path import Assets
from goblinprint.diagnostics import GoblinprintError, Span, describe_exception, error
from goblinprint.layout import boxes
from goblinprint.layout.book.tree import PIXELS_A_MM
from goblinprint.layout.log import captured
from goblinprint.layout.runs.divide import NeedsBoxes
from goblinprint.templating.environment import written_length

MOST_PAGES = 2000
LONGEST_WORD = 500
LONGEST_SIDE_MM = 1300
CHARACTERS_A_SECOND = 4000
# Thai, Chinese and their neighbours are written without spaces.
_UNSPACED = "\u0e00-\u109f\u1780-\u17ff\u2e80-\ud7ff"
_LONG_WORD = re.compile(rf"(?<![^\s{_UNSPACED}])[^\s{_UNSPACED}]{{{LONGEST_WORD + 1}}}")


@contextmanager
def guarded(assets: Assets, html: str, at: Span | None) -> Iterator[None]:
    """Bound a layout's time, memory and pages, and report a crash in it as the document's fault."""

    def count_pages(record: logging.LogRecord) -> None:
        # WeasyPrint's progress log is the only way to stop it before its last page.
        page = record.args[0] if isinstance(record.args, tuple) and record.args else 0
        if "Page %d" in record.msg and isinstance(page, int) and page > MOST_PAGES:
            hint = "split it into several, or look for a height or a margin that is far too large"
            raise error(f"this document has over {MOST_PAGES:,} pages", at, hint)

    try:
        with (
            captured("weasyprint.progress", logging.INFO, count_pages),
            limits.bounded(
                "laying this out",
                at,
                trusted=assets.pack.bundled,
                seconds=2 * limits.SECONDS,
                memory=limits.WORKER_MEMORY,
            ),
        ):
            limits.allow(written_length(html) / CHARACTERS_A_SECOND)
            yield
    except (GoblinprintError, NeedsBoxes):
        raise
    except Exception as failure:  # Odd CSS leads WeasyPrint to raise all sorts.
        reason = describe_exception(failure)
        hint = "simplify the template's CSS or its pictures"
        raise error(f"cannot lay this out ({reason})", at, hint) from failure


def check_source(assets: Assets, places: Places, source: Any, at: Span | None) -> None:
    longest = max(map(len, " ".join(source.etree_element.itertext()).split()), default=0)
    for element, text in boxes.texts(source) if longest > LONGEST_WORD else ():
        if word := _LONG_WORD.search(text):
            message = f'"{word[0][:20]}…" is a word of over {LONGEST_WORD} letters'
            place = places.of(element, word[0][:100]) or assets.find(word[0][:100])
            raise error(message, place or at, "put spaces in it")
    for element in source.etree_element.iter():
        if "attachment" in element.get("rel", "").lower():
            place = assets.find_in_template("attachment") or at
            raise error("a document cannot carry attachments", place, "remove the link")


def check_pages(pages: list[Any], at: Span | None) -> None:
    for page in pages:
        if not boxes.has_room(page):
            hint = "correct the `size` or `margin` in the template's @page rule"
            raise error("a page's margins leave no room on it", at, hint)
        across = page.width + page.bleed["left"] + page.bleed["right"]
        down = page.height + page.bleed["top"] + page.bleed["bottom"]
        if not max(across, down) <= LONGEST_SIDE_MM * PIXELS_A_MM:
            message = f"a page is over {LONGEST_SIDE_MM:,} mm across"
            raise error(message, at, "correct the `size` or `bleed` in the template's @page rule")
