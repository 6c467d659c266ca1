"""Form fields in a tagged PDF's structure, where screen readers look for them."""

from pikepdf import Array, Dictionary, Name, NumberTree, Pdf


def tag_widgets(document: Pdf) -> None:
    root = document.Root.get("/StructTreeRoot")
    if root is None:
        return
    top = root.K[0] if isinstance(root.K, Array) else root.K
    parents = NumberTree(document.make_indirect(root.ParentTree))
    key = max(parents.keys(), default=-1) + 1
    for page in document.pages:
        for widget in page.obj.get("/Annots", Array()):
            if widget.Subtype == Name.Widget:
                target = Dictionary(Type=Name.OBJR, Obj=widget, Pg=page.obj)
                element = document.make_indirect(
                    Dictionary(Type=Name.StructElem, S=Name.Form, P=top, Pg=page.obj, K=target)
                )
                top.K.append(element)
                parents[key], widget.StructParent, page.obj.Tabs = element, key, Name.S
                key += 1
    root.ParentTree, root.ParentTreeNextKey = parents.obj, key
