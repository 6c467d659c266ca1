"""A chapter's pictures: files beside it, or the pack's art by name."""

import posixpath
import re
from urllib.parse import quote, unquote

from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.assets.images import read_image
from goblinprint.assets.pictures import CROPPED, data_url
from goblinprint.diagnostics import GoblinprintError, error

_PLACING = re.compile(r"(left|right)?\s*(?:(\d{1,3})\s*(%|mm))?\s*(left|right)?", re.IGNORECASE)


def picture(context: RenderContext, address: str, chapter: str, alt: str) -> Markup:
    name = unquote(address).replace("\\", "/")
    if ":" in name or name.startswith("/") or not name:
        hint = "copy the picture into the pack's folder, and give its name"
        raise error(f'the picture "{address[:80]}" is not in the pack', hint=hint)
    try:
        if posixpath.splitext(name)[1]:
            name = posixpath.normpath(posixpath.join(posixpath.dirname(chapter), name))
            drawn = read_image(context.assets.path(name)).mime == "image/svg+xml"
            source = quote(name)
        else:
            drawn, source = True, data_url(context.pictures.art(name + CROPPED))
    except GoblinprintError as failure:
        # The chapter's line is more use than the picture's own file.
        problem = failure.problems[0]
        message = problem.message.replace("this image", f'the picture "{name}"')
        hint = problem.hint
        if not posixpath.splitext(name)[1]:
            message = f'there is no picture "{name}"'
            named = re.sub(r"art/([\w/-]+)\.svg", r"\1", hint)
            hint = named if named != hint else "give a file's whole name, such as toad.png"
        raise error(message, hint=hint) from None
    # A tagged PDF needs words for every picture, even one with no caption.
    alt = alt or re.sub(r"[-_]", " ", posixpath.splitext(posixpath.basename(name))[0])
    tag = Markup('<img class="{}" src="{}" alt="{}">')
    return tag.format("drawing" if drawn else "photo", source, alt)


def figure(image: Markup, caption: Markup, title: str, room: float) -> Markup:
    """A title such as `right 40%` places the picture; any other is its caption."""
    side, width = "", ""
    if found := _PLACING.fullmatch(title.strip()):
        side = (found[1] or found[4] or "").lower()
        if found[2]:
            share = int(found[2]) * (1 if found[3] == "%" else 100 / room)
            if not 0 < share <= 100:
                hint = f"there is room for {room:.0f} mm, which is 100%"
                raise error(f"a picture cannot be {found[2]}{found[3]} wide here", hint=hint)
            width = f"width: {share:.1f}%"
    else:
        caption = Markup(" ").join(filter(None, [caption, title]))
    words = Markup("<figcaption>{}</figcaption>").format(caption) if caption else ""
    inside = Markup('<div class="whole">{}{}</div>' if side else "{}{}").format(image, words)
    tag = Markup('<figure class="{} {}" style="{}">{}</figure>')
    return tag.format(side, "sized" if width else "", width, inside)
