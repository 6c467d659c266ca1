"""The fingerprint beside a seed: six characters that change when the rolls could change."""

import hashlib
import json
import re
from functools import lru_cache

from goblinprint.engine.game import Game
from goblinprint.model.documents import Document
from goblinprint.model.pack import Pack

_REFERENCE = re.compile(r"\[\[.*?\]\]|\{\{.*?\}\}")


def fingerprint(game: Game, document: Document) -> str:
    """Hash the recipe, the settings and what this document rolls on, and nothing else."""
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
    """Collect the recipe and every item that it or `mentions` names, directly or indirectly."""
    adventures = {str(name) for name in pack.content.adventures}
    found = {"character", *_named_in(mentions, adventures)}
    # Recipes and generators name lists in bare formulas; anywhere else, bare words are prose.
    waiting = [mentions, *(pack.rollable[name] for name in found)]
    # With `roll: trade.past`, each entry's `past` names a table.
    named_by = set(re.findall(r'"(?:roll|pick|deal)": "\w+\.(\w+)"', pack.rollable["character"]))
    while waiting:
        more = _named_in(waiting.pop(), pack.rollable.keys() - found - adventures)
        found |= more
        for key in named_by:
            pattern = rf'"{key}": "([^"]*)"'
            names = {one for name in more for one in re.findall(pattern, pack.rollable[name])}
            waiting += [" ".join(names)] if names else []
        waiting += (" ".join(_REFERENCE.findall(pack.rollable[name])) for name in more)
    return [(name, pack.rollable[name]) for name in sorted(found)]


def _named_in(text: str, names: set[str]) -> set[str]:
    spelled = text.lower().replace("-", "_").replace(" ", "_")
    return {name for name in names if name in spelled}
