"""A two-sided page that measures how far a printer's backs drift from its fronts."""

from goblinprint.paper.sizes import MM, Flip, Size
from goblinprint.press.marks import Marks, wrapped
from goblinprint.press.pdf.placement import portrait
from goblinprint.press.pdf.sheets import impose, overlay

# The bars are half a millimetre apart, so they are staggered to leave room for their numbers.
_STEPS = range(-10, 11)
_STEP_MM = 0.5
_X_BAR, _Y_BAR = 5 * MM, 8 * MM
_X_SCALE_MIDDLE = 70 * MM
_TEXT_WIDTH = 150 * MM


def calibration(paper: Size, flip: Flip = "long") -> bytes:
    sheet = portrait(paper)
    marks = Marks(sheet)
    marks.canvas.setTitle("Line up card backs")
    marks.canvas.setAuthor("")
    marks.canvas.setSubject("")
    marks.canvas.setCreator("goblinprint")
    for draw in (_draw_front, _draw_back):
        marks.canvas.translate(sheet.width / 2, sheet.height / 2)
        draw(marks, flip)
        marks.end_page()
    return impose(marks.pages(), [[overlay(0, sheet)], [overlay(1, sheet)]], sheet, flip)


def _draw_front(marks: Marks, flip: Flip) -> None:
    # Each mark is where the back's lands once the sheet is turned over.
    x, y = (-1, 1) if flip == "long" else (1, -1)
    reach = len(_STEPS) * _X_BAR / 2 + 5 * MM
    ends = y * (_X_SCALE_MIDDLE - reach), y * (_X_SCALE_MIDDLE + reach)
    marks.line((0, ends[0]), (0, ends[1]), width=0.8)
    marks.line((-92 * MM, 0), (92 * MM, 0), width=0.8)
    marks.canvas.circle(x * 70 * MM, y * 100 * MM, 3 * MM, stroke=0, fill=1)
    _draw_notes(
        marks,
        -105 * MM if flip == "long" else 120 * MM,
        "Line up card backs: front",
        f"Print this at 100%, on both sides: flip on the {flip} edge. Use the printer and tray "
        "that you will use for cards, and thin paper. Then turn the sheet over.",
    )


def _draw_back(marks: Marks, flip: Flip) -> None:
    for step in _STEPS:
        mm = step * _STEP_MM
        label = f"{mm:g}"
        y = _X_SCALE_MIDDLE + step * _X_BAR
        marks.line((mm * MM, y - _X_BAR / 2), (mm * MM, y + _X_BAR / 2), width=0.8)
        marks.line((mm * MM + MM, y), (11 * MM, y), width=0.25, grey=0.6)
        marks.text((18 * MM, y - 3), label, size=9, align=1)
        x = step * _Y_BAR
        marks.line((x - _Y_BAR / 2, mm * MM), (x + _Y_BAR / 2, mm * MM), width=0.8)
        marks.line((x, mm * MM - MM), (x, -9 * MM), width=0.25, grey=0.6)
        marks.text((x, -13 * MM), label, size=9, align=0.5)
    marks.text((24 * MM, _X_SCALE_MIDDLE - 6), "X", size=20)
    marks.text((-80 * MM, 5 * MM), "Y", size=20, align=0.5)
    marks.canvas.circle(70 * MM, 100 * MM, 10 * MM)
    other = "short" if flip == "long" else "long"
    _draw_notes(
        marks,
        -40 * MM,
        "Line up card backs",
        "1. Hold this side towards you, against a lamp or a window.",
        "2. The dot should show inside the ring. If it does not, the sheet was flipped on the "
        f"{other} edge: change that in the print dialogue, or use --flip {other}.",
        "3. On each scale, find the bar that the line on the front runs through, and read its "
        "number.",
        "4. Give both numbers when you make cards. If X reads 1.5 and Y reads -0.5, add:",
        "--back-offset 1.5,-0.5",
    )


def _draw_notes(marks: Marks, y: float, title: str, *paragraphs: str) -> None:
    marks.text((-_TEXT_WIDTH / 2, y), title, size=20)
    y -= 24
    for paragraph in paragraphs:
        for line in wrapped(paragraph, _TEXT_WIDTH, 11):
            marks.text((-_TEXT_WIDTH / 2, y), line, size=11)
            y -= 14
        y -= 5
