"""A chapter's pictures: files beside it, pictures embedded in it, or the pack's art by name."""

import binascii
import posixpath
import re
from base64 import b64decode
from collections.abc import Mapping
from urllib.parse import quote, unquote, unquote_to_bytes

from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.assets.images import SVG, drawing, is_markup, raster, read_image
from goblinprint.assets.pictures import CROPPED, address_of
from goblinprint.diagnostics import GoblinprintError, error
from goblinprint.loading.files import find_anywhere, find_file

_PLACING = re.compile(r"(left|right)?\s*(?:(\d{1,3})\s*(%|mm))?\s*(left|right)?", re.IGNORECASE)
_BLEED = re.compile(r",?\s*\bbleed\b,?", re.IGNORECASE)
_LENGTH = re.compile(r"(\d{1,5}(?:\.\d*)?|\.\d+) *(in|cm|mm|pt|px|em|%|)")
_MM = {"in": 25.4, "cm": 10, "mm": 1, "pt": 25.4 / 72, "px": 25.4 / 96, "": 25.4 / 96, "em": 3.5}


def length(typed: str, room: float) -> float:
    """Return a length such as `2in`, `50%` or `300` (pixels) in mm, or 0 if it is none."""
    if not (found := _LENGTH.fullmatch(typed.strip().lower())):
        return 0
    return float(found[1]) * (room / 100 if found[2] == "%" else _MM[found[2]])


def picture(context: RenderContext, address: str, chapter: str, alt: str, css: str = "") -> Markup:
    """Return an `<img>`, whose style is `css`."""
    embedded = address.startswith("data:")
    name = "picture" if embedded else unquote(address).replace("\\", "/")
    name = re.sub(r"(?<=\w)(\.\w{3,4})[?#].*", r"\1", name)
    if ":" in name or not name:
        hint = "copy the picture into the pack's folder, and give its name"
        raise error(f'the picture "{address[:80]}" is not in the pack', hint=hint)
    drawn, source = _embedded(address) if embedded else _named(context, name, chapter)
    # A tagged PDF needs words for every picture, even one with no caption.
    alt = alt or re.sub(r"[-_]", " ", posixpath.splitext(posixpath.basename(name))[0])
    kind = ("drawing" if drawn else "photo") + " embedded" * embedded
    style = Markup(' style="{}"').format(css) if css else ""
    return Markup('<img class="{}" src="{}" alt="{}"{}>').format(kind, source, alt, style)


def _embedded(address: str) -> tuple[bool, str]:
    kind, _, typed = address.partition(",")
    try:
        data = b64decode(typed + "==") if kind.endswith(";base64") else unquote_to_bytes(typed)
    except (binascii.Error, ValueError):
        data = b""
    image = drawing(data, None) if is_markup(data) else raster(data, None)
    return is_markup(data), address_of(image)


def _named(context: RenderContext, name: str, chapter: str) -> tuple[bool, str]:
    is_file = bool(posixpath.splitext(name)[1])
    try:
        if not is_file:
            return True, address_of(context.pictures.art(name + CROPPED))
        name = _path_of(context, name, chapter)
        drawn = read_image(context.assets.path(name)).mime == SVG
        if drawn and context.options.light:
            return True, address_of(context.pictures.art(name))
        return drawn, quote(name)
    except GoblinprintError as failure:
        # The chapter's line is more use than the picture's own file.
        problem = failure.problems[0]
        message = problem.message.replace("this image", f'the picture "{name}"')
        hint = problem.hint
        if not is_file:
            message = f'there is no picture "{name}"'
            named = re.sub(r"art/([\w/-]+)\.svg", r"\1", hint)
            hint = named if named != hint else "give a file's whole name, such as toad.png"
        raise error(message, hint=hint) from None


def _path_of(context: RenderContext, name: str, chapter: str) -> str:
    """Find a file beside the chapter, or else anywhere in the pack, as Obsidian does."""
    folders = context.game.pack.folders
    near = posixpath.normpath(posixpath.join(posixpath.dirname(chapter), name)).lstrip("/")
    for path in (near, posixpath.normpath(name).lstrip("/")):
        # Asking the assets tells the cache that a file put here later would change the book.
        if context.assets.has(path) and find_file(path, folders):
            return path
    return find_anywhere(name.lstrip("/"), folders) or near


def figure(
    image: Markup, caption: Markup, title: str, given: Mapping[str, str], room: float
) -> Markup:
    """Return a `<figure>`. A title such as `right 40%` places it; any other is its caption."""
    asked = f"{given.get('float')} {given.get('align')} {given.get('class')}".lower()
    side = found[0] if (found := re.search("left|right", asked)) else ""
    share = min(100, 100 * length(given.get("width", ""), room) / room)
    placing, bleeds = _BLEED.subn("", title.strip())
    if found := _PLACING.fullmatch(placing.strip()):
        side = (found[1] or found[4] or side).lower()
        if found[2]:
            share = int(found[2]) * (1 if found[3] == "%" else 100 / room)
            if not 0 < share <= 100:
                hint = f"there is room for {room:.0f} mm, which is 100%"
                raise error(f"a picture cannot be {found[2]}{found[3]} wide here", hint=hint)
    elif title != caption.striptags():
        caption = Markup(" ").join(filter(None, [caption, title]))
    width = f"width: {share:.1f}%" if share else ""
    words = Markup("<figcaption>{}</figcaption>").format(caption) if caption else ""
    inside = Markup('<div class="whole">{}{}</div>' if side else "{}{}").format(image, words)
    edge = Markup(' data-bleed="near"' if found and bleeds else "")
    tag = Markup('<figure class="{} {}" style="{}"{}>{}</figure>')
    return tag.format(side, "sized" if width else "", width, edge, inside)
