"""Rewrites pages, and the forms and patterns that they use, in opaque CMYK."""

from collections.abc import Iterator
from typing import Any

from pikepdf import Array, Dictionary, Name, Operator, Page, Pdf, unparse_content_stream

from goblinprint.press.colour import images
from goblinprint.press.colour.functions import gradient_colours
from goblinprint.press.colour.inks import Inks
from goblinprint.press.colour.spaces import device_colour, family
from goblinprint.press.pdf.content import (
    COLOUR_OPERATORS,
    Paint,
    State,
    Step,
    own_matrix,
    resource,
    steps,
)
from goblinprint.press.pdf.files import never_empty, report_malformed
from goblinprint.press.pdf.pages import content

_GRADIENT_STEPS = 512
# Line styles and overprint: everything else in a graphics state is banned, or about transparency.
_PLAIN_SETTINGS = ("/LW", "/LC", "/LJ", "/ML", "/D", "/Font", "/FL", "/SA", "/OP", "/op", "/OPM")
# Tags, layers and rendering intents mean nothing on a plate.
_DROPPED = frozenset({"BDC", "BMC", "EMC", "DP", "MP", "ri"})
_WITHOUT_FILL = {"B": "S", "B*": "S", "b": "s", "b*": "s"}
_WITHOUT_STROKE = {"B": "f", "B*": "f*", "b": "f", "b*": "f*"}


class Translucent(Exception):
    """Raised for transparency, which could be flattened only by rasterising the page."""


class Separation:
    """Converts a document's pages to CMYK. What they share is converted once, and stays shared."""

    def __init__(self, document: Pdf, inks: Inks, black_text_up_to: float) -> None:
        self.document = document
        self.inks = inks
        self.black_text_up_to = black_text_up_to
        self._done: dict[Any, Any] = {}

    @report_malformed()
    def page(self, page: Page) -> None:
        rewriter = _Rewriter(self, page.obj.get("/Resources", Dictionary()))
        stream = self.document.make_stream(content(page))
        stream.write(rewriter.rewrite(stream, State()))
        page.obj.Contents = stream
        page.obj.Resources = rewriter.used

    def form(self, form: Any, resources: Any, state: State) -> Any:
        """Convert a form or tiling pattern. Its text is judged at the size of its first use."""
        alphas = state.fill_alpha, state.stroke_alpha
        if (key := (form.objgen, alphas)) not in self._done:
            # A form that draws itself finds an empty one.
            self._done[key] = converted = self.document.make_stream(b"")
            rewriter = _Rewriter(self, form.get("/Resources", resources))
            inner = state._replace(matrix=own_matrix(form) @ state.matrix, fill=None, stroke=None)
            converted.write(rewriter.rewrite(form, inner))
            kept = "Type Subtype BBox Matrix PatternType PaintType TilingType XStep YStep"
            for name in map(Name, (f"/{word}" for word in kept.split())):
                if name in form:
                    converted[name] = form[name]
            converted.Resources = rewriter.used
        return self._done[key]

    def image(self, image: Any) -> Any:
        if image.objgen not in self._done:
            space = image.get("/ColorSpace")
            self._done[image.objgen] = images.separated(image, space, self.inks, self.document)
        return self._done[image.objgen]

    def pattern(self, pattern: Any, resources: Any) -> Any:
        if int(pattern.PatternType) == 1:
            return self.form(pattern, resources, State())
        if not pattern.is_indirect or pattern.objgen not in self._done:
            matrix = Array(own_matrix(pattern).shorthand)
            made = Dictionary(PatternType=2, Matrix=matrix, Shading=self.shading(pattern.Shading))
            self._done[pattern.objgen] = self.document.make_indirect(made)
        return self._done[pattern.objgen]

    def shading(self, shading: Any) -> Any:
        if not shading.is_indirect or shading.objgen not in self._done:
            samples = gradient_colours(shading, _GRADIENT_STEPS)
            ramp = self.inks.ramp([device_colour(shading.ColorSpace, each) for each in samples])
            made = Dictionary(ColorSpace=Name.DeviceCMYK)
            made.Function = self.document.make_stream(
                bytes(int(ink * 255 + 0.01) for colour in ramp for ink in colour),
                FunctionType=0,
                Domain=[0, 1],
                Range=[0, 1] * 4,
                Size=[_GRADIENT_STEPS],
                BitsPerSample=8,
            )
            for name in ("/ShadingType", "/Coords", "/Extend", "/BBox"):
                if name in shading:
                    made[name] = shading[name]
            self._done[shading.objgen] = self.document.make_indirect(made)
        return self._done[shading.objgen]

    def font(self, font: Any, resources: Any) -> Any:
        """Convert a Type 3 font, the only kind that has colours of its own."""
        if font.get("/Subtype") != Name.Type3:
            return font
        if not font.is_indirect or font.objgen not in self._done:
            rewriter = _Rewriter(self, font.get("/Resources", resources))
            made = font.copy()
            made.CharProcs = {
                name: self.document.make_stream(rewriter.rewrite(glyph, State()))
                for name, glyph in sorted(font.CharProcs.items())
            }
            made.Resources = rewriter.used
            self._done[font.objgen] = self.document.make_indirect(made)
        return self._done[font.objgen]


