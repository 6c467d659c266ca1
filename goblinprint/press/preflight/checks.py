"""The rules that preflight applies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, hypot
from typing import Any

from pikepdf import Array, Dictionary, Name, Pdf

from goblinprint.paper.printers import Printer, Rules
from goblinprint.paper.sizes import INCH, MM, SMALLEST, UNPRINTABLE
from goblinprint.press.pdf.annotations import printing_annotations
from goblinprint.press.pdf.files import opened
from goblinprint.press.pdf.pages import UprightPage, as_box, upright_pages
from goblinprint.press.pdf.pdfium import opened_in_pdfium
from goblinprint.press.pdf.placement import in_mm, same_size
from goblinprint.press.preflight.barcode import words_in_corner
from goblinprint.press.preflight.bleed import SIDES, unfilled_sides
from goblinprint.press.preflight.findings import Finding, Severity
from goblinprint.press.preflight.raster import TextFaults, is_blank, text_faults
from goblinprint.press.preflight.usage import Usage, UsageReader
from goblinprint.press.shop.parts import made_for, part_of, rules_for

_HOME_PPI, _HOME_INK = 150, 300
_ROUNDING = 0.05
# 3 mm and an eighth of an inch are the same bleed to a guillotine.
_BLEED_SLACK = 0.2 * MM
_REBUILD = "build it with --for press, or export it as PDF/X-1a"


def preflight(pdf: bytes, printer: Printer | None = None) -> list[Finding]:
    """Check a PDF against a print shop's rules or, without one, for printing at home.

    Our press files are labelled with their printer and part; for others the part is guessed.
    """
    with opened(pdf) as document, opened_in_pdfium(pdf) as pdfium:
        pages, reader = upright_pages(document), UsageReader()
        printer, rules, part = printer or made_for(document), None, None
        findings: list[Finding] = []
        if printer:
            part = part_of(pages, printer)
            rules = rules_for(part, printer)
            findings += _page_count(pages, printer, rules, pdfium)
        claim = str(document.docinfo.get("/GTS_PDFXVersion", ""))
        cmyk = printer.colour == "cmyk" if printer else claim.startswith("PDF/X-1")
        if cmyk:
            findings += _output_intent(document)
        if printer and part:
            findings += _edition(claim, printer)
            findings += words_in_corner(pdfium, pages, printer, part)
        for number, page in enumerate(pages, 1):
            usage = reader.page(page)
            safe = rules.safe.on_page(number) if rules else (UNPRINTABLE,) * 4
            zone = page.trim.grown(*(-margin for margin in safe))
            faults = text_faults(pdfium[number - 1], page, zone, SMALLEST - _ROUNDING)
            found = [
                *(_boxes(page, number, rules) if rules else ()),
                *(_bleed(pdfium[number - 1], page, number, rules) if rules else ()),
                *(_size(page, pages[0], rules) if part != "sheets" else ()),
                *_fonts(usage),
                *_resolution(usage, printer.image_ppi if printer else _HOME_PPI),
                *_colour(usage, printer, cmyk),
                *_ink(usage, printer),
                *(_transparency(page, usage, cmyk) if printer or cmyk else ()),
                *_text(faults, max(safe), at_home=not printer),
            ]
            findings += [replace(finding, page=number) for finding in found]
        return findings


def _page_count(
    pages: Sequence[UprightPage], printer: Printer, rules: Rules, pdfium: Any
) -> Iterator[Finding]:
    count = len(pages)
    if rules.bindings and not any(binding.takes(count) for binding in rules.bindings):
        yield Finding(
            "page-count",
            "error",
            f"{printer.title} cannot bind {count} page{'s' * (count != 1)}",
            f"they take {', or '.join(map(str, rules.bindings))}",
        )
    if rules.backs_first and count % 2:
        yield Finding(
            "page-count",
            "error",
            f"a page count of {count} leaves a card with one side",
            "order the pages back 1, front 1, back 2, front 2, and so on",
        )
    if rules.last_page_blank and not is_blank(pdfium[count - 1]):
        yield Finding(
            "page-count",
            "error",
            f"{printer.title} needs the last page blank",
            "add blank pages at the end",
            count,
        )


def _output_intent(document: Pdf) -> Iterator[Finding]:
    listed: Any = document.Root.get("/OutputIntents")
    intents = list(listed) if isinstance(listed, Array) else []
    if not any(
        isinstance(each, Dictionary) and each.get("/S") == Name.GTS_PDFX for each in intents
    ):
        message = "there is no output intent to say which press the colours are for"
        yield Finding("colour", "error", message, _REBUILD)


def _edition(claim: str, printer: Printer) -> Iterator[Finding]:
    if printer.pdfx and claim.startswith("PDF/X-1") and claim[-4:] != printer.pdfx[-4:]:
        message = f"this is {claim}, and {printer.title} asks for {printer.pdfx}"
        hint = f"build it with --printer {printer.name}, or export it as {printer.pdfx}"
        yield Finding("colour", "warning", message, hint)


def _boxes(page: UprightPage, number: int, rules: Rules) -> Iterator[Finding]:
    entries = page.raw.obj
    hint = f"build it with --for press, or export it with {_length(max(rules.bleed))} of bleed"
    if "/TrimBox" not in entries:
        yield Finding("boxes", "error", "there is no trim box to say where to cut", hint)
        return
    inner = as_box(entries.TrimBox)
    for name in ("BleedBox", "MediaBox"):
        outer = as_box(entries.get(f"/{name}", inner))
        if min(outer.margins(inner)) < -_ROUNDING:
            yield Finding("boxes", "error", f"the {name} is smaller than a box inside it", hint)
            return
        inner = outer
    wanted = rules.bleed.on_page(number)
    bleeds = zip(SIDES, page.bleed.margins(page.trim), wanted, strict=True)
    if short := [side for side, has, wants in bleeds if has < wants - _BLEED_SLACK]:
        yield Finding("boxes", "error", f"too little bleed at the {', '.join(short)}", hint)
    spares = zip(SIDES, page.visible.margins(page.trim), wanted, strict=True)
    if extra := [side for side, has, wants in spares if has > wants + _BLEED_SLACK]:
        yield Finding(
            "boxes",
            "warning" if min(wanted) else "error",
            f"the page is larger than its trim and bleed at the {', '.join(extra)}",
            "export it with no printer’s marks"
            + ("" if min(wanted) else " and no bleed at the spine"),
        )


def _bleed(drawn: Any, page: UprightPage, number: int, rules: Rules) -> Iterator[Finding]:
    if sides := unfilled_sides(drawn, page, rules.bleed.on_page(number)):
        yield Finding(
            "bleed",
            "warning",
            f"ink reaches the trim but does not fill the bleed at the {', '.join(sides)}",
            f"run it {_length(max(rules.bleed))} past the trim, or the cut may leave a white edge",
        )


def _size(page: UprightPage, first: UprightPage, rules: Rules | None) -> Iterator[Finding]:
    # At home, a page turned sideways is still the same paper.
    sizes = [first.size] if rules else [first.size, first.size.turned()]
    if not any(same_size(page.size, size, 0.5 * MM) for size in sizes):
        yield Finding(
            "boxes",
            "error" if rules else "warning",
            f"the size is {in_mm(page.size)}, but page 1 is {in_mm(first.size)}",
            "give every page the same size",
        )
    elif rules and rules.size and not same_size(page.size, rules.size, 0.5 * MM):
        yield Finding(
            "boxes",
            "warning",
            f"the size is {in_mm(page.size)}, and the preset is for {in_mm(rules.size)}",
            "ask the printer whether they make this size",
        )


def _fonts(usage: Usage) -> Iterator[Finding]:
    for name in sorted(usage.missing_fonts):
        hint = "export it with all fonts embedded, or the printer will swap in another"
        yield Finding("fonts", "error", f"the font {name} is not embedded", hint)


def _resolution(usage: Usage, wanted: int) -> Iterator[Finding]:
    worst = min(usage.images, key=lambda image: (image.ppi, image), default=None)
    if worst and (ppi := round(worst.ppi)) < wanted:
        yield Finding(
            "resolution",
            "error" if ppi < wanted / 2 else "warning",
            f"an image has {ppi} pixels an inch at its printed size, and needs {wanted}",
            f"it is {worst.width} × {worst.height} pixels: use one "
            f"{ceil(worst.width * wanted / worst.ppi)} wide, or print it smaller",
        )


def _colour(usage: Usage, printer: Printer | None, cmyk: bool) -> Iterator[Finding]:
    for what in sorted(usage.unread):
        hint = "look at it closely on the printer’s proof"
        yield Finding("colour", "warning", f"the ink of {what} could not be measured", hint)
    if cmyk and (wrong := sorted(usage.spaces - {"grey", "CMYK"})):
        severity: Severity = "warning" if wrong == ["spot"] else "error"
        message = f"{' and '.join(wrong)} colour is used where CMYK is wanted"
        yield Finding("colour", severity, message, _REBUILD)
    if not printer:
        return
    if not cmyk and usage.spaces & {"CMYK", "profiled CMYK", "spot"}:
        message = f"CMYK or spot colour is used, and {printer.title} prefers RGB"
        yield Finding("colour", "warning", message, "export it in sRGB, or colours may shift")
    limit = printer.black_text_up_to
    if limit and any(hypot(*up) <= limit for up in usage.coloured_text):
        yield Finding(
            "colour",
            "warning",
            f"text of {limit:g} pt or less is printed in coloured inks",
            "make it black ink alone, which stays sharp when the plates shift",
        )


def _ink(usage: Usage, printer: Printer | None) -> Iterator[Finding]:
    limit = printer.ink_limit if printer else None
    if usage.peak_ink > (limit or _HOME_INK) + 0.01:
        yield Finding(
            "ink",
            "error" if limit else "warning",
            f"ink reaches {ceil(usage.peak_ink - 0.01)}%, over the limit of {limit or _HOME_INK}%",
            "use black ink alone for blacks, or convert with an ink-limited profile",
        )


def _transparency(page: UprightPage, usage: Usage, cmyk: bool) -> Iterator[Finding]:
    # A group with nothing see-through in it is harmless, except that PDF/X-1a bans it.
    kinds = usage.transparency if cmyk else usage.transparency - {"a transparency group"}
    if kinds:
        yield Finding(
            "transparency",
            "error" if cmyk else "warning",
            f"there is transparency: {', '.join(sorted(kinds))}",
            "use flat colours, or flatten it when exporting",
        )
    if printing_annotations(page.raw):
        yield Finding(
            "transparency",
            "error" if cmyk else "warning",
            "form fields or comments lie over the page, and a press may leave them out",
            "flatten them when exporting",
        )


def _text(faults: TextFaults, margin: float, *, at_home: bool) -> Iterator[Finding]:
    if faults.tiny:
        yield Finding(
            "tiny-text",
            "warning",
            f'text is {faults.smallest:.1f} pt at its printed size: "{faults.tiny}"',
            f"make it {SMALLEST:g} pt or more",
        )
    hint = f"keep text {_length(margin)} from the {'edge of the paper' if at_home else 'trim'}"
    if faults.cut_off:
        yield Finding("safe-zone", "error", f'text will be cut off: "{faults.cut_off}"', hint)
    if faults.unsafe:
        message = f'text is outside the safe zone: "{faults.unsafe}"'
        yield Finding("safe-zone", "warning", message, hint)


def _length(points: float) -> str:
    return f"{points / MM:.4g} mm ({points / INCH:.3g} in)"
