"""`--new-cards`: only the cards that a house pack adds to its game, or changes."""

from collections.abc import Sequence

from goblinprint.build.context import BuildContext
from goblinprint.build.documents import renderer_for
from goblinprint.build.tasks import Runner
from goblinprint.diagnostics import error


def decks_with_new_cards(runner: Runner, only: Sequence[str]) -> list[str]:
    """Return the decks, among those named or else all, that hold a card of the pack's own."""
    pack = runner.request.pack
    if len(pack.lineage) == 1:
        hint = "it is for a pack with `extends`; without it, every card is printed"
        raise error(f"{pack.name} extends no game, so --new-cards has nothing to omit", hint=hint)
    usual = [name for name, one in pack.content.documents.items() if not one.on_request]
    names = [str(pack.find_document(name)[0]) for name in only or usual]
    if not (decks := runner.call(_with_new_cards, names)):
        hint = "add entries to a list that a deck prints; an adventure's cards need --adventure"
        raise error(f"{pack.name} has no cards of its own", hint=hint)
    return decks


def _with_new_cards(context: BuildContext, names: Sequence[str]) -> list[str]:
    renderers = (renderer_for(context, name) for name in names)
    return [str(one.name) for one in renderers if one.page.kind == "card" and one.items()]
