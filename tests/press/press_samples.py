"""PDFs to feed the press, and ways to read its output that share no code with it."""

import ctypes
import math
import os
import re
import shutil
import subprocess
from io import BytesIO
from typing import NamedTuple

import numpy as np
import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageSequence
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from goblinprint.bundle import TEMPLATES
from goblinprint.paper.sizes import Size
from goblinprint.press.home.booklet import impose_booklet

MM = 72 / 25.4
A4, LETTER = Size(210 * MM, 297 * MM), Size(612, 792)
A5, HALF_LETTER = Size(148 * MM, 210 * MM), Size(396, 612)
POKER = Size(180, 252)
FONT = TEMPLATES / "fonts" / "AlegreyaSans-Regular.ttf"

pdfmetrics.registerFont(TTFont("Sample", str(FONT)))


def drawn(draw, size=A5, pages=1, bleed=0):
    """`draw(canvas, number)` works from the corner of the trim."""
    out = BytesIO()
    canvas = Canvas(out, invariant=1, initialFontName="Sample")
    for number in range(1, pages + 1):
        width, height = size[number - 1] if isinstance(size, list) else size
        canvas.setPageSize((width + 2 * bleed, height + 2 * bleed))
        if bleed:
            canvas.setTrimBox((bleed, bleed, width + bleed, height + bleed))
            canvas.translate(bleed, bleed)
        draw(canvas, number)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def numbered(pages, size=A5, letter="P", bleed=0):
    """Each page has a label such as P7. that starts at its very centre."""

    def draw(canvas, number):
        width, height = size[number - 1] if isinstance(size, list) else size
        canvas.setFont("Sample", 10)
        canvas.drawString(width / 2, height / 2, f"{letter}{number}.")

    return drawn(draw, size, pages, bleed)


def booklet(pdf, paper, **options):
    return impose_booklet(pdf, paper, **options).pdf


def edited(pdf, edit, **options):
    with pikepdf.open(BytesIO(pdf)) as document:
        edit(document)
        out = BytesIO()
        document.save(out, **options)
    return out.getvalue()


def typeset(body, css=""):
    """A5 with an eighth of an inch of bleed, from WeasyPrint."""
    from weasyprint import HTML

    style = f"""@font-face {{font-family: Sample; src: url({FONT.as_uri()})}}
        @page {{size: 148mm 210mm; margin: 20mm; bleed: 0.125in}}
        body {{font: 10pt Sample; color: #1b1a17}} {css}"""
    return HTML(string=f"<title>Sample</title><style>{style}</style>{body}").write_pdf()


class Label(NamedTuple):
    x: float
    y: float
    angle: int
    scale: float


def placed_labels(pdf, pattern=r"([A-Z]\d+)\."):
    """For each page, every match with where it starts, its angle and its scale."""
    found = []
    for page in pdfium.PdfDocument(pdf):
        text = page.get_textpage()
        found.append([])
        for match in re.finditer(pattern, text.get_text_range()):
            x, y, matrix = ctypes.c_double(), ctypes.c_double(), pdfium.raw.FS_MATRIX()
            pdfium.raw.FPDFText_GetCharOrigin(text, match.start(), x, y)
            pdfium.raw.FPDFText_GetMatrix(text, match.start(), matrix)
            angle = round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360
            label = Label(x.value, y.value, angle, math.hypot(matrix.a, matrix.b))
            found[-1].append((match[1], label))
    return found


def labels(pdf, pattern=r"([A-Z]\d+)\."):
    return [dict(page) for page in placed_labels(pdf, pattern)]


def words(pdf):
    return [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(pdf)]


def page_sizes(pdf):
    return [page.get_size() for page in pdfium.PdfDocument(pdf)]


def pixels(pdf, page=0, scale=1.0, mode="L"):
    """Rows from the top, at `scale` pixels a point."""
    return np.asarray(pdfium.PdfDocument(pdf)[page].render(scale).to_pil().convert(mode))


def outer_edge_is_blank(pdf, page=0):
    ink, edge = pixels(pdf, page, 2) < 250, int(5 * MM * 2)
    return ink.sum() == ink[edge:-edge, edge:-edge].sum()


def preferences(pdf):
    with pikepdf.open(BytesIO(pdf)) as document:
        return {key: str(value) for key, value in document.Root.ViewerPreferences.items()}


def run(program, *arguments):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    done = subprocess.run([program, *map(str, arguments)], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def embedded_fonts(path):
    """Whether each font is embedded, according to poppler."""
    return [line.split()[-5] == "yes" for line in run("pdffonts", path).splitlines()[2:]]


def operators(pdf):
    """Every (operator, operands) in pages, forms and patterns, used or not."""
    with pikepdf.open(BytesIO(pdf)) as document:
        streams = [page.obj for page in document.pages] + [
            item
            for item in document.objects
            if isinstance(item, pikepdf.Stream) and "/BBox" in item
        ]
        return [
            (str(operator), [str(operand) for operand in operands])
            for stream in streams
            for operands, operator in pikepdf.parse_content_stream(stream)
        ]


def plates(pdf, folder, dpi=36):
    """Each page's C, M, Y and K in per cent, as Ghostscript separates them."""
    (folder / "in.pdf").write_bytes(pdf)
    device = ["-sDEVICE=tiff32nc", f"-r{dpi}", "-o", folder / "plates.tif"]
    run("gs", "-q", "-dPDFSTOPONERROR", *device, folder / "in.pdf")
    with Image.open(folder / "plates.tif") as pages:
        return [np.asarray(page) / 2.55 for page in ImageSequence.Iterator(pages)]


def picture(colour, pixels_across=8, mode="RGB", kind="PNG"):
    out = BytesIO()
    Image.new(mode, (pixels_across, pixels_across), colour).save(out, kind)
    return ImageReader(BytesIO(out.getvalue()))
