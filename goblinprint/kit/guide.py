"""The page that says how to print the rest of a kit."""

from collections.abc import Sequence

from goblinprint.kit.jobs import studio_for
from goblinprint.kit.order import Order
from goblinprint.kit.printouts import Batch, Printout
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.paper.pages import page_of
from goblinprint.render.layout import lay_out

GUIDE = "print-guide"


def has_guide(order: Order) -> bool:
    return order.look.target == "home" and GUIDE not in order.pack.content.documents


def print_guide(order: Order, batches: Sequence[Batch]) -> Batch:
    from goblinprint.render.variables import document_variables

    studio = studio_for(order)
    document = Document(template=Text(f"{GUIDE}.html"), title=Text(studio.label("Print guide")))
    files = [
        {
            "name": f"{one.name}.pdf",
            "title": one.title,
            "copies": one.copies,
            "sheets": one.copies * (-(-one.pages // 2) if one.flip else one.pages),
            "flip": one.flip,
            "finish": one.finish,
            "note": one.note,
        }
        for batch in batches
        for one in batch.printouts
        if one.for_paper
    ]
    variables = document_variables(studio, GUIDE, document, page_of("full", order.look.paper), {})
    layout = lay_out(studio, studio.html(document.template, variables | {"files": files}), None)
    guide = Batch()
    guide.add(
        Printout(GUIDE, str(document.title), layout.pages, note="read this first"), layout.pdf
    )
    return guide
