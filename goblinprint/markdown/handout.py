"""A handout's Markdown as a flat list of blocks, for a page that is set line by line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it.token import Token

from goblinprint.markdown import lint
from goblinprint.markdown.dialects import rewrite
from goblinprint.markdown.inline import Run
from goblinprint.markdown.parser import DEEPEST, chapter_parser

Runs = tuple[Run, ...]
_WRAPPED = 60
"""A typed line as long as this was broken by an editor, and runs on into the next."""
_TICKS = {True: "☑", False: "☐"}


@dataclass(frozen=True)
class Block:
    kind: str
    cells: tuple[Runs, ...] = ()
    """Its words. Only a table's row has several cells."""
    line: int = 1
    mark: str = ""
    """An item's bullet or number, or a picture's name."""
    depth: int = 0
    """How many lists it is inside."""

    @property
    def text(self) -> str:
        return " ".join(map(text_of, self.cells))


@dataclass
class Reading:
    blocks: list[Block] = field(default_factory=list)
    front_matter: dict[str, list[str]] = field(default_factory=dict)
    slips: list[tuple[int, lint.Slip]] = field(default_factory=list)
    """Markup that will print as it was typed, each with its line."""
    too_deep: int = 0
    """The line, if any, where lists are nested further than the parser follows."""


def text_of(runs: Runs) -> str:
    return "".join(run.text for run in runs)


def cut(runs: Runs, start: int, end: int | None = None) -> Runs:
    """Return a slice of the text, keeping its styles."""
    letters = [run._replace(text=letter) for run in runs for letter in run.text]
    return tuple(letters[start:end])


def read_handout(text: str, language: str = "en") -> Reading:
    """Read headings, paragraphs, items, quotations, rows, pictures, rules and page breaks."""
    rewritten = rewrite(text)
    found = Reading(front_matter=rewritten.front_matter)
    inside: list[str] = []
    row: list[Runs] = []
    mark, line = "", 1
    for token in chapter_parser(language).parse(rewritten.text):
        line = rewritten.lines[token.map[0]].number if token.map else line
        if token.level >= DEEPEST:
            found.too_deep = line
        if token.nesting:
            inside = [*inside, token.tag] if token.nesting > 0 else inside[:-1]
        if token.type == "list_item_open":
            number = token.info and token.info + token.markup
            mark = _TICKS.get(token.meta.get("checked"), number or "•")  # type: ignore[arg-type]
        elif token.type == "footnote_reference_open":
            mark = f"[{token.meta['label']}]"
        elif token.type == "tr_close":
            if any(row):
                found.blocks.append(Block("head" if "thead" in inside else "row", (*row,), line))
            row = []
        elif token.type in ("hr", "break"):
            is_page = token.content.startswith("page")
            found.blocks.append(Block("page" if is_page else "rule", line=line))
        elif token.type in ("fence", "placed", "box") and (typed := _typed(token)):
            found.blocks.append(Block("text", ((Run(typed),),), line))
        elif token.type == "inline":
            children = token.children or []
            found.blocks += (Block("picture", (), line, name) for name in _pictures(children))
            slips = [
                s for one in children if one.type == "text" for s in lint.in_words(one.content)
            ]
            found.slips += ((line, slip) for slip in (*slips, *lint.in_paragraph(token.content)))
            runs = _trimmed(tuple(_runs(token)))
            if "tr" in inside:
                row.append(runs)
            elif runs:
                depth = max(inside.count("li"), bool(mark))
                found.blocks.append(Block(_kind(inside, depth), (runs,), line, mark, depth))
                mark = ""
    return found


def _typed(token: Token) -> str:
    if token.type == "box":
        # Its first word only names the kind of box.
        return token.content.partition(" ")[2].strip()
    return f"{{{{ {token.content} }}}}" if token.type == "placed" else token.content.strip()


def _kind(inside: Sequence[str], depth: int) -> str:
    if re.fullmatch(r"h\d|dt", inside[-1] if inside else ""):
        return "heading"
    return "item" if depth else "quote" if "blockquote" in inside else "text"


def _pictures(children: Sequence[Token]) -> Iterator[str]:
    for token in children:
        if token.type == "image":
            yield unquote(str(token.attrs["src"]))
        elif token.type == "image_tag":
            yield unquote(token.meta.get("src", ""))
        elif token.type == "wikilink" and token.meta["embed"]:
            yield token.meta["target"]


def _runs(inline: Token) -> Iterator[Run]:
    bold = italic = struck = length = 0
    for token in inline.children or ():
        bold += token.nesting * (token.tag in ("strong", "mark", "u"))
        italic += token.nesting * (token.tag == "em")
        struck += token.nesting * (token.tag == "s")
        words = _words(token, length)
        length = 0 if token.type in ("softbreak", "hardbreak") else length + len(words)
        if words:
            yield Run(words, bold > 0, italic > 0, struck=struck > 0)


def _words(token: Token, length: int) -> str:
    meta = token.meta
    match token.type:
        case "softbreak":
            return " " if length >= _WRAPPED else "\n"
        case "hardbreak":
            return "\n"
        case "wikilink":
            return "" if meta["embed"] else str(meta["words"] or meta["target"])
        case "formula":
            return f"{{{{{token.content}}}}}"
        case "unclosed":
            return "{{"
        case "footnote_ref":
            return f"[{meta.get('label') or meta.get('content', '')}]"
        case "styled_open":
            return "^" * (token.tag == "sup")
        case "image" | "image_tag":
            return ""
    return token.content


def _trimmed(runs: Runs) -> Runs:
    text = text_of(runs)
    if text == text.strip():
        return runs
    return cut(runs, len(text) - len(text.lstrip()), len(text.rstrip()))
