"""Whatever is edited in a book, its bytes with a warm cache are those with none."""

import random
from itertools import count
from pathlib import Path
from unittest.mock import patch
from uuid import uuid4

import pytest
from contexts import context_of
from PIL import Image

from goblinprint.build.renderer import DocumentRenderer
from goblinprint.diagnostics import GoblinprintError
from goblinprint.layout.pango import weasyprint
from goblinprint.layout.runs import chapters
from goblinprint.templating.chapters import memo

BLOCKS = [
    "The eels *sway* in the **reeds**, {n} of them.",
    "A lantern. " * 30,
    "Drip.<br>" * 14,
    "## Pool {n}",
    "## Pool",
    "### Ledge {{#ledge-{n}}}",
    "See [the pool](#pool) and [](#fen-{chapter}).",
    "Back to [the fen]({chapter}.md), or [away](https://example.com).",
    "Damp.^[Very damp, {n} times over.]",
    "Wet.^[" + "It runs on and on. " * 25 + "]",
    "- moss\n- more [moss](#fen-0)",
    "1. one\n2. two",
    "::: aloud\nSomething stirs.\n:::",
    "| d4 | Eel |\n|-|-|\n| 1-3 | Long |\n| 4 | 30 gp |",
    '| a | b |\n|-|-|\n| 5 gp | c |\n{{widths="1 3"}}',
    "![A photo](photo.png)",
    '![](photo.png "page")',
    '![](photo.png "spot")',
    "\\page\n\nOverleaf.",
    "Roll {{{{ roll('d20') }}}}.",
    "A **slip of the pen.",
]
TITLES = ["# Fen {0}", "# Fen {0} {{.right}}", "# Fen {0}\n\n# Bog", "# Fen {0}\n\n## Pool"]
# Each of these rules lets one chapter change another.
TEMPLATE = """<html lang="en"><style>
@page { size: 80mm 70mm; margin: 9mm; @top-left { content: string(title) " " string(part, last) }
  @bottom-right { content: counter(page) " of " counter(pages) } }
html { font-size: 8pt } img { height: 1cm } .footnote { float: footnote }
h1 { break-before: page; string-set: title content(); counter-increment: chapter }
main { counter-reset: chapter } h1::before { content: counter(chapter) ". " }
h2 { string-set: part content() } .keep-right { break-before: right }
.new-page { break-before: page }
a[href^='#']::after { content: target-counter(attr(href), page) }
{{ given.css | safe }}
</style><main data-fit>{{ read_chapters(62, 52).html }}</main><h1>End</h1>"""
FAR_REACHING = [
    "",
    "h1:nth-of-type(even) + p em, p:nth-last-child(3n) { color: red }",
    "ul + h1 + p, p:has(+ h1), table ~ p strong { color: red }",
    "main:has(ol) p { color: red }",
    "blockquote { quotes: '1' '2' '3' '4' } li::before { content: open-quote }",
    "ul { break-after: left } ol { page: wide } @page wide { margin: 5mm }",
    "a[href^='#']::before { content: target-text(attr(href)) }",
    "a[href^='#']::before { content: target-counter(attr(href), chapter) }",
    "main { string-set: all content() } @page { @top-right { content: string(none) } }",
    "h3 { position: running(ledge) } @page { @top-right { content: element(ledge) } }",
    "ol { display: none } h3 { display: none } p { counter-increment: p } p::after"
    " { content: counter(p) }",
]
CHAPTERS = 6


