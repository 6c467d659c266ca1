"""Which documents of a whole kit a named print shop makes."""

from collections.abc import Sequence
from itertools import compress

from goblinprint.build.context import BuildContext
from goblinprint.build.documents import renderer_for
from goblinprint.build.finish import product_of
from goblinprint.build.results import NothingForShop
from goblinprint.build.tasks import Runner, Task
from goblinprint.diagnostics import Problem
from goblinprint.paper.printers import DEFAULT_PRINTER, Printer, printer
from goblinprint.paper.sizes import INCH, MM, Size

_WORDS = {"book": "books", "cards": "cards", "sheets": "loose sheets"}


def documents_for_shop(runner: Runner, names: Sequence[str]) -> list[str]:
    """Return the documents that the shop makes, and warn of the rest."""
    request = runner.request
    shop = printer(request.options.printer)
    if shop.name == DEFAULT_PRINTER:
        return list(names)
    takes = runner.run([Task(name, _takes, (name, shop)) for name in names])
    taken = list(compress(names, takes))
    covers = f"the preset for {shop.title} covers only {_product_list(shop)}"
    hint = "--for press without --printer builds them for any shop; --only builds one for this shop"
    if not taken:
        raise NothingForShop(Problem(f"{covers}, and {request.pack.title} has none", hint=hint))
    if left := ", ".join(name for name in names if name not in taken):
        message = f"{covers}, so these were left out: {left}"
        runner.context.warn(Problem(message, hint=hint, warning=True))
    return taken


def _takes(context: BuildContext, name: str, shop: Printer) -> bool:
    renderer = renderer_for(context, name)
    if renderer.page.kind != "card" and not {"book", "sheets"} & set(shop.products):
        return False
    rules = shop.products.get(product_of(renderer))
    return rules is not None and (rules.size is None or _alike(rules.size, renderer.page.size))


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
