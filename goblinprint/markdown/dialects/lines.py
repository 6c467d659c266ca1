"""A chapter's lines, which keep their numbers in the file while they are rewritten."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

_FENCE = re.compile(r"[> \t]*(`{3,}(?=[^`]*$)|~{3,})")
_FENCE_IN_ITEM = re.compile(r"[> \t]*(?:[-*+]|\d+[.)]) " + _FENCE.pattern)


class Line(NamedTuple):
    number: int
    text: str
    note: str = ""
    """The embedded note that the line is in, if it is not in the chapter's own file."""

    def becomes(self, *texts: str) -> list["Line"]:
        return [Line(self.number, text) for text in texts]


def fenced_blocks(texts: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Yield the indexes of each block's two fences. An unclosed one ends at `len(texts)`."""
    fence, start = "", 0
    for index, text in enumerate(texts):
        found = _FENCE.match(text) or (not fence and _FENCE_IN_ITEM.match(text))
        if found and not fence:
            fence, start = found[1], index
        elif found and found[1].startswith(fence) and not text[found.end() :].strip():
            yield start, index
            fence = ""
    if fence:
        yield start, len(texts)


def in_code(texts: Sequence[str]) -> list[bool]:
    """Say of each line whether it is part of a fenced block of code."""
    code = {index for start, end in fenced_blocks(texts) for index in range(start, end + 1)}
    return [index in code for index in range(len(texts))]


def substitute(
    lines: Sequence[Line], pattern: re.Pattern[str], replace: Callable[[re.Match[str], int], str]
) -> list[Line]:
    """Replace a pattern that may run over lines. `replace` is given the match and its line.

    A line is dropped if a replacement leaves nothing on it.
    """
    text = "\n".join(line.text for line in lines)
    done, index, end = [Line(lines[0].number, "")] if lines else [], 0, 0
    emptied = set()

    def keep(part: str) -> None:
        nonlocal index
        first, *others = part.split("\n")
        done[-1] = Line(done[-1].number, done[-1].text + first)
        done.extend(Line(lines[index + n].number, one) for n, one in enumerate(others, 1))
        index += len(others)

    for found in pattern.finditer(text):
        keep(text[end : found.start()])
        new, end = replace(found, lines[index].number), found.end()
        if new == found[0]:
            keep(new)
            continue
        first, *others = new.split("\n")
        keep(first)
        if not new:
            emptied.add(len(done) - 1)
        done.extend(done[-1].becomes(*others))
        index += found[0].count("\n")
    if lines:
        keep(text[end:])
    return [line for n, line in enumerate(done) if n not in emptied or line.text.strip("> \t")]


def pipe_table(
    head: Sequence[str], aligns: Sequence[str], rows: Sequence[tuple[int, Sequence[str]]], at: int
) -> Iterator[Line]:
    """Write cells as a Markdown table. Each row has the number of its line."""
    width = max(len(head), *(len(cells) for _, cells in rows), 1)

    def row(cells: Sequence[str], filler: str = "") -> str:
        padded = [*cells, *[filler] * (width - len(cells))]
        return "| " + " | ".join(re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in padded) + " |"

    rules = [{"right": "--:", "center": ":-:"}.get(one, "---") for one in aligns[:width]]
    yield from Line(at, "").becomes("", row(head), row(rules, "---"))
    yield from (Line(number, row(cells)) for number, cells in rows)
    yield Line(rows[-1][0] if rows else at, "")
