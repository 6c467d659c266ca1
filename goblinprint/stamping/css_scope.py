"""Several blanks' style sheets as one, in which no blank's rules reach another's pages."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import Any

_WHOLE_PAGE = ("html", "body", ":root")


def scope_name(number: int) -> str:
    """Return the CSS class and page name for what is printed on this blank."""
    return f"blank-{number}"


def scoped(sheets: Sequence[str]) -> str:
    if len(set(sheets)) == 1:
        return sheets[0]
    import tinycss2

    parsed = [
        [rule for rule in tinycss2.parse_stylesheet(sheet, True, True) if rule.type != "error"]
        for sheet in sheets
    ]
    spelt = ([rule.serialize() for rule in rules] for rules in parsed)
    alike = takewhile(lambda texts: len(set(texts)) == 1, zip(*spelt, strict=False))
    css = [texts[0] for texts in alike]
    shared = len(css)
    for number, rules in enumerate(parsed):
        name = scope_name(number)
        css.append(f".{name} {{ page: {name}; }}")
        css += (_within(name, rule) for rule in rules[shared:])
    return "\n".join(css)


def _within(name: str, rule: Any) -> str:
    from tinycss2 import serialize

    if rule.type == "at-rule":
        pages = serialize(rule.prelude).strip()
        if rule.lower_at_keyword != "page" or pages[:1] not in ("", ":"):
            return str(rule.serialize())
        return f"@page {name}{pages} {{{serialize(rule.content)}}}"
    parts = groupby(rule.prelude, lambda token: token == ",")
    selectors = (serialize(tokens).strip() for comma, tokens in parts if not comma)
    # :where adds no specificity, so the rules still override each other as they did alone.
    confined = (f":where(.{name}) {'' if one in _WHOLE_PAGE else one}" for one in selectors)
    return f"{', '.join(confined)} {{{serialize(rule.content)}}}"
