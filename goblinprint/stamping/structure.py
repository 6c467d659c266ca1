"""The tags of a blank, read once so that each copy can be given its own."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Any

from pikepdf import Dictionary, Name, NumberTree, Object, Pdf

_LOOSE = {"/Span", "/NonStruct"}
_GROUPS = {"/Div", "/Sect", "/Art", "/Part", "/BlockQuote"}
_LINES = {"/P", *(f"/H{level}" for level in range(1, 7))}
_KEPT = ("/S", "/A", "/Alt")


@dataclass
class Element:
    """A tag. Its `kids` are tags, the numbers of marked content, and the names of slots."""

    entries: Dictionary
    kids: "list[Element | int | str]" = field(default_factory=list)

    @cached_property
    def is_line(self) -> bool:
        return str(self.entries["/S"]) in _LINES

    def leaves(self) -> Iterator[int | str]:
        for kid in self.kids:
            yield from kid.leaves() if isinstance(kid, Element) else [kid]


def structure_of(blank: Pdf, page: Dictionary) -> Element:
    """Return a page as one section. WeasyPrint tags every box, and most of those say nothing."""
    section = Element(Dictionary(S=Name.Sect))
    if "/StructTreeRoot" not in blank.Root:
        return section
    root = blank.Root.StructTreeRoot
    tops = [top for top in root.K[0].K if top.Pg.objgen == page.objgen]
    section.kids = _paragraphs([kid for top in tops for kid in _pruned(top, in_line=False)])
    marked = NumberTree(blank.make_indirect(root.ParentTree))[int(page.StructParents)]
    # What is in the margins, such as the credit, is read last.
    section.kids += _paragraphs(sorted(set(range(len(marked))) - set(section.leaves())))
    return section


def _pruned(tag: Any, in_line: bool) -> list[Element | int | str]:
    if isinstance(tag, int):
        return [tag]
    kind = str(tag.S)
    kids = [kid for one in tag.K for kid in _pruned(one, in_line or kind in _LINES)]
    if "/T" in tag and str(tag.T) not in kids:
        kids.append(str(tag.T))
    if kind in _GROUPS and not in_line:
        kids = _paragraphs(kids)
    if kind in _LOOSE or kind == "/Div" or (kind in _GROUPS | _LINES and not kids):
        return kids
    return [Element(Dictionary({key: _apart(tag[key]) for key in _KEPT if key in tag}), kids)]


def _paragraphs(kids: list[Any]) -> list[Element | int | str]:
    """Make a paragraph of each stretch of bare content."""
    found: list[Element | int | str] = []
    for is_bare, run in groupby(kids, lambda kid: isinstance(kid, int)):
        stretch = list(run)
        found += [Element(Dictionary(S=Name.P), stretch)] if is_bare else stretch
    return found


def _apart(value: Any) -> Any:
    """Copy a value out of its file, as an object may belong to only one."""
    return Object.parse(value.unparse(resolved=True))
