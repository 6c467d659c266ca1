"""Finds what a page paints, through nested forms and patterns. Unused resources do not count."""

from dataclasses import dataclass, field
from math import hypot
from typing import Any, NamedTuple

from pikepdf import Array, Dictionary, Matrix, Name

from goblinprint.paper.sizes import INCH
from goblinprint.press.colour import images
from goblinprint.press.colour.functions import Unsupported, gradient_colours
from goblinprint.press.colour.inks import peak_ink
from goblinprint.press.colour.spaces import (
    PROCESS_INKS,
    describe,
    device_colour,
    family,
    looked_up,
    named_inks,
    underlying,
)
from goblinprint.press.pdf.content import Paint, State, Step, own_matrix, resource, steps
from goblinprint.press.pdf.files import report_malformed
from goblinprint.press.pdf.pages import UprightPage, content

_GRADIENT_STEPS = 65
_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")


class PlacedImage(NamedTuple):
    width: int
    height: int
    matrix: tuple[float, float, float, float]

    @property
    def ppi(self) -> float:
        a, b, c, d = self.matrix
        return INCH / max(hypot(a, b) / self.width, hypot(c, d) / self.height, 1e-9)


@dataclass
class Usage:
    """The colours, fonts, images and transparency that a page or a part of one uses."""

    spaces: set[str] = field(default_factory=set)
    peak_ink: float = 0
    transparency: set[str] = field(default_factory=set)
    missing_fonts: set[str] = field(default_factory=set)
    images: set[PlacedImage] = field(default_factory=set)
    coloured_text: set[tuple[float, float]] = field(default_factory=set)
    """The upward vector of the type, for text in more inks than one."""
    unread: set[str] = field(default_factory=set)
    inherits: set[str] = field(default_factory=set)
    """Whether it paints with the "fill" or "stroke" of whatever draws it."""

    def add(self, inner: "Usage", matrix: Matrix) -> None:
        self.spaces |= inner.spaces
        self.peak_ink = max(self.peak_ink, inner.peak_ink)
        self.transparency |= inner.transparency
        self.missing_fonts |= inner.missing_fonts
        self.unread |= inner.unread
        linear = Matrix(*matrix.shorthand[:4], 0, 0)
        self.coloured_text |= {linear.transform(up) for up in inner.coloured_text}
        self.images |= {
            image._replace(matrix=(Matrix(*image.matrix, 0, 0) @ linear).shorthand[:4])
            for image in inner.images
        }


