"""Forms as other programs make them."""

from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

PLACES = {
    "Character Name": (60, 740, 220, 24),
    "STR": (60, 680, 40, 36),
    "dex ": (120, 680, 40, 36),
    "Hit Points": (180, 680, 40, 36),
    "Motto": (60, 630, 220, 20),
    "Gear 1": (60, 580, 220, 20),
    "Gear 2": (60, 545, 220, 20),
}


def reportlab_form():
    """Two pages, with every kind of field that reportlab can make."""
    canvas = Canvas(file := BytesIO(), A4, invariant=True)
    form = canvas.acroForm
    canvas.drawString(60, 800, "THE FEN FOLK SHEET")
    canvas.setFontSize(7)
    for name, (x, y, width, height) in PLACES.items():
        canvas.drawString(x, y - 8, name.upper())
        value = "Mind the eels" if name == "Motto" else "Old value"
        form.textfield(name=name, value=value, x=x, y=y, width=width, height=height)
    form.textfield(name="Code", x=320, y=580, width=120, height=20, maxlen=6, fieldFlags="comb")
    for n, name in enumerate(["Lucky", "Swimming", "Climbing", "Grit 1", "Grit 2", "Grit 3"]):
        canvas.drawString(60 + 45 * n, 490, name)
        form.checkbox(name=name, x=60 + 45 * n, y=500, size=14, checked=name == "Climbing")
    for n, name in enumerate(["Law", "Chaos"]):
        canvas.drawString(60 + 45 * n, 450, name)
        form.radio(name="Side", value=name, selected=not n, x=60 + 45 * n, y=460, size=14)
    trades = [("Eel catcher", "eeler"), ("Peat cutter", "cutter")]
    form.choice(name="Trade", value="cutter", options=trades, x=60, y=410, width=150, height=22)
    canvas.showPage()
    canvas.drawString(60, 800, "THE SECOND PAGE")
    form.textfield(name="Story", x=60, y=600, width=200, height=120, fieldFlags="multiline")
    canvas.showPage()
    canvas.save()
    return file.getvalue()


def awkward_form():
    """A turned, cropped page with inherited attributes, shared fields, scripts and files."""
    pdf = pikepdf.new()
    page = pdf.add_blank_page(page_size=(700, 900)).obj
    page.CropBox, page.Rotate, page.Annots = [50, 40, 645, 882], 90, []
    script = pdf.make_indirect(Dictionary(S=Name.JavaScript, JS="app.alert('SMUGGLED')"))
    pdf.attachments["a.txt"] = b"SMUGGLED"
    layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Draft"))
    pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
    stamp = pdf.make_stream(b"1 0 0 rg 500 500 80 80 re f", Subtype=Name.Form, BBox=page.MediaBox)
    stamp.OC, stamp.AF = layer, [pdf.attachments["a.txt"].obj]
    font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    page.Resources = Dictionary(Font={"/A": font}, XObject={"/X": stamp}, Properties={"/P": script})
    page.Contents = pdf.make_stream(b"/X Do BT /A 14 Tf 0 1 -1 0 90 100 Tm (TURNED SHEET) Tj ET")
    page.AA, pdf.Root.OpenAction = Dictionary(O=script), script

    def field(parent, **entries):
        made = pdf.make_indirect(Dictionary(**entries))
        if parent is not None:
            made.Parent = parent
            parent.Kids.append(made)
        return made

    def widget(parent, rect, turn=90, **entries):
        look = Dictionary(R=turn, BC=[0, 0, 0])
        made = field(parent, Subtype=Name.Widget, Rect=rect, F=4, MK=look, **entries)
        made.AA = Dictionary(K=script)
        page.Annots.append(made)

    top = field(None, T="form1[0]", Kids=[], FT=Name.Tx, DA="/Helv 0 Tf")
    name = field(top, T="NAME[0]", Kids=[])
    widget(name, [110, 100, 134, 320])
    widget(name, [300, 700, 500, 724], turn=0)
    stats = field(top, T="Attributes", Kids=[], Q=1)
    widget(stats, [190, 140, 150, 100], T="Str")
    for number in (1, 2):
        weapon = field(top, T=f"Weapon{number}", Kids=[])
        widget(weapon, [180 + 30 * number, 100, 200 + 30 * number, 300], T="Name")
    widget(top, [110, 400, 260, 520], T="CHARACTER IMAGE", FT=Name.Btn, Ff=1 << 16, A=script)
    xfa = pdf.make_stream(b"SMUGGLED")
    pdf.Root.AcroForm = Dictionary(Fields=Array([top]), NeedAppearances=True, XFA=xfa)
    pdf.save(file := BytesIO())
    return file.getvalue()


def plain_page():
    canvas = Canvas(file := BytesIO(), A4, invariant=True)
    canvas.drawString(60, 800, "NO FIELDS HERE")
    canvas.save()
    return file.getvalue()
