"""Reading finished PDFs as a user would: their words, boxes, fonts and pixels."""

import ctypes
import math
import re
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2 as pdfium
from PIL import ImageStat

MM = 72 / 25.4
PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}


def squashed(text):
    """Drop Markdown marks, spaces and hyphens, so that wrapping does not matter.

    A hyphen before a digit is a sign or a range, and stays.
    """
    return re.sub(r"[\s*\x02\ufffe]+|-(?!\d)", "", str(text))


def texts(path):
    with pdfium.PdfDocument(Path(path).read_bytes()) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def text(path):
    return " ".join(texts(path))


def says(page_text, words):
    """Tell whether the text holds these words. A number does not match its negative."""
    return bool(re.search(r"(?!(?<=[-−])\d)" + re.escape(squashed(words)), squashed(page_text)))


def sizes_mm(path):
    with pdfium.PdfDocument(Path(path).read_bytes()) as pdf:
        return [tuple(round(side / MM, 1) for side in page.get_size()) for page in pdf]


def letters(path, page=0):
    """Each printed character with its box (left, bottom, right, top) and its size in points."""
    with pdfium.PdfDocument(Path(path).read_bytes()) as pdf:
        found, words = [], pdf[page].get_textpage()
        for index in range(words.count_chars()):
            character = chr(pdfium.raw.FPDFText_GetUnicode(words, index))
            if character.strip():
                matrix = pdfium.raw.FS_MATRIX()
                pdfium.raw.FPDFText_GetMatrix(words, index, ctypes.byref(matrix))
                size = pdfium.raw.FPDFText_GetFontSize(words, index) * math.hypot(
                    matrix.c, matrix.d
                )
                found.append((character, words.get_charbox(index), size))
        return found


def picture(path, page=0, dpi=100):
    with pdfium.PdfDocument(Path(path).read_bytes()) as pdf:
        pdf.init_forms()
        return pdf[page].render(scale=dpi / 72).to_pil().convert("RGB")


def ink_cover(pdf):
    """For each page, its ink when printed in grey: 0 is blank and 1 is solid black."""
    with pdfium.PdfDocument(pdf) as document:
        document.init_forms()
        pages = (page.render(1200 / max(page.get_size()), grayscale=True) for page in document)
        return [1 - ImageStat.Stat(page.to_pil()).mean[0] / 255 for page in pages]


def fonts(path):
    """Each font's name, and whether it is embedded."""
    found = {}
    with pikepdf.open(path) as pdf:
        for item in pdf.objects:
            if isinstance(item, pikepdf.Dictionary) and item.get("/Type") == "/Font":
                descriptor = item.get("/DescendantFonts", [item])[0].get("/FontDescriptor", {})
                found[str(item.BaseFont)] = any(f"/FontFile{n}" in descriptor for n in ("", 2, 3))
    return found


def collisions(path):
    """The page and words wherever one letter is printed mostly on top of another."""
    found = []
    with pdfium.PdfDocument(Path(path).read_bytes()) as pdf:
        for number, page in enumerate(pdf, 1):
            words = page.get_textpage()
            boxes = np.array([words.get_charbox(i) for i in range(words.count_chars())])
            for i, box in enumerate(boxes):
                # The letters of a ligature share one box.
                later = boxes[i + 4 :]
                sides = np.minimum(later[:, 2:], box[2:]) - np.maximum(later[:, :2], box[:2])
                if not (near := (sides > 1).all(axis=1)).any():
                    continue
                areas = (later[near, 2:] - later[near, :2]).prod(axis=1)
                smaller = np.minimum(areas, (box[2:] - box[:2]).prod())
                if (sides[near].prod(axis=1) > smaller / 2).any():
                    found.append((number, words.get_text_range(i, min(20, len(boxes) - i))))
    return found
