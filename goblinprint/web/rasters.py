"""Pictures of a PDF's pages, each drawn when a browser first asks for it."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pypdfium2 as pdfium

_LONG_SIDE = 1800
"""In pixels: sharp for a page that fills a dense screen."""


class Rasters:
    def __init__(self) -> None:
        # PDFium may be used by only one thread.
        self._thread = ThreadPoolExecutor(1)

    async def sizes(self, pdf: bytes) -> list[tuple[float, float]]:
        return await asyncio.wrap_future(self._thread.submit(_sizes, pdf))

    async def picture(self, pdf: bytes, index: int, large: bool) -> bytes:
        """Draw a page as a PNG. A `large` one is twice as fine, for zooming in."""
        return await asyncio.wrap_future(self._thread.submit(_picture, pdf, index, 1 + large))

    def stop(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def _sizes(pdf: bytes) -> list[tuple[float, float]]:
    with closing(pdfium.PdfDocument(pdf)) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def _picture(pdf: bytes, index: int, times: int) -> bytes:
    with closing(pdfium.PdfDocument(pdf)) as document, io.BytesIO() as file:
        document.init_forms()
        with closing(document[index]) as page:
            scale = times * min(_LONG_SIDE / max(page.get_size()), 2.6)
            page.render(scale).to_pil().save(file, "PNG", compress_level=1)
        return file.getvalue()
