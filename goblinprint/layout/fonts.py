"""Gives WeasyPrint a pack's fonts, and no others."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from goblinprint import limits
from goblinprint.assets.context import RenderContext
from goblinprint.assets.fonts import BOLD, Fonts
from goblinprint.diagnostics import error
from goblinprint.layout.book.facts import fact
from goblinprint.layout.fetcher import BASE_URL
from goblinprint.layout.pango import no_system_fonts, weasyprint


def font_configuration(fonts: Fonts) -> Any:
    """Return the configuration for a set of fonts, which is kept from one layout to the next."""
    # A fork shares its folder with the parent's, and would skip a font that another had added.
    return _font_configuration(tuple(fonts.all), limits.is_confined())


@cache
def _font_configuration(*_key: object) -> Any:
    text = weasyprint().text
    ffi, fontconfig, pangoft2 = text.ffi.ffi, text.ffi.fontconfig, text.ffi.pangoft2
    ffi.cdef("FcConfig *FcConfigCreate(void); int FcConfigBuildFonts(FcConfig *);", override=True)

    class PackFonts(text.fonts.FontConfiguration):  # type: ignore[misc, name-defined]
        def __init__(self) -> None:
            with no_system_fonts():
                super().__init__()
            # Some Windows builds cannot see our environment, and have loaded the system's fonts.
            self._config = ffi.gc(fontconfig.FcConfigCreate(), fontconfig.FcConfigDestroy)
            fontconfig.FcConfigBuildFonts(self._config)
            assert fontconfig.FcConfigGetFonts(self._config, fontconfig.FcSetSystem).nfont == 0
            font_map = ffi.cast("PangoFcFontMap *", self.font_map)
            pangoft2.pango_fc_font_map_set_config(font_map, self._config)

        def add_font_face(self, *arguments: Any) -> None:
            try:
                super().add_font_face(*arguments)
            except OSError as failure:
                # The part that was written would be taken for the whole font next time.
                _font_configuration.cache_clear()
                message = f"a temporary file could not be written: {failure.strerror}"
                hint = "make room on the disk that holds temporary files"
                raise error(message, hint=hint) from None

    return PackFonts()


def font_stylesheet(fonts: Fonts, configuration: Any, fetch: Any) -> Any:
    """Return a stylesheet for a template that names no font: Pango crashes if it has none."""
    rules = f"{fonts.css()}html{{font-family:{fonts.stack(fonts.fallbacks[0])}}}"
    return weasyprint().CSS(
        string=rules, base_url=BASE_URL, url_fetcher=fetch, font_config=configuration
    )


def warn_of_missing_styles(context: RenderContext, pages: list[Any]) -> None:
    """Warn wherever words marked as bold or italic are set in a font that has no such style."""
    found = (fact(page._page_box, "styles", lambda box: [*_marked_styles(box)]) for page in pages)
    wanted = dict.fromkeys((tuple(families), style) for page in found for families, style in page)
    text_font = context.game.content.theme.text_font
    for families, style in wanted:
        context.warn(*context.fonts.missing_style(families, style, text_font))
    context.warn(*context.fonts.unreadable)


def _marked_styles(box: Any) -> Iterator[tuple[tuple[str, ...], str]]:
    box = getattr(box, "_box", box)
    if box.element_tag == "strong" and box.style["font_weight"] > BOLD:
        yield tuple(box.style["font_family"]), "bold"
    elif box.element_tag == "em" and box.style["font_style"] != "normal":
        yield tuple(box.style["font_family"]), "italic"
    for child in getattr(box, "children", ()):
        yield from _marked_styles(child)
