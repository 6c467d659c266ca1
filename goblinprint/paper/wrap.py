"""Breaks plain text into lines."""

from collections.abc import Callable


def wrap_text(text: str, room: float, width_of: Callable[[str], float]) -> list[str]:
    """Break text into lines that fit the room, unless a single word is too wide for it."""
    lines: list[str] = []
    for word in text.split():
        fits = lines and width_of(f"{lines[-1]} {word}") <= room
        lines.append(f"{lines.pop()} {word}" if fits else word)
    return lines