class _Rewriter:
    """Converts one content stream. `used` collects its resources, so no unused RGB is left."""

    def __init__(self, separation: Separation, resources: Any) -> None:
        self._separation = separation
        self._resources = resources
        self.used = Dictionary()

    def rewrite(self, stream: Any, state: State) -> bytes:
        old = steps(stream, self._resources, state)
        new = [instruction for step in old for instruction in self._replace(step)]
        return never_empty(unparse_content_stream(new))

    def _replace(self, step: Step) -> Iterator[Any]:
        operator, instruction, state = step
        if operator in COLOUR_OPERATORS:
            paint = state.fill if operator.islower() else state.stroke
            yield from self._colour(paint, stroking=operator.isupper())
        elif step.is_text:
            yield from self._text(step)
        elif step.fills or step.strokes:
            fills = step.fills and _is_painted(state, state.fill_alpha)
            strokes = step.strokes and _is_painted(state, state.stroke_alpha)
            if step.fills and not fills:
                operator = _WITHOUT_FILL.get(operator, "n")
            if step.strokes and not strokes:
                operator = _WITHOUT_STROKE.get(operator, "n")
            yield _op(operator)
        elif operator in ("Do", "sh") or step.is_inline_image:
            yield from self._object(step)
        elif operator == "gs":
            name = instruction.operands[0]
            settings = resource(self._resources, "/ExtGState", name)
            if plain := {key: settings[key] for key in _PLAIN_SETTINGS if key in settings}:
                yield _op("gs", self._use("/ExtGState", Dictionary(plain), name))
        elif operator == "Tf":
            font = self._separation.font(state.font, self._resources)
            self._use("/Font", font, instruction.operands[0])
            yield instruction
        elif operator not in _DROPPED:
            yield instruction

    def _colour(self, paint: Paint | None, *, stroking: bool = False) -> Iterator[Any]:
        case = str.upper if stroking else str.lower
        if paint is None or (family(paint.space) == "/Pattern" and paint.pattern is None):
            return
        inks: tuple[float, ...] = ()
        if paint.values or paint.pattern is None:
            inks = self._separation.inks.cmyk(device_colour(paint.space, paint.values))
        if paint.pattern is None:
            yield _op(case("k"), *_rounded(inks))
            return
        space = Name.Pattern
        if inks:
            space = self._use("/ColorSpace", Array([Name.Pattern, Name.DeviceCMYK]), Name.Stencil)
        pattern = self._separation.pattern(paint.pattern, self._resources)
        yield _op(case("cs"), space)
        yield _op(case("scn"), *_rounded(inks), self._use("/Pattern", pattern))

    def _text(self, step: Step) -> Iterator[Any]:
        state, paint = step.state, step.state.fill
        fills = step.fills and _is_painted(state, state.fill_alpha)
        strokes = step.strokes and _is_painted(state, state.stroke_alpha)
        hidden = (fills, strokes) != (step.fills, step.strokes)
        if hidden:
            mode = 0 if fills else 1 if strokes else 3
            yield _op("Tr", mode + (state.text_mode & 4))
        black = None
        small = state.text_size <= self._separation.black_text_up_to + 0.05
        if fills and small and paint and family(paint.space) != "/Pattern":
            colour = device_colour(paint.space, paint.values)
            inks = self._separation.inks
            if (black := inks.text_black(colour)) == inks.cmyk(colour):
                black = None
        if black:
            yield _op("k", *_rounded(black))
        yield step.instruction
        if black:
            yield from self._colour(paint)
        if hidden:
            yield _op("Tr", state.text_mode)

    def _object(self, step: Step) -> Iterator[Any]:
        operator, instruction, state = step
        separation, operand = self._separation, instruction.operands[0]
        if operator == "Do":
            operand = resource(self._resources, "/XObject", operand)
            if operand.get("/Subtype") == Name.Form:
                if "/Group" in operand:
                    if not _is_painted(state, state.fill_alpha):
                        return
                    state = state._replace(stroke_alpha=1)
                form = separation.form(operand, self._resources, state)
                yield _op("Do", self._use("/XObject", form))
                return
        if not _is_painted(state, state.fill_alpha):
            return
        if operator == "sh":
            shading = separation.shading(resource(self._resources, "/Shading", operand))
            yield _op("sh", self._use("/Shading", shading))
        elif images.entries(operand).get("/ImageMask"):
            yield _op("Do", self._use("/XObject", operand)) if operator == "Do" else instruction
        elif operator == "Do":
            yield _op("Do", self._use("/XObject", separation.image(operand)))
        else:
            image = images.separated(operand, None, separation.inks, separation.document)
            yield _op("Do", self._use("/XObject", image))

    def _use(self, kind: str, value: Any, name: Any = None) -> Any:
        """Add a resource to those that the new stream uses, and return its name."""
        name = Name(f"/R{value.objgen[0]}") if name is None else name
        if kind not in self.used:
            self.used[kind] = Dictionary()
        self.used[kind][name] = value
        return name


def _is_painted(state: State, alpha: float) -> bool:
    """Tell whether paint of this opacity shows. Raise `Translucent` if it only partly does."""
    if alpha > 0 and (alpha < 1 or state.masked or state.blended):
        raise Translucent
    return alpha > 0


def _op(operator: str, *operands: Any) -> tuple[list[Any], Operator]:
    return list(operands), Operator(operator)


def _rounded(inks: tuple[float, ...]) -> list[float]:
    """Round inks down, to stay within the ink limit."""
    return [int(ink * 1000 + 1e-6) / 1000 for ink in inks]
