"""Turns an entry, row or room into a mapping with tidy keys, however it was typed."""

from typing import Any

from goblinprint.diagnostics import error
from goblinprint.loading.quotes import quoting_hint
from goblinprint.model.base import Keyed, keyed, span_of, tidy_key


def tidied(mapping: dict[str, Any]) -> Keyed:
    """Return the mapping with its keys as formulas spell them."""
    built = keyed({}, span_of(mapping))
    for key, value in mapping.items():
        if (tidy := tidy_key(key)) in built:
            raise error(f'"{key}" is given twice', span_of(key), "rename or remove one")
        built[tidy] = value
    return built


def entry(given: Any, needs: tuple[str, ...] = ("name",)) -> Keyed:
    """Return an entry or row as a mapping. Text that YAML took for data is refused."""
    at = span_of(given)
    if isinstance(given, str):
        if not given:
            raise error("this is empty", at, "write something here, or remove the line")
        return keyed({needs[0]: given}, at)
    if isinstance(given, dict):
        full = tidied(given)
        if any(isinstance(full.get(key), str) and full[key] for key in needs):
            return full
        in_a_cell = at and not at.column
        if in_a_cell or len(full) > 1 or any(key in full for key in needs):
            raise error(f"this needs a `{'` or `'.join(needs)}` that is text", at)
    raise error("YAML reads this text as data", at, quoting_hint(at, item=True))
