"""Cards for a home printer: one-sided, fold-over, or with backs on the other side."""

from collections.abc import Callable

from goblinprint.diagnostics import error
from goblinprint.paper.sizes import CardMode, Flip, Size
from goblinprint.press.deck import opened_deck
from goblinprint.press.home.card_grid import card_faces, card_grid
from goblinprint.press.home.card_marks import RULER_LABEL, draw_card_marks
from goblinprint.press.marks import Marks
from goblinprint.press.pdf.sheets import impose, overlay

_FURTHEST_OFFSET_MM = 10
_INSTRUCTIONS = {
    "single": "Print at 100%, on one side. Cut along the grey lines.",
    "fold": "Print at 100%, on one side. Fold back on the dashes, glue, then cut the solid lines.",
    "duplex": "Print at 100%, on both sides: flip on the {flip} edge. Cut from this side.",
}
MARGIN_LABELS = sorted(
    {RULER_LABEL}
    | {words.format(flip=flip) for words in _INSTRUCTIONS.values() for flip in ("long", "short")}
)


def cards_per_sheet(card: Size, paper: Size, mode: CardMode = "single") -> int:
    return card_grid(card, paper, mode).count


def card_sheets(
    fronts: bytes,
    paper: Size,
    *,
    backs: bytes | None = None,
    mode: CardMode = "single",
    flip: Flip = "long",
    back_offset_mm: tuple[float, float] = (0, 0),
    caption: str = "",
    label: Callable[[str], str] = str,
) -> bytes:
    """Tile a PDF of one card a page.

    The offset moves duplex backs right and up, as their page is seen.
    `label` translates each of `MARGIN_LABELS`.
    """
    if not all(abs(mm) <= _FURTHEST_OFFSET_MM for mm in back_offset_mm):
        raise error(
            f"a back offset can be {_FURTHEST_OFFSET_MM} mm at most, either way",
            hint="give it in millimetres, as read from the calibration page: 1.5,-0.5",
        )
    if mode != "single" and backs is None:
        raise error("these cards have no backs", hint="print them one-sided")
    with opened_deck(fronts, None if mode == "single" else backs) as (pages, behind):
        cards = len(behind)
        grid = card_grid(pages[0].size, paper, mode)
        faces = card_faces(grid, behind, mode, flip, back_offset_mm)
        filled = [min(grid.count, cards - start) for start in range(0, cards, grid.count)]
        patterns = sorted(set(filled))
        marks = Marks(grid.sheet)
        for count in patterns:
            instruction = label(_INSTRUCTIONS[mode].format(flip=flip))
            draw_card_marks(marks, grid, count, instruction, caption, label(RULER_LABEL))
        # Backs get no lines: any drift would leave them showing on the cut card.
        for face, count in zip(faces[:: 2 if mode == "duplex" else 1], filled, strict=True):
            face.append(overlay(len(pages) + patterns.index(count), grid.sheet))
        return impose(
            [*pages, *marks.pages()], faces, grid.sheet, flip if mode == "duplex" else None
        )
