"""Reads a chapter's file, with the notes that it embeds."""

import posixpath
import unicodedata
from dataclasses import replace
from pathlib import Path

from goblinprint.assets.context import RenderContext
from goblinprint.diagnostics import Problem, Span, error
from goblinprint.loading.chapter_files import is_in_vault, note_file
from goblinprint.markdown.dialects import Rewritten, obsidian, rewrite
from goblinprint.markdown.dialects.lines import Line
from goblinprint.templating.chapters.memo import memoized

_MOST_EMBEDS = 500


class Notes:
    def __init__(self, context: RenderContext, chapters: tuple[str, ...]) -> None:
        self._context, self._assets, self._embeds = context, context.assets, 0
        self._chapters = {self._assets.path(one) for one in chapters if self._assets.has(one)}
        self._vaults: dict[Path, bool] = {}

    def is_note(self, name: str) -> bool:
        if (path := self._assets.path(name)).parent not in self._vaults:
            self._vaults[path.parent] = is_in_vault(path)
        return self._vaults[path.parent]

    def read(self, name: str) -> Rewritten:
        if not (source := self._assets.source(name)).text.strip():
            hint = "write in it, or take it out of `chapters`"
            self._context.warn(Problem("this chapter is empty", Span(source, 1), hint, True))
        found = self._own_text(name, titled=self.is_note(name))
        return replace(found, lines=obsidian.with_embeds(found.lines, self._embedder(name, ())))

    def _own_text(self, name: str, titled: bool) -> Rewritten:
        found = memoized(name, rewrite, self._assets.source(name).text, self.is_note(name))
        if titled:
            title = ", ".join(found.front_matter.get("title", ())) or self._assets.path(name).stem
            # macOS may keep a name's accents apart from their letters.
            lines = obsidian.titled(found.lines, unicodedata.normalize("NFC", title))
            return replace(found, lines=lines)
        return found

    def _embedder(self, host: str, within: tuple[object, ...]) -> obsidian.Embed:
        """`within` are the embeds that are being read, so that none holds itself."""

        def embed(note: str, part: str, line: int) -> list[Line] | None:
            at = Span(self._assets.source(host), line)
            file = note_file(note) if note else host
            near = posixpath.normpath(posixpath.join(posixpath.dirname(host), file))
            if not (name := next((one for one in (near, file) if self._assets.has(one)), None)):
                return None
            path = self._assets.path(name)
            # A whole chapter is not printed twice.
            if (path, part) in within or (path in self._chapters and not part):
                return None
            self._embeds += 1
            if self._embeds > _MOST_EMBEDS or len(within) > 20:
                raise error("too many notes are embedded in one another", at, "link to some")
            lines = self._own_text(name, titled=not part).lines
            lines = obsidian.part_of(lines, part) if part else lines
            if not lines:
                message = f'"{path.stem}" has no "{part}" to embed, so this is only a link'
                self._context.warn(Problem(message, at, "name a heading or a ^block in it", True))
                return None
            inner = self._embedder(name, (*within, (path, part)))
            lines = obsidian.with_embeds(lines, inner)
            return [one._replace(note=one.note or name) for one in lines]

        return embed
