"""Markdown chapters, with things from the pack placed in them, as HTML that flows over pages."""

from typing import Any

from goblinprint.assets.context import RenderContext
from goblinprint.diagnostics import error
from goblinprint.formula.scope import Scope
from goblinprint.model.documents import Document
from goblinprint.templating.environment import Templates

PANELS = 8


class Chapters:
    """A template's `read_chapters`, which records whether it was called."""

    def __init__(
        self, context: RenderContext, templates: Templates, document: Document, scope: Scope
    ) -> None:
        self._context, self._document, self._scope = context, document, scope
        self._templates, self.were_read = templates, False

    def __call__(
        self,
        width: float,
        height: float,
        columns: Any = 1,
        size: float = 10,
        index: Any = False,
        spots: Any = (),
    ) -> dict[str, Any]:
        from goblinprint.templating.chapters.book import read_book

        self.were_read = True
        given = self._context, self._templates, self._document, self._scope
        return read_book(*given, width, height, columns, size, index, spots)

    def refuse_unprinted(self, kind: str, pages: int) -> None:
        document = self._document
        if document.chapters and not self.were_read:
            message = f"{document.template} does not print `chapters`"
            raise error(message, document.template.at, "use `template: zine.html`")
        if self.were_read and (document.fold or kind) in ("minizine", "eighth") and pages > PANELS:
            message = f"a minizine has {PANELS} pages with its covers, and this has {pages}"
            raise error(message, document.at, "shorten its chapters, or use `page: half`")
