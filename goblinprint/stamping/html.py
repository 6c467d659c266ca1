"""The same blanks filled in as HTML: slower than stamping, but tagged, shaped and viewable."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from html import escape
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from goblinprint.art.picture import Layer, Picture
from goblinprint.assets.pictures import data_url
from goblinprint.layout.slot import Slot
from goblinprint.stamping.css_scope import scope_name, scoped
from goblinprint.stamping.fill import FilledPage, SlotValue
from goblinprint.stamping.text_fit import Fit, needs_shaping, note_size, pip_centres, top_margin

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"}


def filled_html(copies: Sequence[FilledPage]) -> str:
    import tinyhtml5

    blanks = {
        blank: tinyhtml5.parse(blank.html, namespace_html_elements=False)
        for blank in dict.fromkeys(copy.blank for copy in copies)
    }
    bodies, names = [], {blank: scope_name(number) for number, blank in enumerate(blanks)}
    for position, copy in enumerate(copies):
        body = deepcopy(blanks[copy.blank].find("body"))
        places = {e.get("data-slot"): e for e in body.iter() if "data-slot" in e.attrib}
        for mark in copy.marks:
            _fill(places[mark.slot.name], mark)
        if position:
            _rename_anchors(body, position)
        named = f' data-bookmark="{escape(copy.title)}"' if copy.title and copies[1:] else ""
        opening = f'<div class="{names[copy.blank]}" style="break-before: page"{named}>'
        bodies.append(f"{opening}{_inner(body)}</div>")
    first = next(iter(blanks.values()))
    styles = scoped(["".join(map(_inner, tree.findall("head/style"))) for tree in blanks.values()])
    head = "".join(_html(part) for part in first.find("head") if part.tag != "style")
    return (
        f"<!doctype html><html{_attributes(first)}><head>{head}<style>{styles}</style></head>"
        f"<body{_attributes(first.find('body'))}>{''.join(bodies)}</body></html>"
    )


def _rename_anchors(body: Element, position: int) -> None:
    for element in body.iter():
        if "id" in element.attrib:
            element.set("id", f"{element.get('id')}-{position}")
        if element.get("href", "").startswith("#"):
            element.set("href", f"{element.get('href')}-{position}")


def _fill(element: Element, mark: SlotValue) -> None:
    slot, content = mark
    if isinstance(content, Fit):
        _write(element, slot, content)
        return
    picture = _circles(slot, content) if isinstance(content, int) else content
    style = (
        f"position:absolute;display:block;width:{slot.width}pt;height:{slot.height}pt;"
        "object-fit:contain;object-position:50% 100%"
    )
    SubElement(element, "img", src=data_url(picture), alt=picture.alt, style=style)


def _circles(slot: Slot, count: int) -> Picture:
    if slot.kind == "tick":
        radius = 0.39 * min(slot.width, slot.height)
        svg = f'<circle cx="{slot.width / 2}" cy="{slot.height / 2}" r="{radius}"/>'
        paint, alt = f'fill="{slot.colour}"', f"{slot.label}: yes"
    else:
        across, centres = pip_centres(slot, count) or (0, [])
        svg = "".join(f'<circle cx="{x}" cy="{y}" r="{across / 2 - 0.45}"/>' for x, y in centres)
        paint = f'fill="none" stroke="{slot.colour}" stroke-width="0.9"'
        alt = f"{slot.label}: {count}"
    return Picture((0, 0, slot.width, slot.height), (Layer(f"<g {paint}>{svg}</g>"),), alt=alt)


def _write(element: Element, slot: Slot, fit: Fit) -> None:
    """The fitter's line breaks are kept, unless shaping will change the widths that it went by."""
    reflow = any(needs_shaping(span.text) for line in fit.lines for span in line)
    style = (
        f"font-size:{fit.size}pt;line-height:{fit.pitch}pt;padding-top:{top_margin(slot, fit)}pt;"
        "hyphens:none;"
    )
    # Out of the flow, a value cannot move the blank's own boxes from under the form's fields.
    style += "" if reflow else f"white-space:pre;position:absolute;width:{slot.width}pt"
    box = SubElement(element, "div", style=style)
    paragraph = None
    for number, line in enumerate(fit.lines):
        if paragraph is None:
            paragraph = SubElement(box, "div", dir="auto")
        for (bold, italic, small), spans in groupby(line, lambda span: span.run[1:]):
            styles = [
                "line-height:0",
                "font-weight:700" if bold else "",
                "font-style:italic" if italic else "",
                f"font-size:{note_size(fit.size)}pt" if small else "",
            ]
            text = SubElement(paragraph, "span", style=";".join(filter(None, styles)))
            text.text = "".join(span.text for span in spans)
        # Pango will not reliably break inside a word, so the fitter's own break is kept there.
        split_word = line and len(line[-1].text) == 1 and len(line[-1].run.text) > 1
        if number in fit.ends or split_word:
            paragraph = None
        elif line and number + 1 < len(fit.lines):
            text.tail = " " if reflow else "\n"


def _attributes(element: Element) -> str:
    pairs: Iterable[tuple[str, str]] = element.items()
    return "".join(f' {key.rpartition("}")[2]}="{escape(value)}"' for key, value in pairs)


def _inner(element: Element) -> str:
    text = element.text or ""
    children = (_html(child) + escape(child.tail or "", quote=False) for child in element)
    return (text if element.tag == "style" else escape(text, quote=False)) + "".join(children)


def _html(element: Element) -> str:
    if not isinstance(element.tag, str):
        return ""
    tag = element.tag.rpartition("}")[2]
    opening = f"<{tag}{_attributes(element)}>"
    return opening if tag in _VOID else f"{opening}{_inner(element)}</{tag}>"
