"""Finds the tables of a chapter that follow one another, and so might stand side by side."""

from collections.abc import Iterator, Sequence

from markdown_it.tree import SyntaxTreeNode as Node

from goblinprint.templating.chapters.inlines import is_picture

_LONGEST_INTRO = 260
"""Characters."""
_LONGEST_NOTE = 60
Titled = Sequence[Node]
"""A table, after any heading and note that belong to it alone."""


def group_tables(nodes: Sequence[Node]) -> Iterator[Node | list[Titled]]:
    """Yield each block, but yield tables that follow one another as one list."""
    run: list[Titled] = []
    at = 0
    while at < len(nodes):
        titled = _titled(nodes, at)
        if run and (not titled or _rank(titled[0]) != _rank(run[0][0]) or _has_caption(titled[-1])):
            yield run
            run = []
        if titled:
            run.append(titled)
        else:
            yield nodes[at]
        at += len(titled) or 1
    if run:
        yield run


def introduces(node: Node) -> bool:
    """Say whether a paragraph is a few lines that should stay with the table or list below."""
    after, before = node.next_sibling, node.previous_sibling
    if not (after and _is_words(node, _LONGEST_INTRO) and node.parent and node.parent.is_root):
        return False
    if _is_bold(after) and after.next_sibling and _is_table(after.next_sibling):
        after = after.next_sibling
    if not (_is_table(after) or after.type.endswith("_list") or after.type == "placed"):
        return False
    leads = node.children[0].content.endswith(":") or _is_bold(node)
    return leads or bool(before and before.type == "heading")


def _titled(nodes: Sequence[Node], at: int) -> Titled:
    first, *rest = nodes[at : at + 4]
    if _is_table(first):
        return [first]
    is_heading = first.type == "heading" and first.tag != "h1" and not first.meta.get("class")
    if not is_heading and not _is_bold(first):
        return []
    size = 3 if rest and _is_words(rest[0], _LONGEST_NOTE) and not _is_bold(rest[0]) else 2
    titled, after = nodes[at : at + size], nodes[at + size : at + size + 1]
    if len(titled) < size or not _is_table(titled[-1]):
        return []
    if not after or after[0].type in ("break", "footnote_reference"):
        return titled
    # A heading that goes on to cover more than this table must keep the whole width.
    ends = _rank(after[0]) <= _rank(first) if is_heading else not _is_table(after[0])
    return titled if ends else []


def _rank(node: Node) -> int:
    """Return a heading's level. Anything else ranks below them all."""
    return int(node.tag[1]) if node.type == "heading" else 7


def _is_table(node: Node) -> bool:
    placed = node.type == "placed" and node.content.startswith("table")
    return (node.type == "table" or placed) and not node.meta.get("class", "").strip()


def _has_caption(node: Node) -> bool:
    return bool(node.next_sibling and "caption" in node.next_sibling.meta.get("class", ""))


def _is_words(node: Node, longest: int) -> bool:
    if node.type != "paragraph" or node.meta:
        return False
    inline = node.children[0]
    return len(inline.content) <= longest and not any(map(is_picture, inline.children))


def _is_bold(node: Node) -> bool:
    if not _is_words(node, _LONGEST_NOTE):
        return False
    parts = [one.type for one in node.children[0].children if one.type != "text" or one.content]
    return parts == ["strong"]
