"""Six letters that tell whether a seed will repeat: they change with whatever can move a roll."""

import hashlib
import json
import re
from functools import lru_cache

from goblinprint.engine.game import Game
from goblinprint.model.documents import Document
from goblinprint.model.pack import Pack

_REFERENCE = re.compile(r"\[\[.*?\]\]|\{\{.*?\}\}")


def fingerprint(game: Game, document: Document) -> str:
    """It covers the characters and what this document rolls, so other edits leave it alone."""
    if document.chapters:
        # A chapter may roll on anything.
        mentions = " ".join(game.pack.rollable)
    else:
        rolls = [(wanted.roll, wanted.count) for wanted in document.rolls.values()]
        mentions = json.dumps([rolls, document.given, document.versions], ensure_ascii=False)
    inputs = repr((_reached(game.pack, mentions), game.settings, sorted(game.pinned.items())))
    return hashlib.sha256(inputs.encode("utf-8", "replace")).hexdigest()[:6]


@lru_cache(maxsize=64)
def _reached(pack: Pack, mentions: str) -> list[tuple[str, str]]:
    """The recipe, and each item whose name stands in it or in `mentions`, at any remove."""
    found = {"character": pack.rollable["character"]}
    waiting = [mentions, *found.values()]
    while waiting:
        text = waiting.pop().lower().replace("-", "_").replace(" ", "_")
        more = {
            name: item for name, item in pack.rollable.items() if name not in found and name in text
        }
        found |= more
        waiting += (_references(pack, name) for name in more)
    return sorted(found.items())


def _references(pack: Pack, name: str) -> str:
    """An adventure's generator names lists in bare formulas; elsewhere, bare words are prose."""
    text = pack.rollable[name]
    return text if name in pack.content.adventures else " ".join(_REFERENCE.findall(text))
