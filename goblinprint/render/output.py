"""Copies of blanks into a PDF: stamped where that will do, and filled in as HTML where not."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from goblinprint.diagnostics import Place
from goblinprint.render.assembly import Assembly
from goblinprint.render.composing import Copy
from goblinprint.render.filling import filled_html
from goblinprint.render.layout import Layout, lay_out
from goblinprint.render.stamping import Unstampable
from goblinprint.render.studio import Studio


@dataclass(frozen=True)
class Output:
    pdf: bytes
    pages: int
    html: str = ""
    files: Mapping[str, Path] = field(default_factory=dict)

    @classmethod
    def of(cls, layout: Layout) -> "Output":
        return cls(layout.pdf, layout.pages, layout.html, layout.files)


def as_pdf(
    studio: Studio, copies: Callable[[], Iterable[Copy]], title: str, at: Place | None
) -> Output:
    look = studio.look
    tagged = look.target == "digital"
    if not tagged:
        try:
            stamped = _stamped(studio, copies(), title)
        except Unstampable:
            pass
        else:
            if not look.html:
                return stamped
            every = list(copies())
            files = {name: path for copy in every for name, path in copy.blank.files.items()}
            return replace(stamped, html=filled_html(every), files=files)
    return Output.of(lay_out(studio, filled_html(list(copies())), at, tagged=tagged))


def _stamped(studio: Studio, copies: Iterable[Copy], title: str) -> Output:
    with Assembly(studio.fonts, title, studio.game.pack.inherited("language", "en")) as assembly:
        for copy in copies:
            assembly.add(copy)
        return Output(*assembly.finish())
