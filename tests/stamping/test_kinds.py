"""A new kind of slot is one class, and an unknown or incomplete one fails loudly."""

from io import BytesIO

import pikepdf
import pypdfium2 as pdfium
import pytest
from contexts import context_of

import goblinprint
from goblinprint.art.picture import Layer, Picture
from goblinprint.diagnostics import GoblinprintError
from goblinprint.engine.game import Game
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record
from goblinprint.layout.pages import lay_out
from goblinprint.stamping.fill import PageFiller
from goblinprint.stamping.kinds import KINDS
from goblinprint.stamping.kinds.base import SlotKind
from goblinprint.stamping.kinds.pictures import PictureSlot
from goblinprint.stamping.output import as_pdf

BLANK = """<html lang="en"><title>T</title><style>@page { size: 100pt 10pt; margin: 0 }</style>
<body style="margin: 0"><div data-slot="hp" data-kind="gauge" style="height: 10pt"></div>"""


class GaugeSlot(PictureSlot):
    def read(self, value, formulas, scope):
        bar = f'<rect width="{value}" height="10" fill="#000000"/>'
        return Picture((0, 0, 100, 10), (Layer(bar),), alt=f"{value}%")


def printed(target="home", fillable=False, more=""):
    game = Game(goblinprint.load("goblindom"), "s")
    context = context_of(game.pack, target=target)
    scope = Scope(None, {"this": Record({"name": "Grub"}), "hp": 30})
    page = PageFiller(context, may_continue=False).compose(
        lay_out(context, BLANK + more, None), scope
    )
    return as_pdf(context, lambda: [page], "T", None, fillable).pdf


@pytest.mark.parametrize(
    "way",
    [{}, {"target": "digital"}, {"target": "digital", "more": "<a href></a>"}, {"fillable": True}],
    ids=str,
)
def test_a_new_kind_is_stamped_filled_as_html_and_left_out_of_forms(monkeypatch, way):
    monkeypatch.setitem(KINDS, "gauge", GaugeSlot)
    pdf = printed(**way)
    with pdfium.PdfDocument(pdf) as document:
        picture = document[0].render(grayscale=True).to_pil()
    assert sum(picture.getpixel((x, 5)) < 128 for x in range(100)) == 30
    with pikepdf.open(BytesIO(pdf)) as document:
        assert "/Annots" not in document.pages[0]


def test_an_unknown_kind_is_refused():
    with pytest.raises(GoblinprintError, match='no slot is a "gauge"'):
        printed()


def test_a_kind_that_lacks_a_method_is_refused(monkeypatch):
    class StampOnly(SlotKind):
        evaluate, fit, stamp = GaugeSlot.evaluate, GaugeSlot.fit, GaugeSlot.stamp

    monkeypatch.setitem(KINDS, "gauge", StampOnly)
    with pytest.raises(TypeError, match=r"fields.*fill_html"):
        printed()
