"""`{{ formulas }}` inside a pack's text."""

import re
from typing import Any

from goblinprint.diagnostics import error
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import LONGEST_TEXT, Flag, Prose, show, text_too_long

_FORMULA = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_WHOLE_NUMBER = re.compile(r"0|-?[1-9]\d{0,17}")


def formulas_in(text: str) -> list[Formula]:
    at = getattr(text, "at", None)
    if "{{" in _FORMULA.sub("", text):
        raise error(
            "this {{ is never closed", at, 'end it with }}, or write {{ "{{" }} to print it'
        )
    return [Formula(found.strip(), at) for found in _FORMULA.findall(text)]


def fill(text: str, scope: Scope) -> str:
    if "{{" not in text:
        return text
    formulas = iter(formulas_in(text))
    filled = _FORMULA.sub(lambda _: show(next(formulas)(scope)), text)
    if len(filled) > LONGEST_TEXT:
        raise text_too_long(getattr(text, "at", None))
    return filled


def value_of(text: str, scope: Scope) -> Any:
    """Work out a typed scalar. One whole `{{ formula }}` keeps its type."""
    if text.startswith("{{") and text.endswith("}}") and text.count("{{") == 1:
        return formulas_in(text)[0](scope)
    found = literal(fill(text, scope))
    return Prose(found) if isinstance(found, str) and not isinstance(found, Flag) else found


def literal(text: str) -> int | str:
    """Convert text only if it prints back as it was typed, so `010` and `+1` stay text."""
    if _WHOLE_NUMBER.fullmatch(text):
        return int(text)
    return Flag(text) if text.lower() in Flag.WORDS else str(text)
