"""Our patches to WeasyPrint. A test for each checks its signature, and that it is still needed."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pkgutil import resolve_name
from typing import Any
from unittest.mock import patch

from goblinprint.layout.patches import (
    cascade,
    columns,
    font_sizes,
    line_breaks,
    page_references,
    pagination,
    repeats,
    slot_tags,
    text,
)
from goblinprint.layout.runs import hollow, margins, paint


def _split_first_line(theirs: Any, *values: Any, **named: Any) -> Any:
    return line_breaks.split_first_line(partial(repeats.split_first_line, theirs), *values, **named)


_COLLECTOR = "weasyprint.css.targets.TargetCollector"
PATCHES: dict[tuple[str, str], Callable[..., Any]] = {
    ("weasyprint.layout.block", "columns_layout"): columns.columns_layout,
    ("weasyprint.layout", "make_all_pages"): pagination.make_all_pages,
    ("weasyprint.css", "StyleFor"): cascade.style_for,
    ("weasyprint.layout.page", "set_page_type_computed_styles"): cascade.style_page,
    ("weasyprint.css", "to_pixels"): font_sizes.to_pixels,
    ("weasyprint.css", "preprocess_declarations"): repeats.preprocess_declarations,
    ("weasyprint.css.ComputedStyle", "__init__"): repeats.fill_style,
    ("weasyprint.css.AnonymousStyle", "__init__"): repeats.fill_style,
    ("cssselect2.ElementWrapper", "iter_next_siblings"): repeats.iter_next_siblings,
    ("tinycss2", "parse_stylesheet"): repeats.parse_stylesheet,
    ("tinyhtml5.inputstream.HTMLUnicodeInputStream", "chars_until"): repeats.chars_until,
    ("weasyprint.layout.preferred", "split_first_line"): repeats.split_first_line,
    ("weasyprint.layout.inline", "get_next_linebox"): line_breaks.get_next_linebox,
    ("weasyprint.layout.inline", "split_first_line"): _split_first_line,
    ("weasyprint.text.line_break.Layout", "setup"): text.set_up_layout,
    ("weasyprint.layout.inline", "strut"): text.strut,
    ("weasyprint.css.ComputedStyle", "__missing__"): text.style_value,
    ("weasyprint.pdf.tags", "_build_box_tree"): slot_tags.build_box_tree,
    (_COLLECTOR, "collect_missing_counters"): page_references.collect_missing_counters,
    ("weasyprint.css", "find_stylesheets"): repeats.find_stylesheets,
    ("weasyprint.formatting_structure.build", "element_to_box"): hollow.element_to_box,
    ("weasyprint.layout", "make_margin_boxes"): margins.make_margin_boxes,
    ("weasyprint.draw", "draw_stacking_context"): paint.draw_stacking_context,
}


@contextmanager
def patched_weasyprint() -> Iterator[None]:
    """Replace each target with our function, which is given the original as its first argument."""
    with ExitStack() as stack:
        for (path, name), ours in PATCHES.items():
            owner = resolve_name(path)
            stack.enter_context(patch.object(owner, name, _wrapper(ours, getattr(owner, name))))
        yield


def _wrapper(ours: Callable[..., Any], theirs: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values, **named: ours(theirs, *values, **named)
