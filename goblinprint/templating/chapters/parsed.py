"""A chapter's Markdown as a tree, which depends on nothing else in the book."""

from collections.abc import Sequence
from typing import Any

from markdown_it.tree import SyntaxTreeNode as Node

from goblinprint.markdown.attributes import read_attributes
from goblinprint.markdown.dialects import Rewritten
from goblinprint.markdown.dialects.lines import Line
from goblinprint.markdown.lines import is_wrapped
from goblinprint.markdown.parser import DEEPEST, chapter_parser


class Parsed:
    def __init__(self, rewritten: Rewritten, language: str, is_note: bool) -> None:
        self.env: dict[str, Any] = {}
        tokens = chapter_parser(language).parse(rewritten.text, self.env)
        deep = next((one.map for one in tokens if one.level >= DEEPEST and one.map), None)
        self.too_deep = rewritten.lines[deep[0]] if deep else None
        """The first line that is nested too deeply to be read, if there is one."""
        # Obsidian shows each line as it was typed.
        for inline in tokens if is_note else ():
            for child in () if is_wrapped(inline.content) else inline.children or ():
                if child.type == "softbreak":
                    child.meta["kept"] = inline.meta["lined"] = True
        self.tree = Node([] if deep else tokens)
        self.footnotes: list[Node] = []
        for node in self.tree.walk():
            if (kind := node.type) == "attributes":
                _give_attributes(node, rewritten.lines)
            elif kind == "footnote_reference":
                self.footnotes.append(node)
        self.recording: Any = None
        """What the chapter last added to a book; see `replay`."""


def lines_of(node: Node) -> tuple[int, int]:
    while not node.map and node.parent and not node.parent.is_root:
        node = node.parent
    return node.map or (0, 1)


def _give_attributes(node: Node, lines: Sequence[Line]) -> None:
    """Give a line of attributes to the block that it touches above, or else the one below."""
    start = lines_of(node)[0]
    touches = start and lines[start - 1].text.strip("> \t")
    target = (touches and node.previous_sibling) or node.next_sibling or node
    if target.type in ("box", "break", "footnote_reference"):
        target = node
    given = read_attributes(node.content)
    given["class"] += " " + target.meta.get("class", "")
    target.meta.update(given)
