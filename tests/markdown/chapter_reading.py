"""Chapters read as far as HTML, which is many times quicker than as far as a PDF."""

import re
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.assets.options import RenderOptions
from goblinprint.assets.places import without_places
from goblinprint.diagnostics import GoblinprintError
from goblinprint.engine.game import Game
from goblinprint.loading.packs import load_pack
from goblinprint.templating.chapters import Chapters
from goblinprint.templating.environment import Templates
from goblinprint.templating.variables import shared_variables


class Read(NamedTuple):
    html: str
    problems: list

    @property
    def words(self):
        spaced = re.sub(r"</?(?:p|t[dh]|br|li|d[dt]|h\d|figcaption)\b[^>]*>", " ", self.html)
        return Markup(spaced).striptags()

    @property
    def cells(self):
        rows = re.findall(r"<tr>(.*?)</tr>", self.html, re.DOTALL)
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
    game = Game(load_pack(Path.cwd()), "seed")
    context = RenderContext(game, RenderOptions())
    templates = Templates(context.assets)
    templates.globals.update(shared_variables(context))
    reader = Chapters(context, templates, game.content.documents["z"], game.scope)
    try:
        return Read(without_places(str(reader(width, 170, columns)["html"])), context.warnings)
    except GoblinprintError as failure:
        return Read("", list(failure.problems))
