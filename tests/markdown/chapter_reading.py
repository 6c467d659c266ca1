"""Chapters read as far as HTML, which is many times quicker than as far as a PDF."""

import re
from pathlib import Path
from typing import NamedTuple

from contexts import context_of
from markupsafe import Markup

from goblinprint.assets.places import without_places
from goblinprint.diagnostics import GoblinprintError
from goblinprint.templating.chapters import Chapters


class Read(NamedTuple):
    html: str
    problems: list

    @property
    def words(self):
        spaced = re.sub(r"</?(?:p|t[dh]|br|li|d[dt]|h\d|figcaption)\b[^>]*>", " ", self.html)
        return Markup(spaced).striptags()

    @property
    def cells(self):
        rows = re.findall(r"<tr[^>]*>(.*?)</tr>", self.html, re.DOTALL)
        cells = (re.findall(r"<t[dh][^>]*>(.*?)</t[dh]>", row, re.DOTALL) for row in rows)
        return [[Read(cell, []).words for cell in row] for row in cells]

    @property
    def links(self):
        """The words of each link within the book, with the words that follow its anchor."""
        found = re.findall(r'<a class="[^"]*" href="#([^"]*)">(.*?)</a>', self.html)
        return {
            words: Read("<i" + self.html.partition(f' id="{name}"')[2], []).words
            for name, words in found
        }


def read(*texts, columns=1, width=121, **files):
    """Read chapters called a.md, b.md and so on, in the working folder."""
    chapters = {f"{name}.md": text for name, text in zip("abcd", texts, strict=False)}
    chapters |= {f"{name.replace('_', ' ')}.md": text for name, text in files.items()}
    for name, text in chapters.items():
        Path(name).write_bytes(text.encode())
    Path("pack.yaml").write_text(
        "settings: {rank: 2}\n"
        f"documents: {{z: {{template: zine.html, chapters: {list(chapters)}}}}}"
    )
    context = context_of(Path.cwd())
    game = context.game
    reader = Chapters(context, context.templates, game.content.documents["z"], game.scope)
    try:
        return Read(without_places(str(reader(width, 170, columns)["html"])), context.warnings)
    except GoblinprintError as failure:
        return Read("", list(failure.problems))
