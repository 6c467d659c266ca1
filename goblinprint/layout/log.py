"""Turns what WeasyPrint logs into errors and warnings, each at the line that caused it.

Only a message which means that something is lost from the page is an error. A test checks
these lists against WeasyPrint's source.
"""

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

from goblinprint import bundle
from goblinprint.assets.fonts import missing_glyph
from goblinprint.assets.places import Places
from goblinprint.assets.search_path import Assets
from goblinprint.diagnostics import GoblinprintError, Problem, Report, Span
from goblinprint.layout.fetcher import BASE_URL, Refused

LOST = (
    ".notdef glyph",
    "No anchor",
    "Content discarded",
    "Unable to compute content",
    "Only strings are allowed for content",
    '"string(%s)" is only allowed',
    '"element(%s)" is only allowed',
    "This row has more columns",
    "Failed to load image",
    "Failed to load inline SVG",
    "Failed to render SVG",
    "Failed to load stylesheet",
    "Unsupported stylesheet type",
    "Relative URI reference",
    "Unknown bitmap metrics",
    "Unsupported bitmap glyph",
    "Unknown subglyph",
    "Unsupported subglyph",
)
"""How those messages start that stop a build."""
HARMLESS = (
    "Using fontTools instead of HarfBuzz-Subset",
    "Unable to subset",
    "Too many glyphs missing",
    "Error when closing stream",
)
"""These change no page, or follow an error, and leave the user nothing to mend. All else warns."""
_KEYWORDS = {
    "Subgrids": ["subgrid"],
    "Inline grids": ["inline-grid"],
    '"auto-fit"': ["auto-fit", "auto-fill"],
    "Baseline alignment": [": baseline", ":baseline"],
    "Missing %s descriptor": ["@font-face"],
}
"""What to look for in the source, when a message quotes none of it."""
# These count from the start of a rendered <style>, which is no file of the user's.
_POSITION = re.compile(r" at (\d+):(\d+)")
_STYLE = re.compile(r"<style[^>]*>(.*?)</style>", re.DOTALL | re.IGNORECASE)


@contextmanager
def captured(name: str, level: int, handle: Callable[[logging.LogRecord], None]) -> Iterator[None]:
    """Send a logger's records to `handle` alone, however the program has set up logging."""
    logger = logging.getLogger(name)
    before, handler = logger.level, logging.Handler()
    vars(handler)["emit"] = handle
    logger.setLevel(level)
    try:
        with patch.multiple(logger, handlers=[handler], propagate=False, disabled=False):
            yield
    finally:
        logger.setLevel(before)


@contextmanager
def log_as_problems(
    assets: Assets,
    html: str,
    files: set[str],
    at: Span | None,
    report: Report,
    places: Places | None = None,
) -> Iterator[list[Problem]]:
    """Add what is lost to `report`, and yield a list that fills with the warnings.

    `files` are those that the HTML has loaded so far.
    """
    warnings: list[Problem] = []
    seen = set()

    def handle(record: logging.LogRecord) -> None:
        form, values = str(record.msg), record.args if isinstance(record.args, tuple) else ()
        details = [_as_typed(value) for value in values]
        message = record.getMessage()
        if message in seen or form.startswith(HARMLESS) or Refused.__name__ in message:
            return
        seen.add(message)
        in_link = form.startswith("No anchor") or "undefined anchor" in form
        typed = "#" + details[0].strip('"#') if in_link else "".join(details[:1])
        marked = places.find(typed) if places and (in_link or ".notdef" in form) else None
        if form.startswith(".notdef"):
            with report.catching(at):
                raise missing_glyph(details[0], marked or assets.find(details[0]))
            return
        place = marked or _place(assets, files, _clues(form, details, message, html)) or at
        for value, detail in zip(values, details, strict=True):
            message = message.replace(str(value), detail)
        message = " ".join(_POSITION.sub("", message).split()).rstrip(".")[:300]
        if in_link:
            hint = "a link names a heading, room, enemy or Counter, in lower case with hyphens"
            report.add(f'the link "{typed}" leads nowhere', place, hint)
        elif form.startswith(LOST):
            report.add(f"cannot lay this out: {message}", place)
        else:
            hint = "the page is made without it; correct it or remove it"
            warnings.append(Problem(f"the layout passes over this: {message}", place, hint, True))

    with captured("weasyprint", logging.WARNING, handle):
        yield warnings


def _as_typed(value: object) -> str:
    """Return a logged value as the user would have typed it."""
    if keyword := getattr(value, "at_keyword", None):
        prelude = "".join(token.serialize() for token in getattr(value, "prelude", ()))
        return f"@{keyword}{prelude}".strip()
    if isinstance(value, Exception) and len(value.args) > 1:
        return " ".join(part for part in value.args if isinstance(part, str))
    if isinstance(value, tuple) and len(value) == 2 and isinstance(value[1], str):
        return value[1]
    text = str(value).removeprefix(BASE_URL)
    return text[:40] if text.startswith("data:") else text


def _clues(form: str, details: list[str], message: str, html: str) -> Iterator[str]:
    """Yield pieces of text that may stand where the fault is, the most telling first."""
    if form.startswith(("Ignored `", "Deprecated `")):
        name, value = details[:2]
        # A value that came from a variable is logged as it was worked out.
        yield from (f"{name}:{rest}" for rest in (value.rstrip(), " var(", "var("))
        return
    if form.startswith("No anchor"):
        yield f"#{details[0]}"
    elif form.startswith("Unsupported color space"):
        yield f"color({details[0]}"
    elif form.startswith("Anchor defined twice"):
        yield f'id="{details[0]}"'
    elif form.startswith(("Invalid or unsupported selector", "Failed to apply CSS rule")):
        yield from (quoted.strip() for quoted in re.findall("'(.+)'", details[0]))
        yield from (f":{word}" for word in re.findall(r"[\w-]+$", details[0]))
    yield from (word for start in _KEYWORDS if form.startswith(start) for word in _KEYWORDS[start])
    yield from (detail for detail in details if detail.startswith("@"))
    if position := _POSITION.search(message):
        line = int(position[1])
        # A template's own styles come after ours.
        for style in reversed(_STYLE.findall(html)):
            yield from (text.strip() for text in style.split("\n")[line - 1 : line])
    yield from (detail.strip() for detail in details if not detail.isdecimal())


def _place(assets: Assets, files: set[str], clues: Iterable[str]) -> Span | None:
    """Return where the first clue stands in the user's files. Ours cause no message."""
    for clue in (clue for clue in clues if len(clue) > 3):
        places = [assets.find_in_template(clue), assets.pack.find(clue)]
        for name in sorted(name for name in files if name.lower().endswith(".svg")):
            with suppress(GoblinprintError):
                places.append(assets.source(name).find(clue))
        for place in filter(None, places):
            if not Path(place.source.name).resolve().is_relative_to(bundle.TEMPLATES.resolve()):
                return place
    return None
