"""What WeasyPrint works out afresh for every piece of text, worked out once for its style.

Nothing here changes a page.
"""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import Any

FONT_PROPERTIES = """
    direction font_family font_feature_settings font_kerning font_language_override font_size
    font_stretch font_style font_variant_alternates font_variant_caps font_variant_east_asian
    font_variant_ligatures font_variant_numeric font_variant_position font_variation_settings
    font_weight lang text_decoration_line
""".split()  # noqa: SIM905
"""All that WeasyPrint reads to set up a Pango layout."""
_FONT = itemgetter(*FONT_PROPERTIES)


def set_up_layout(theirs: Any, layout: Any, style: Any) -> None:
    """Copy an empty Pango layout in the right font, which is far quicker than making one."""
    if "empty_layout" not in vars(style):
        known = vars(style.font_config).setdefault("empty_layouts", {})
        if (font := repr(_FONT(style))) not in known:
            theirs(fresh := object.__new__(type(layout)), style)
            known[font] = vars(fresh) | {"style": None}
        style.empty_layout = known[font]
    vars(layout).update(style.empty_layout, style=style)
    layout.layout = _copier()(layout.layout)


@cache
def _copier() -> Callable[[Any], Any]:
    from weasyprint.text.ffi import ffi, gobject, pango

    ffi.cdef("PangoLayout *pango_layout_copy(PangoLayout *);", override=True)
    return lambda layout: ffi.gc(pango.pango_layout_copy(layout), gobject.g_object_unref)


def strut(theirs: Any, style: Any) -> Any:
    """Keep a style's line height and baseline, which are asked for by each box on each line."""
    if "strut" not in vars(style):
        style.strut = theirs(style)
    return style.strut


def style_value(theirs: Any, style: Any, name: str) -> Any:
    """Take an inherited value straight from the parent, where it has been checked already."""
    if name in _inherited() and name not in style.cascaded and style.parent_style is not None:
        return style.setdefault(name, style.parent_style[name])
    return theirs(style, name)


@cache
def _inherited() -> Any:
    from weasyprint.css.properties import INHERITED

    return INHERITED
