"""Adds to a pack the tables in its chapters that have a die in their heading."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from goblinprint import cache
from goblinprint.diagnostics import GoblinprintError, Source, Span
from goblinprint.dice.ranges import band
from goblinprint.loading.rolls import by_roll, die_in, results_of
from goblinprint.model.base import Keyed, Origin, Text, keyed, tidy_key
from goblinprint.model.pack import RESERVED, Pack
from goblinprint.model.tables import Table

NO_TITLES = ("", "result", "results", "effect", "outcome", "text", "description")
"""Headings of a column that say nothing of what the table is about."""
_LONGEST_DIE = len("Roll 2d10+10")
_UNPRINTED = re.compile(
    r"\A---\n\w+:.*?^---$|<!--.*?-->|%%.*?%%|^(```|~~~).*?^\1", re.DOTALL | re.MULTILINE
)
_PARTS = re.compile(
    r"^(?P<level>#{1,6}) +(?P<heading>.+)|^\*\*(?P<bold>[^*\n]+)\*\* *$"
    r"|^(?P<underlined>\w[^|\n]*)\n(?P<underline>=+|-{3,}) *$"
    r"|^(?P<head>.*\|.*)\n[ \t|:]*-[ \t|:-]*\n(?P<body>(?:.*\|.*(?:\n|\Z))+)",
    re.MULTILINE,
)
_ONLY_IN_A_BOOK = re.compile(
    r"!\[[^\]]*\]\([^)]*\)|!\[\[.*?\]\]|\[\^[^\]]*\]|\{[#.][^{}]*\}"
    r"|\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|\[([^\]]*)\]\([^)]*\)"
)
_ROLL = re.compile(r"""\{\{\s*roll\(\s*["']?([^"'(),]+)["']?\s*\)\s*\}\}""")
_ROLLED_ON = re.compile(r"""(?:\[\[|\b(?:roll|pick|deal)[(:] *["']?)([\w -]+)""")


class _Found(NamedTuple):
    label: str
    dice: Text
    rows: dict[Text, Keyed]


def die_of(heading: str) -> Text | None:
    """Return the dice that the heading of a table's first column names."""
    return die_in(Text(heading)) if len(heading) <= _LONGEST_DIE else None


def with_chapter_tables(pack: Pack, chapters: Sequence[Source]) -> Pack:
    """Add the chapters' tables to a pack. Nothing that the pack already names is replaced."""
    content, found = pack.content, dict[Text, Table]()
    sections = content.settings, content.values, content.lists, content.tables, content.adventures
    taken = {*RESERVED, "adventure", *content.character, *chain(*sections)}
    about = pack.lineage[0]
    origin = about.source or ("original" if about.extends else "stated")
    for source in chapters:
        found |= _tables_in(source, {*taken, *found}, origin)
    if not found:
        return pack
    facts = {str(name): json.dumps([one.title, one.dice, one.rows]) for name, one in found.items()}
    # Only a table that something rolls on can move a seed's results, and so its fingerprint.
    texts = [source.text for source in (*pack.sources, *chapters)]
    rolled = {tidy_key(name) for text in texts for name in _ROLLED_ON.findall(text)}
    return replace(
        pack,
        content=replace(content, tables={**content.tables, **found}),
        rollable={**pack.rollable, **{name: one for name, one in facts.items() if name in rolled}},
        digest=f"{pack.digest} {cache.digest(repr(facts).encode())}",
    )


def _tables_in(source: Source, taken: Collection[str], origin: Origin) -> dict[Text, Table]:
    tables: dict[Text, Table] = {}
    for title, found in _titled(source):
        stem = "_".join(re.findall(r"[^\W_]+", title.lower())) or "table"
        names = (stem if n == 1 else f"{stem}_{n}" for n in range(1, len(taken) + len(tables) + 2))
        name = next(one for one in names if one not in taken and one not in tables)
        at = found.dice.at
        tables[Text.typed(name, at)] = Table(
            title=Text.typed(title, at), dice=found.dice, rows=found.rows, source=origin
        )
    return tables


def _titled(source: Source) -> Iterator[tuple[str, _Found]]:
    """Yield each table with its title: the heading that it has to itself, or its column's."""
    text = _UNPRINTED.sub(lambda hidden: "\n" * hidden[0].count("\n"), source.text)
    sections: list[tuple[str, bool, list[_Found]]] = [("", False, [])]
    for part in _PARTS.finditer(text):
        if not part["head"]:
            title = _plain(part["heading"] or part["bold"] or part["underlined"]).rstrip("#: ")
            is_chapter = part["level"] == "#" or "=" in (part["underline"] or "")
            sections.append((title, is_chapter, []))
            continue
        with suppress(GoblinprintError):
            at = Span(source, text.count("\n", 0, part.start()) + 1)
            sections[-1][2].extend(_read(part["head"], part["body"], at))
    for title, is_chapter, found in sections:
        for one in found:
            is_vague = one.label.lower() in NO_TITLES
            is_own = len(found) == 1 and (not is_chapter or title.startswith(one.label))
            yield title if title and (is_vague or is_own) else one.label, one


def _read(head: str, body: str, at: Span) -> Iterator[_Found]:
    """Yield the table if every result of its dice has just one row."""
    labels = [_plain(cell) for cell in _cells(head)]
    if not (labels[1:] and (die := die_of(labels[0]))):
        return
    # A writer may have set a long table in several columns.
    width = next((n for n in range(2, len(labels)) if labels[n] == labels[0]), len(labels))
    pairs = []
    for line, row in enumerate(body.splitlines(), at.line + 2):
        cells, place = _cells(row)[: len(labels)], Span(at.source, line)
        for start in range(0, len(cells), width):
            roll, *rest = cells[start : start + width]
            if roll or any(rest):
                pairs.append((Text.typed(_plain(roll), place), _row(labels[1:], rest, place)))
    rows, results = by_roll(pairs), results_of(die)
    bands = [band(key) for key in rows]
    hits = [sum(one.holds(result) for one in bands) for result in results]
    within = all(
        any(map(one.holds, results)) and not (one.closed and set(one) - set(results))
        for one in bands
    )
    # A formula may need what only a chapter has, such as the party.
    is_plain = not re.search(r"\{\{|\}\}|\[\[|\]\]", _ROLL.sub("", _unlinked(body)))
    if set(hits) == {1} and within and is_plain:
        yield _Found(labels[1], Text.typed(die, at), rows)


def _row(labels: list[str], cells: list[str], at: Span) -> Keyed:
    """Join a row's cells into its text. If there are three or more, label all but the first."""
    first, *others = [_ROLL.sub(r"[[\1]]", cell) for cell in cells] or [""]
    named = zip(labels[1:], others, strict=False)
    rest = "; ".join(f"{n}: {cell}" if n and others[1:] else cell for n, cell in named if cell)
    text = (" — " if others[1:] else ": ").join(filter(None, [first, rest]))
    return keyed({"text": Text.typed(text or "—", at)}, at)


def _cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", _unlinked(line).removeprefix("|").removesuffix("|"))
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _unlinked(text: str) -> str:
    """Remove pictures, footnotes and attributes, and leave only the words of links."""
    return _ONLY_IN_A_BOOK.sub(lambda found: found[1] or found[2] or "", text).strip()


def _plain(text: str) -> str:
    return re.sub(r"[*`]|^_+|_+$", "", _unlinked(text))
