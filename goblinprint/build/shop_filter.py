"""Which documents of a whole kit a named print shop makes."""

from collections.abc import Sequence

from goblinprint.build.documents import start_job
from goblinprint.build.finish import product_of
from goblinprint.build.request import BuildRequest
from goblinprint.diagnostics import GoblinprintError, Problem
from goblinprint.paper.printers import DEFAULT_PRINTER, Printer, printer
from goblinprint.paper.sizes import INCH, MM, Size

_WORDS = {"book": "books", "cards": "cards", "sheets": "loose sheets"}


class NothingForShop(GoblinprintError):
    """Among several kits, this one can be passed over."""


def documents_for_shop(
    order: BuildRequest, names: Sequence[str]
) -> tuple[list[str], list[Problem]]:
    """The documents to build, and one warning that names the rest."""
    if order.printing.printer in (None, DEFAULT_PRINTER):
        return list(names), []
    shop = printer(order.printing.printer)
    taken = [name for name in names if _takes(shop, order, name)]
    covers = f"the preset for {shop.title} covers only {_product_list(shop)}"
    hint = "--for press without --printer builds them for any shop; --only builds one for this shop"
    if not taken:
        raise NothingForShop(Problem(f"{covers}, and {order.pack.title} has none", hint=hint))
    left = ", ".join(name for name in names if name not in taken)
    message = f"{covers}, so these were left out: {left}"
    return taken, [Problem(message, hint=hint, warning=True)] if left else []


def _takes(shop: Printer, order: BuildRequest, name: str) -> bool:
    job = start_job(order, name)
    if job.page.kind != "card" and not {"book", "sheets"} & set(shop.products):
        return False
    rules = shop.products.get(product_of(job))
    return rules is not None and (rules.size is None or _alike(rules.size, job.page.size))


def _alike(one: Size, other: Size) -> bool:
    return all(abs(a - b) <= 0.5 * MM for a, b in zip(one, other, strict=True))


def _product_list(shop: Printer) -> str:
    return " and ".join(
        _WORDS[product]
        + (
            f" of {rules.size.width / INCH:g} × {rules.size.height / INCH:g} in"
            if rules.size
            else ""
        )
        for product, rules in shop.products.items()
    )
