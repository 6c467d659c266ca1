"""How long work tells whoever is waiting for it."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Told how much is done, and out of how much."""


def no_progress(_done: int, _total: int) -> None:
    pass
