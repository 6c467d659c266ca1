"""Hints for mistyped formulas. Most slips are habits from arithmetic, spreadsheets or code."""

import re
from collections.abc import Iterable

from goblinprint.diagnostics import suggest

_QUOTED = r""""[^"]*"|'[^']*'|“[^”]*”"""
_DICE = r"\b\d*[dD]\d+\b"
_NO_DICE = "a formula cannot roll dice; use `roll: 2d6` for a field, or [[2d6]] in text"
_SLIPS = {
    r"[{}]": "this is a formula already, so leave out the braces",
    _DICE: _NO_DICE,
    r"[‘’]": 'put words in double quotes, as in "Cook"',
    r"=>|≥": "write >= for “at least”",
    r"=<|≤": "write <= for “at most”",
    r"<>|≠|\bis not\b": "write != for “does not equal”",
    r"^\s*=": "a formula does not start with =",
    r"^\s*if\b|\bthen\b|\bIF\b|\?": "write a choice as `2 if party > 4 else 1`",
    r"(?<![=!<>])=(?!=)|\bis\b": "write == for “equals”",
    r"&|\|\||!(?!=)|\b(AND|OR|NOT)\b": "write `and`, `or` and `not`, in small letters",
    r"×|\sx\s|\b\d+\(|\)\s*\(": "write * to multiply",
    r"÷": "write / to divide",
    r"[–—]": "write - to subtract",
    r"(?<![\w)\]])\.\d|^[^(\[]*\d,\d": "write a decimal as 0.5",
    r";": "put commas between a function's values",
    r"\||\*\*|\^|\.\w+\(": "formulas have + - * / // % ~, comparisons, and, or, not, if … else, "
    "and functions such as max(a, b)",
}
"""The first pattern that is found outside quotes gives the hint."""
_OUR_NAMES = {
    "sum": "total", "len": "count", "length": "count", "floor": "round_down", "ceil": "round_up",
    "ceiling": "round_up", "vlookup": "look_up",
}  # fmt: skip


def syntax_hint(text: str) -> str:
    bare = re.sub(_QUOTED, '""', text)
    usual = 'formulas look like `4 + size` or `job == "Cook"`; words go in quotes'
    return next((hint for slip, hint in _SLIPS.items() if re.search(slip, bare)), usual)


def name_hint(name: str, names: Iterable[str]) -> str:
    if re.fullmatch(_DICE, name):
        return _NO_DICE
    # A name with a space in it is one of goblinprint's own, which no formula can read.
    usable = sorted(one for one in names if " " not in one)
    # The names in a pack are in small letters, and those of its entries seldom are.
    return suggest(name, usable, f'if it is a word, write "{name}"' if name[0].isupper() else "")


def function_hint(name: str, functions: Iterable[str]) -> str:
    return suggest(_OUR_NAMES.get(name.lower(), name), functions)
