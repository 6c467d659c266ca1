"""Applies `adds_to`, by which another file or pack adds material to a rolled adventure."""

from typing import Any

from goblinprint.diagnostics import error, suggest
from goblinprint.model.base import keyed, span_of, tidy_key

_POOLS = ("rooms", "ways", "enemies", "counters")


def join_parts(adventures: dict[str, Any]) -> dict[str, Any]:
    """Return the adventures, with each part's pools moved into the adventure that it adds to."""
    parts = {n: one for n, one in adventures.items() if isinstance(one, dict) and "adds_to" in one}
    whole = {name: one for name, one in adventures.items() if name not in parts}
    for part in parts.values():
        rolled = [name for name, one in whole.items() if _material(one)]
        if (name := tidy_key(str(part["adds_to"]))) not in rolled:
            message = f'there is no rolled adventure "{part["adds_to"]}"'
            raise error(message, span_of(part["adds_to"]), suggest(name, rolled))
        material = _material(whole[name])
        for key, more in part.items():
            if key in _POOLS and isinstance(more, list):
                material = _with(material, key, [*material.get(key, ()), *more])
            elif key not in ("adds_to", "title", "source"):
                hint = f"it may have lists of {', '.join(_POOLS)}"
                raise error(f'a part of an adventure cannot have this "{key}"', span_of(key), hint)
        whole[name] = _with(whole[name], "generate", material)
    return whole


def _material(adventure: Any) -> Any:
    found = adventure.get("generate") if isinstance(adventure, dict) else None
    return found if isinstance(found, dict) else None


def _with(tree: Any, key: str, value: Any) -> Any:
    return keyed({**tree, key: value}, span_of(tree))