class UsageReader:
    """Reads each shared form, pattern and image of one document once."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, int], Usage] = {}

    @report_malformed()
    def page(self, page: UprightPage) -> Usage:
        entries, usage = page.raw.obj, Usage()
        stream = page.document.make_stream(content(page.raw))
        usage.add(self._read(stream, entries.get("/Resources", Dictionary())), page.upright)
        if "/Group" in entries:
            usage.transparency.add("a transparency group")
        return usage

    def _read(self, stream: Any, resources: Any) -> Usage:
        usage = Usage()
        for step in steps(stream, resources, State()):
            try:
                self._note(step, resources, usage)
            except Unsupported as what:
                usage.unread.add(str(what))
        return usage

    def _note(self, step: Step, resources: Any, usage: Usage) -> None:
        operator, instruction, state = step
        paints = {side for side, on in (("fill", step.fills), ("stroke", step.strokes)) if on}
        if operator == "sh":
            _note_shading(resource(resources, "/Shading", instruction.operands[0]), usage)
        elif operator == "Do" or step.is_inline_image:
            inner = self._object(step, resources)
            usage.add(inner, state.matrix)
            paints = inner.inherits
        elif not paints:
            return
        elif step.is_text:
            _note_text(state, usage)

        alphas = [getattr(state, f"{side}_alpha") for side in paints or ["fill"]]
        if min(alphas) < 1 or (operator == "Do" and state.fill_alpha < 1):
            usage.transparency.add("see-through colour")
        if state.masked:
            usage.transparency.add("a soft mask")
        if state.blended:
            usage.transparency.add("a blend mode")
        for side in paints:
            if paint := getattr(state, side):
                self._note_paint(paint, resources, usage)
            else:
                usage.inherits.add(side)

    def _object(self, step: Step, resources: Any) -> Usage:
        operand = step.instruction.operands[0]
        if step.is_inline_image:
            return _image_usage(operand, resources)
        drawn = resource(resources, "/XObject", operand)
        if drawn.get("/Subtype") != Name.Image:
            return self._form(drawn, resources)
        if drawn.objgen not in self._known:
            self._known[drawn.objgen] = _image_usage(drawn, resources)
        return self._known[drawn.objgen]

    def _form(self, form: Any, resources: Any) -> Usage:
        if form.objgen not in self._known:
            # It is recorded before it is read, so that a form that draws itself cannot loop.
            self._known[form.objgen] = usage = Usage()
            inner = self._read(form, form.get("/Resources", resources))
            usage.add(inner, own_matrix(form))
            usage.inherits = inner.inherits
            if "/Group" in form:
                usage.transparency.add("a transparency group")
        return self._known[form.objgen]

    def _note_paint(self, paint: Paint, resources: Any, usage: Usage) -> None:
        if paint.pattern is not None and int(paint.pattern.PatternType) == 1:
            # A pattern is placed in the space of its page or form, whatever the current matrix.
            usage.add(self._form(paint.pattern, resources), Matrix())
        elif paint.pattern is not None:
            _note_shading(paint.pattern.Shading, usage)
        if paint.values or family(paint.space) != "/Pattern":
            usage.spaces.add(describe(paint.space))
            usage.peak_ink = max(usage.peak_ink, 100 * sum(_plates(paint)))


def _plates(paint: Paint) -> tuple[float, ...]:
    """Return the ink on each plate, process inks first. For RGB the printer chooses them."""
    if describe(paint.space) in ("RGB", "Lab"):
        return ()
    space, values = looked_up(paint.space, paint.values)
    if names := named_inks(space):
        tints = dict(zip(names, values or [1] * len(names), strict=True))
        tints.pop("/None", None)
        registration = tints.pop("/All", 0)
        return *[tints.pop(ink, registration) for ink in PROCESS_INKS], *tints.values()
    colour = device_colour(space, values)
    return colour if len(colour) == 4 else (0, 0, 0, 1 - colour[0])


def _note_shading(shading: Any, usage: Usage) -> None:
    usage.spaces.add(kind := describe(shading.ColorSpace))
    if kind not in ("RGB", "Lab"):
        for values in gradient_colours(shading, _GRADIENT_STEPS):
            inks = _plates(Paint(shading.ColorSpace, values))
            usage.peak_ink = max(usage.peak_ink, 100 * sum(inks))


def _note_text(state: State, usage: Usage) -> None:
    if (font := state.font) is not None and font.get("/Subtype") != Name.Type3:
        face = font.get("/DescendantFonts", Array([font]))[0]
        if not any(key in face.get("/FontDescriptor", Dictionary()) for key in _FONT_FILES):
            usage.missing_fonts.add(str(font.get("/BaseFont", "with no name")).lstrip("/"))
    paint = state.fill
    if paint and family(paint.space) != "/Pattern" and any(_plates(paint)[:3]):
        matrix = state.text_matrix @ state.matrix
        usage.coloured_text.add((matrix.c * state.font_size, matrix.d * state.font_size))


def _image_usage(image: Any, resources: Any) -> Usage:
    entries, usage = images.entries(image), Usage()
    width, height = int(entries.get("/Width", 1)), int(entries.get("/Height", 1))
    # A single pixel is a flat colour, however far it is stretched.
    if min(width, height) > 1:
        usage.images.add(PlacedImage(width, height, (1, 0, 0, 1)))
    if "/SMask" in entries or entries.get("/SMaskInData"):
        usage.transparency.add("an image with an alpha channel")
    if entries.get("/ImageMask"):
        usage.inherits.add("fill")
        return usage
    try:
        space = entries.get("/ColorSpace")
        if space is None:
            usage.spaces.add("CMYK" if images.pixels(image).mode == "CMYK" else "RGB")
        else:
            named = resources.get("/ColorSpace", Dictionary())
            space = named.get(space, space) if isinstance(space, Name) else space
            usage.spaces.add(describe(space))
        one_ink = space is not None and len(named_inks(underlying(space))) == 1
        if usage.spaces & {"CMYK", "profiled CMYK", "spot"} and not one_ink:
            usage.peak_ink = peak_ink(images.pixels(image, masked=False).convert("CMYK"))
    except Unsupported as what:
        usage.unread.add(str(what))
    return usage
