"""Joins several PDFs into one print job."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from pikepdf import Pdf

from goblinprint.paper.sizes import Flip
from goblinprint.press.pdf.files import never_empty, opened, saved
from goblinprint.press.pdf.hints import HINTED_VERSION, set_print_hints


class JobPart(NamedTuple):
    pdf: bytes
    copies: int = 1
    flip: Flip | None = None
    """The edge that it was made to turn on, if it has two sides."""


def gather(parts: Sequence[JobPart], flip: Flip | None = None) -> bytes:
    """Join the parts with their copies. With `flip`, every sheet turns on that one edge."""
    with Pdf.new() as job, ExitStack() as stack:
        for part in parts:
            pages = stack.enter_context(opened(part.pdf)).pages
            for _ in range(part.copies):
                for index, page in enumerate(pages):
                    job.pages.append(page)
                    if flip:
                        # Printers turn a landscape page either way, so all are made upright here.
                        left, bottom, right, top = map(float, page.mediabox)
                        turn = 90 if right - left > top - bottom else 0
                        turn += 180 if index % 2 and part.flip != flip else 0
                        job.pages[-1].rotate(turn, relative=False)
                if flip and len(pages) % 2:
                    size = sorted(map(float, list(pages[-1].mediabox)[2:]))
                    blank = job.add_blank_page(page_size=(size[0], size[1]))
                    blank.obj.Contents = job.make_stream(never_empty(b""))
        set_print_hints(job, flip)
        return saved(job, min_version=HINTED_VERSION)