class Book:
    def __init__(self, write, document, seed=0):
        self.write, self.document = write, document
        self.random, self.numbers, self.theme = random.Random(seed), count(), "{}"
        self.chapters = [
            [f"# Fen {n}", self.block(), "## Pool", self.block(), "The end."]
            for n in range(CHAPTERS)
        ]
        write("z.html", TEMPLATE)
        self.paint()

    def block(self):
        chapter = self.random.randrange(CHAPTERS)
        return self.random.choice(BLOCKS).format(n=next(self.numbers), chapter=chapter)

    def paint(self):
        Image.new("RGB", (90, 120), (self.random.randrange(256), 99, 99)).save("photo.png")

    def edit(self):
        random, blocks = self.random, self.random.choice(self.chapters)
        at = random.randint(1, len(blocks))
        match random.choice(
            ["word", "add", "add", "cut", "title"] * 3 + ["move", "paint", "theme"]
        ):
            case "word":
                blocks.append(f"Word {next(self.numbers)}.")
            case "add":
                blocks.insert(at, self.block())
            case "cut":
                del blocks[at : at + 1]
            case "title":
                blocks[0] = random.choice(TITLES).format(blocks[0].split()[2])
            case "move":
                self.chapters.insert(random.randrange(CHAPTERS), self.chapters.pop())
            case "paint":
                self.paint()
            case "theme":
                colours = ["accent: '#008080'", "chapter_colours: ['#aa0000', '#008080']"]
                self.theme = f"{{{random.choice(colours)}}}"

    def build(self):
        """Return the bytes, files and warnings, or else the errors."""
        for number, blocks in enumerate(self.chapters):
            self.write(f"{number}.md", "\n\n".join(blocks))
        names = ", ".join(f"{number}.md" for number in range(CHAPTERS))
        documents = f"documents: {{z: {{chapters: [{names}], {self.document}}}}}"
        self.write("pack.yaml", f"pack: {{title: Fen}}\ntheme: {self.theme}\n{documents}")
        context = context_of(Path.cwd())
        found = context.game.pack.find_document("z")
        try:
            made = DocumentRenderer(context, *found, context.game.scope).flowing()
        except GoblinprintError as failure:
            return list(map(str, failure.problems))
        return made.pdf, made.files, list(map(str, context.warnings))

    def build_cold(self):
        """Build with no layout and no chapter known. Compiled templates and fonts may be."""
        with (
            patch.dict(memo._LATEST, clear=True),
            patch.dict(chapters._last_book, clear=True),
            patch("goblinprint.layout.cache.text_libraries", return_value=str(uuid4())),
        ):
            return self.build()

    def check_edits(self, edits):
        """Return how many of the edited books could be printed."""
        self.build()
        printed = 0
        for _ in range(edits):
            before = [list(blocks) for blocks in self.chapters]
            self.edit()
            warm = self.build()
            assert warm == self.build_cold()
            if isinstance(warm, tuple):
                printed += 1
            else:
                self.chapters = before
        return printed


def plain(css=""):
    return f'template: z.html, with: {{css: "{css}"}}'


def test_an_edit_parses_and_boxes_only_its_own_chapter_and_those_at_the_ends(write):
    book = Book(write, plain())
    book.chapters = [[f"# Fen {n}", f"See [{n}](#fen-4).^[Damp.]"] for n in range(CHAPTERS)]
    book.build()
    book.chapters[2].append("Eels.")
    build = weasyprint().formatting_structure.build
    with (
        patch.object(build, "make_box", wraps=build.make_box) as boxed,
        patch.object(chapters, "_fragment", wraps=chapters._fragment) as parsed,
    ):
        warm = book.build()
    titles = [call.args[3].get("id") for call in boxed.call_args_list if call.args[0] == "h1"]
    assert titles == ["fen-0", "fen-2", "fen-5", None]
    assert ["Eels." in call.args[0] for call in parsed.call_args_list] == [True]
    assert warm == book.build_cold()


def test_a_picture_saved_beside_a_chapter_replaces_one_from_further_off(write):
    book = Book(write, plain())
    book.chapters = [[f"# Fen {n}", "![](photo.png)"] for n in range(CHAPTERS)]
    write("art/photo.png", Path("photo.png").read_bytes())
    Path("photo.png").unlink()
    before = book.build()
    book.paint()
    assert before != book.build() == book.build_cold()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(len(FAR_REACHING)))
def test_random_edits_under_css_that_reaches_across_chapters(write, seed):
    assert Book(write, plain(FAR_REACHING[seed]), seed).check_edits(3)


@pytest.mark.slow
def test_random_edits_to_a_zine_with_an_index(write):
    document = "template: zine.html, page: half, with: {index: [lantern, eel], notes: no}"
    assert Book(write, document).check_edits(4)
