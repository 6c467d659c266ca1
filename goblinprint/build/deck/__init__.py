"""Plans each card of `deck.html`: its layout, its words, and where long words continue."""

from dataclasses import replace

from goblinprint import bundle
from goblinprint.build.context import BuildContext
from goblinprint.model.base import Text
from goblinprint.model.documents import Document

DECK = "deck.html"


def is_deck(context: BuildContext, template: Text) -> bool:
    """Tell whether a template is the ready-made deck, or a pack's own that extends it."""
    if bundle.holds(str(context.assets.path(template))):
        return template == DECK
    from goblinprint.templating.dependencies import referenced_templates

    reached = referenced_templates([Document(template=template)], context.templates)
    return any(one.bundled and one.name.endswith(DECK) for one in reached)


def with_backs(document: Document) -> Document:
    """Return a deck whose backs are always printed, because words continue on them."""
    return replace(document, back=document.back or Text("card-back.html"), sides=2)
