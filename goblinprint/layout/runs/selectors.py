"""The selectors that can see more than an element and those around it, such as `h1 + p`."""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from types import CodeType
from typing import Any

_NEAR = frozenset(
    """local_name namespace_url classes id lang in_html_document etree_element get parent ancestors
    tag attrib any all next split_whitespace ascii_lower lower startswith endswith
    """.split()  # noqa: SIM905
)
"""All that a compiled selector reads if it looks only at names, attributes and ancestors."""


class FarSelectors:
    """Those of some stylesheets that look at an element's siblings, position or contents."""

    def __init__(self, matchers: Iterable[Any]) -> None:
        self._matchers = list(map(_sieve, matchers))
        self._candidates: dict[tuple[Any, ...], list[Any]] = {}

    def matches(self, wrapper: Any) -> list[bool]:
        """Say whether an element matches each of them that is filed under its names."""
        element = wrapper.etree_element
        names = element.tag, element.get("class"), element.get("id"), element.get("lang")
        if names not in self._candidates:
            found = (rule for matcher in self._matchers for rule in matcher.match(wrapper))
            self._candidates[names] = [test for *_, test in found]
        return [bool(test(wrapper)) for test in self._candidates[names]]


def _sieve(matcher: Any) -> Any:
    """Return a matcher that does not run a far selector's test, but gives it."""

    def far(entries: list[Any]) -> list[Any]:
        return [
            (lambda _element: True, *rank, test)
            for test, *rank, _ in entries
            if not _is_near(test.__code__)
        ]

    sieve = copy(matcher)
    for name, entries in vars(matcher).items():
        if isinstance(entries, dict):
            setattr(sieve, name, {key: far(filed) for key, filed in entries.items()})
        elif isinstance(entries, list):
            setattr(sieve, name, far(entries))
    return sieve


@lru_cache(maxsize=4000)
def _is_near(code: CodeType) -> bool:
    inner = (one for one in code.co_consts if isinstance(one, CodeType))
    return _NEAR.issuperset(code.co_names) and all(map(_is_near, inner))
