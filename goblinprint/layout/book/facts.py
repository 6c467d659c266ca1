"""What is read from a page's boxes. A page from the cache has none, so it brings the answers."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


def facts(page: Any) -> dict[str, Any]:
    """Return the answers so far, which must be fit for JSON."""
    known: dict[str, Any] = vars(page).setdefault("facts", {})
    return known


def fact(page: Any, name: str, read: Callable[[Any], T]) -> T:
    if name not in facts(page):
        facts(page)[name] = read(page)
    answer: T = facts(page)[name]
    return answer
