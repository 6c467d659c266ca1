"""Finds the parts of a prop in plain Markdown: its title, reward, signature and prices."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from goblinprint.markdown.handout import Block, cut, text_of

_SHORT = 48
"""The most letters in a line that is taken for a title, a reward or a name."""
_DASH = re.compile(r"(?:[—–~]|--?)\s*(?=[^\W\d])")
_REWARD = re.compile(r"(?i)\b(reward|bounty)\b")
_GREETING = re.compile(r"(?i)(my )?dear(est)?\b|[^\n]{1,40},(\n|$)")
_PRICES = [
    re.compile(
        r"(?s)(.*\S)(?:\s+[-–—=]\s+|\s*[—–](?!\d)\s*|\s*(?<![.…])(?:\.{3,}|…+|\t)\s*)(\S.{0,39})"
    ),
    re.compile(r"(?s)(.*\S)\s+\((\D{0,2}\d[^()]{0,20})\)"),
    re.compile(r"(?s)(.*\S)[:,]\s+(\D{0,2}\d.{0,24})"),
    re.compile(r"(?s)(.*\S)\s+([$£€]\d[\d.,]*|\d[\d.,]* ?[cseg]p)"),
]
_NAMED_PRICE = re.compile(r"(?s)(.*\S):\s+(\S.{0,24})")


def likely_style(blocks: Sequence[Block]) -> str:
    """Guess the style of a handout that names none."""
    worded = [block for block in blocks if block.cells]
    priced = sum(one.kind in ("row", "price") for one in _priced(worded))
    first = next((block.text for block in worded if block.kind == "text"), "")
    if re.match(r"(?i)wanted|missing|lost\b", worded[0].text if worded else ""):
        return "poster"
    if priced >= 2 and 2 * priced >= len(worded):
        return "prices"
    if _GREETING.match(first):
        return "letter"
    return "poster" if any(block.kind == "picture" for block in blocks) else "notice"


def with_parts(blocks: Sequence[Block], style: str) -> list[Block]:
    """Return the blocks, with each given the part that it plays in this style."""
    found = _signed(list(blocks))
    first = next((n for n, block in enumerate(found) if block.cells), None)
    if first is not None and found[first].kind == "heading":
        found[first] = replace(found[first], kind="title")
    elif first is not None and style not in ("letter", "ransom"):
        found[first : first + 1] = _titled(found[first], style)
    if style == "poster":
        rewards = [n for n, block in enumerate(found) if _is_reward(block, n >= len(found) - 1)]
        for n in rewards[-1:]:
            found[n] = replace(found[n], kind="banner")
    return list(_priced(found)) if style == "prices" else found


def _lines(block: Block) -> list[Block]:
    runs = block.cells[0]
    spans = (line.span() for line in re.finditer(r".+", text_of(runs)))
    return [replace(block, cells=(cut(runs, *span),)) for span in spans]


def _titled(block: Block, style: str) -> list[Block]:
    """Take a short first line for the title."""
    line, _, rest = block.text.partition("\n")
    is_ware = style == "prices" and _price(block, line)
    if block.kind != "text" or len(line) > _SHORT or line.endswith(",") or is_ware:
        return [block]
    title = replace(block, kind="title", cells=(cut(block.cells[0], 0, len(line)),))
    return [title, replace(block, cells=(cut(block.cells[0], len(line) + 1),))] if rest else [title]


def _signed(blocks: list[Block]) -> list[Block]:
    """Find a name after a dash, or on the line after a farewell such as "Yours,"."""
    for n in reversed(range(len(blocks))):
        block, before = blocks[n], blocks[n - 1] if n else None
        if block.kind not in ("text", "item") or re.match(r"(?i)(p\.? ?)+s\b", block.text):
            continue
        above, _, last = block.text.rpartition("\n")
        dash = _DASH.match(last)
        # A dash and a space make a list, of one item.
        alone = block.mark == "•" and before and before.kind == "text" and before.text[-1] != ":"
        farewell = (above or (before.text if before and n > 1 else "")).endswith(",")
        is_name = alone if block.kind == "item" else dash or farewell
        if is_name and (before or above) and len(last) <= _SHORT and not _price(block, last):
            runs, start = block.cells[0], len(block.text) - len(last) + (dash.end() if dash else 0)
            rest = [replace(block, cells=(cut(runs, 0, len(above)),))] if above else []
            blocks[n : n + 1] = [*rest, Block("sign", (cut(runs, start),), block.line)]
        break
    return blocks


def _is_reward(block: Block, is_last: bool) -> bool:
    if block.kind not in ("text", "heading") or len(block.text) > _SHORT:
        return False
    loud = block.kind == "heading" or all(run.bold for run in block.cells[0])
    return bool(_REWARD.search(block.text)) or (is_last and loud)


def _price(block: Block, text: str) -> re.Match[str] | None:
    patterns = [*_PRICES, _NAMED_PRICE] if block.kind == "item" else _PRICES
    found = next(filter(None, (one.fullmatch(text[:1000]) for one in patterns)), None)
    # Prose has dashes too.
    is_prose = found and block.kind != "item" and not re.search(r"\d.{0,16}$(?<![.!?])", found[2])
    return None if is_prose or len(text) > 1000 else found


def _priced(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        if block.kind == "text" and any(_price(block, one) for one in block.text.split("\n")):
            yield from map(_ware, _lines(block))
        else:
            yield _ware(block) if block.kind == "item" else block


def _ware(block: Block) -> Block:
    if not (found := _price(block, block.text)):
        return block
    cells = tuple(cut(block.cells[0], *found.span(part)) for part in (1, 2))
    return replace(block, kind="price", cells=cells, mark=block.mark.strip("•"))
