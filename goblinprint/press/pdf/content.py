"""Reads a content stream, keeping the part of the graphics state that matters in print."""

from collections.abc import Iterator
from math import hypot
from typing import Any, NamedTuple

from pikepdf import Array, Dictionary, Matrix, Name, parse_content_stream

from goblinprint.press.pdf.files import damaged

TEXT = frozenset({"Tj", "TJ", "'", '"'})
FILLS = frozenset({"f", "F", "f*", "B", "B*", "b", "b*"})
STROKES = frozenset({"S", "s", "B", "B*", "b", "b*"})
DEVICE_COLOURS = {"g": Name.DeviceGray, "rg": Name.DeviceRGB, "k": Name.DeviceCMYK}
COLOUR_OPERATORS = frozenset(
    case for name in (*DEVICE_COLOURS, "cs", "sc", "scn") for case in (name, name.upper())
)

_CHANGES = COLOUR_OPERATORS | {"cm", "gs", "BT", "Tm", "Tf", "Tr"}


class Paint(NamedTuple):
    space: Any
    values: tuple[float, ...] = ()
    """Empty for a space's initial colour."""
    pattern: Any = None


class State(NamedTuple):
    """The graphics state. A paint of None is inherited from whatever draws this stream."""

    matrix: Matrix = Matrix()
    fill: Paint | None = None
    stroke: Paint | None = None
    fill_alpha: float = 1
    stroke_alpha: float = 1
    masked: bool = False
    blended: bool = False
    font: Any = None
    font_size: float = 0
    text_matrix: Matrix = Matrix()
    text_mode: int = 0

    @property
    def text_size(self) -> float:
        matrix = self.text_matrix @ self.matrix
        return abs(self.font_size) * hypot(matrix.c, matrix.d)


class Step(NamedTuple):
    operator: str
    instruction: Any
    state: State
    """As it is after the instruction."""

    @property
    def is_text(self) -> bool:
        return self.operator in TEXT

    @property
    def is_inline_image(self) -> bool:
        return self.operator == "INLINE IMAGE"

    @property
    def fills(self) -> bool:
        if self.is_text:
            return self.state.text_mode % 4 in (0, 2)
        return self.operator in FILLS

    @property
    def strokes(self) -> bool:
        if self.is_text:
            return self.state.text_mode % 4 in (1, 2)
        return self.operator in STROKES


def steps(stream: Any, resources: Any, state: State) -> Iterator[Step]:
    stack = []
    for instruction in parse_content_stream(stream):
        operator = str(instruction.operator)
        if operator == "q":
            stack.append(state)
        elif operator == "Q" and stack:
            state = stack.pop()
        elif operator in _CHANGES:
            state = _changed(state, operator, list(instruction.operands), resources)
        yield Step(operator, instruction, state)


def resource(resources: Any, kind: str, name: Any) -> Any:
    found = resources.get(kind, Dictionary()).get(name) if isinstance(name, Name) else None
    if found is None:
        raise damaged()
    return found


def own_matrix(stream: Any) -> Matrix:
    return Matrix(stream.Matrix) if "/Matrix" in stream else Matrix()


def _changed(state: State, operator: str, operands: list[Any], resources: Any) -> State:
    match operator:
        case "cm":
            return state._replace(matrix=Matrix(*map(float, operands)) @ state.matrix)
        case "BT" | "Tm":
            return state._replace(text_matrix=Matrix(*map(float, operands)))
        case "Tf":
            font = resource(resources, "/Font", operands[0])
            return state._replace(font=font, font_size=float(operands[1]))
        case "Tr":
            return state._replace(text_mode=int(operands[0]))
        case "gs":
            return _with_settings(state, resource(resources, "/ExtGState", operands[0]))
    if operator.islower():
        return state._replace(fill=_paint(state.fill, operator, operands, resources))
    return state._replace(stroke=_paint(state.stroke, operator.lower(), operands, resources))


def _with_settings(state: State, settings: Any) -> State:
    if "/SMask" in settings:
        state = state._replace(masked=isinstance(settings.SMask, Dictionary))
    if "/BM" in settings:
        mode = settings.BM[0] if isinstance(settings.BM, Array) else settings.BM
        state = state._replace(blended=mode not in (Name.Normal, Name.Compatible))
    return state._replace(
        fill_alpha=float(settings.get("/ca", state.fill_alpha)),
        stroke_alpha=float(settings.get("/CA", state.stroke_alpha)),
    )


def _paint(before: Paint | None, operator: str, operands: list[Any], resources: Any) -> Paint:
    if operator in DEVICE_COLOURS:
        return Paint(DEVICE_COLOURS[operator], tuple(map(float, operands)))
    if operator == "cs":
        if operands[0] in (*DEVICE_COLOURS.values(), Name.Pattern):
            return Paint(operands[0])
        return Paint(resource(resources, "/ColorSpace", operands[0]))
    pattern = None
    if isinstance(operands[-1], Name):
        pattern = resource(resources, "/Pattern", operands.pop())
    values = tuple(map(float, operands))
    # A form may set a colour in the space that it inherits, which the count of values tells.
    guess = {1: Name.DeviceGray, 3: Name.DeviceRGB, 4: Name.DeviceCMYK}.get(len(values))
    return Paint(before.space if before else guess or Name.Pattern, values, pattern)
