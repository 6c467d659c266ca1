"""Gives elements their styles in place of WeasyPrint's own loop, with the same results.

WeasyPrint weighs every declaration again for each element. It also makes six styles for each
element's markers and note calls, which hardly any has. Here each set of rules is weighed once,
and a pseudo-element is styled when it is asked for.
"""

from collections import defaultdict
from collections.abc import Iterable
from math import inf
from types import SimpleNamespace
from typing import Any
from xml.etree.ElementTree import Element

Cascade = dict[str, tuple[Any, Any]]
"""The value that wins for each property, with its weight."""


def style_for(theirs: Any, html: Any, sheets: Any, hints: bool, fonts: Any, targets: Any) -> Any:
    """Return a `StyleFor`, whose `matched` says which rules of each sheet an element matches."""
    from weasyprint.css import find_style_attributes, preprocess_declarations

    nothing = SimpleNamespace(
        etree_element=Element("html"),
        wrapper_element=SimpleNamespace(iter_subtree=tuple),
        base_url=None,
    )
    made = theirs(nothing, sheets, hints, fonts, targets)
    made._computed_styles = styles = _Styles(made, html, targets)
    made.matched = {}

    root, hollows = html.wrapper_element, getattr(html, "hollows", None)
    matches = [
        (wrapper, [sheet.matcher.match(wrapper) for sheet, *_ in sheets])
        for wrapper in (hollows.shown(root, sheets, targets) if hollows else root.iter_subtree())
    ]
    own = defaultdict[Any, Cascade](dict)
    for specificity, element, text, url in find_style_attributes(
        html.etree_element, hints, html.base_url
    ):
        _weigh(own[element], preprocess_declarations(url, text), "author", inf, specificity)

    cascades, shared = dict[Any, Any](), dict[Any, Any]()
    for wrapper, found in matches:
        element, parent = wrapper.etree_element, wrapper.parent and wrapper.parent.etree_element
        made.matched[element] = rules = tuple(tuple([rule[1] for rule in one]) for one in found)
        key = element if element in own else rules
        if key not in cascades:
            cascades[key] = _cascades(own.get(element, {}), sheets, found)
        styles.cascades[element] = cascades[key]
        if (alike := (id(styles.get((parent, None))), key)) not in shared:
            shared[alike] = styles.make(element, None, parent)
        styles[element, None] = shared[alike]
    return made


def style_page(theirs: Any, page: Any, html: Any, owner: Any) -> None:
    """Let pages that match the same rules share their styles, and those of their margins."""
    rules = (rule for sheet, *_ in owner._sheets for rule in sheet.page_rules)
    key = tuple(owner._page_type_match(one[2], page) for _, given, _ in rules for one in given)
    known, styles = vars(owner).setdefault("page_styles", {}), owner.get_computed_styles()
    if key not in known:
        theirs(page, html, owner)
        margins = (margin for whose, margin in owner.get_cascaded_styles() if whose == page)
        known[key] = {margin: styles[page, margin] for margin in (None, *margins)}
    styles.update({(page, margin): style for margin, style in known[key].items()})


class _Styles(dict[tuple[Any, str | None], Any]):
    """The style of each element and pseudo-element."""

    def __init__(self, owner: Any, html: Any, targets: Any) -> None:
        self._owner, self._common = owner, (html.base_url, targets)
        self._root = html.etree_element
        self.cascades: dict[Any, dict[str | None, Cascade]] = {}

    def get(self, key: Any, default: Any = None) -> Any:
        if key in self:
            return self[key]
        element, pseudo = key
        if pseudo in self.cascades.get(element, ()):
            return self.make(element, pseudo, element)
        return default

    def make(self, element: Any, pseudo: str | None, parent: Any) -> Any:
        waiting = self._owner.get_cascaded_styles()
        waiting[element, pseudo] = self.cascades[element][pseudo]
        self._owner.set_computed_styles(element, parent, self._root, pseudo, *self._common)
        del waiting[element, pseudo]
        return self[element, pseudo]


def _cascades(own: Cascade, sheets: Any, found: list[Any]) -> dict[str | None, Cascade]:
    """Return an element's cascade, under None, and those of its pseudo-elements."""
    cascades: dict[str | None, Cascade] = {None: own}
    for (sheet, origin, fixed_specificity), rules in zip(sheets, found, strict=True):
        for specificity, _, pseudo, (declarations, layer) in rules:
            order = inf if layer is None else sheet.layers.index(layer)
            cascade = cascades.setdefault(pseudo, {})
            _weigh(cascade, declarations, origin, order, fixed_specificity or specificity)
    return cascades


def _weigh(cascade: Cascade, declarations: Iterable[Any], origin: str, *rank: Any) -> None:
    from weasyprint.css import declaration_precedence

    for name, value, important in declarations:
        weight = declaration_precedence(origin, important), *rank
        if name not in cascade or cascade[name][1] <= weight:
            cascade[name] = value, weight
