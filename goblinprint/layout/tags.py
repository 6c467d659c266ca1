"""What screen readers need of a tagged PDF's structure, and WeasyPrint does not write."""

from collections.abc import Iterator
from io import BytesIO

from pikepdf import Array, Dictionary, Name, NumberTree, Object, Pdf

_HEADINGS = {f"/H{level}": level for level in range(1, 7)}


def with_sound_tags(pdf: bytes, untitled: str) -> bytes:
    """Mend the tags: headings skip no level, header cells get a scope, and links are tagged.

    `untitled` is the alt text of a template's own `<svg>` that has no `<title>`.
    """
    with Pdf.open(BytesIO(pdf)) as document:
        root = document.Root.StructTreeRoot
        parents = NumberTree(document.make_indirect(root.ParentTree))
        open_levels: list[int] = []
        for element in list(_elements(root)):
            kind = str(element.S)
            if level := _HEADINGS.get(kind):
                open_levels = [*(above for above in open_levels if above < level), level]
                element.S = Name(f"/H{len(open_levels)}")
            elif kind == "/TR":
                _scope_headers(element)
            elif kind == "/Figure" and "/Alt" not in element:
                element.Alt = untitled
            if kind != "/Link":
                _wrap_links(document, element, parents)
        root.ParentTree = parents.obj
        file = BytesIO()
        document.save(file, deterministic_id=True)
        return file.getvalue()


def _kids(element: Object) -> list[Object]:
    kids = element.get("/K", Array())
    every = list(kids) if isinstance(kids, Array) else [kids]
    return [kid for kid in every if isinstance(kid, Dictionary)]


def _elements(parent: Object) -> Iterator[Object]:
    for kid in _kids(parent):
        if "/S" in kid:
            yield kid
            yield from _elements(kid)


def _scope_headers(row: Object) -> None:
    cells = [cell for cell in _kids(row) if cell.get("/S") in (Name.TH, Name.TD)]
    on_top = row.P.get("/S") == Name.THead or all(cell.S == Name.TH for cell in cells)
    for cell in cells:
        if cell.S == Name.TH:
            cell.A.Scope = Name.Column if on_top else Name.Row
        elif "/Headers" in cell.A:
            # WeasyPrint takes a row's header for a column's, unless the HTML gives its scope.
            del cell.A.Headers


def _wrap_links(document: Pdf, element: Object, parents: NumberTree) -> None:
    """Bold words inside a link get an annotation of their own, but no Link to hold it."""
    kids = element.K
    for index, kid in enumerate(list(kids) if isinstance(kids, Array) else ()):
        if isinstance(kid, Dictionary) and "/Obj" in kid and kid.Obj.Subtype == Name.Link:
            link = Dictionary(Type=Name.StructElem, S=Name.Link, P=element, Pg=kid.Pg, K=kid)
            kids[index] = parents[int(kid.Obj.StructParent)] = document.make_indirect(link)
