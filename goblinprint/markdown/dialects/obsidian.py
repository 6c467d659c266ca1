"""What Obsidian shows differently from other programs: titles, tags, fields and embedded notes."""

import re
from collections.abc import Callable, Iterator
from itertools import dropwhile, pairwise, takewhile

from goblinprint.formula.slugs import slug
from goblinprint.markdown.dialects.lines import Line, in_code

Embed = Callable[[str, str, int], list[Line] | None]
"""Gives the lines for a note's name, a part of it and a line's number; or None, to leave a link."""

QUERIES = ("dataview", "dataviewjs", "tasks", "query", "base")
"""Fenced blocks that only a plug-in can fill."""

_TAG = r"#(?!\d+\b)[\w/-]+"
_TAGS = rf"{_TAG}(?:[\s,]+{_TAG})*"
_CHANGES = [
    (re.compile(pattern), new)
    for pattern, new in [
        # A tag within a sentence is one of its words, so only those that stand apart are hidden.
        (rf"^([> ]*)(?:[Tt]ags::?\s*)?{_TAGS}\s*$", r"\1"),
        (rf"(?<=[.!?…\"”*\]])\s+{_TAGS}(?=(?:\s\^[\w-]+)?\s*$)", ""),
        (rf"^(#+ .*?\S)\s+{_TAGS}\s*$", r"\1"),
        (r"^([> \t]*(?:[-*+]|\d+\.) )\[[^ xX\]\d]\] ", r"\1[x] "),
        # The Dataview plug-in's fields, and the Dice Roller's dice.
        (r"^([> \t]*(?:[-*+] )?)(\*\*|)(\w[\w ]{0,40})\2::\s+", r"\1**\3:** "),
        (r"`dice: *(\d*d[\d%F][-+\dd ]*)(?:\\?\|\w+)*`", r"\1"),
        (r"^(\| *)dice: *(?=\d*d\d)", r"\1"),
    ]
]
_HEADING = re.compile(r"(#{1,6}) +(.*)")
_EMBED = re.compile(r"([> \t]*)!\[\[([^\[\]|#]*)(?:#([^\[\]|]*))?(?:\|[^\[\]]*)?\]\]\s*")
_PICTURE = re.compile(r"!\[.*\.(?:png|jpe?g|svg|gif|webp)\b.*[\])}]\s*", re.IGNORECASE)
_FOOTNOTE = re.compile(r"\[\^([^\]\s]+)\]")
_QUERY = re.compile(rf"^```(?:{'|'.join(QUERIES)}) *$.*?^```", re.MULTILINE | re.DOTALL)
_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)]) ")


def as_shown(text: str) -> str:
    """Return a line of a note without its tags, and with its plug-ins' marks as plain words."""
    for pattern, new in _CHANGES:
        text = pattern.sub(new, text) if len(text) < 5000 else text
    return text


def without_query_headings(lines: list[Line]) -> list[Line]:
    """Drop each section's heading that stands over nothing but blocks that are left out."""
    texts = [line.text for line in lines]
    headings, dropped = list(_headings(texts)), set()
    for (start, level, _), (end, next_level, _) in pairwise([*headings, (len(texts), 0, "")]):
        rest, queries = _QUERY.subn("", "\n".join(texts[start + 1 : end]))
        if queries and not rest.strip() and level >= max(next_level, 2):
            dropped.add(start)
    return [Line(one.number, "") if n in dropped else one for n, one in enumerate(lines)]


def titled(lines: list[Line], title: str) -> list[Line]:
    """Put a title above a note, unless it starts with its own."""
    texts = [line.text for line in lines if line.text.strip() and not _PICTURE.fullmatch(line.text)]
    if texts and (texts[0].startswith("# ") or (texts[1:] and set(texts[1].strip()) == {"="})):
        return lines
    first = next((n for n, line in enumerate(lines) if line.text.strip()), 0)
    repeated = lines and (found := _HEADING.match(lines[first].text)) and _same(found[2], title)
    return [*Line(1, "").becomes(f"# {title}", ""), *lines[first + bool(repeated) :]]


def with_embeds(lines: list[Line], embed: Embed) -> list[Line]:
    """Replace each line that embeds a note, or a part of one, with what it embeds."""
    done, level, heading = [], 0, ""
    for line, is_code in zip(lines, in_code([one.text for one in lines]), strict=True):
        if not is_code and (found := _HEADING.match(line.text)):
            level, heading = len(found[1]), found[2]
        found = None if is_code else _EMBED.fullmatch(line.text)
        inner = found and embed(found[2].strip(), (found[3] or "").strip(), line.number)
        if not (found and inner):
            done.append(line)
            continue
        # Each file numbers its own footnotes.
        texts = [_FOOTNOTE.sub(rf"[^\1-{line.number}]", one.text) for one in inner]
        name = [] if found[3] else [f"^{slug(found[2].rpartition('/')[2]) or 'note'}", ""]
        texts = _under(texts, level, heading)
        inner = [one._replace(text=text) for one, text in zip(inner, texts, strict=True)]
        for one in [*line.becomes("", *name), *inner, *line.becomes("")]:
            done.append(one._replace(text=found[1] + one.text))
    return done


def part_of(lines: list[Line], part: str) -> list[Line]:
    """Return a note's `^block`, or the section under a heading, with the footnotes that it uses."""
    notes = _footnotes([line.text for line in lines])
    defining = {n for numbers in notes.values() for n in numbers}
    body = [line for n, line in enumerate(lines) if n not in defining]
    found = _block(body, part) if part.startswith("^") else _section(body, part.split("#")[-1])
    for used in dict.fromkeys(_FOOTNOTE.findall("\n".join(line.text for line in found))):
        found += [*found[-1].becomes(""), *(lines[n] for n in notes.get(used, ()))]
    return found


def _footnotes(texts: list[str]) -> dict[str, range]:
    """Return the lines that define each footnote."""
    notes = {}
    for n, text in enumerate(texts):
        if (found := _FOOTNOTE.match(text)) and text[found.end() :].startswith(":"):
            more = takewhile(lambda one: one.startswith((" ", "\t")), texts[n + 1 :])
            notes[found[1]] = range(n, n + 1 + len(list(more)))
    return notes


def _block(lines: list[Line], name: str) -> list[Line]:
    end = next((n for n, line in enumerate(lines) if line.text.split()[-1:] == [name]), None)
    if end is None:
        return []
    last = lines[end].text.rstrip().removesuffix(name).rstrip()
    if _ITEM.match(last):
        return lines[end].becomes(last.lstrip())
    # The name of a table or a list stands on a line of its own, below it.
    upwards = reversed([*lines[:end], *lines[end].becomes(last)])
    above = dropwhile(lambda line: not line.text.strip(), upwards)
    block = takewhile(lambda line: line.text.strip() and not _HEADING.match(line.text), above)
    return list(block)[::-1]


def _section(lines: list[Line], title: str) -> list[Line]:
    headings = list(_headings([line.text for line in lines]))
    for start, level, words in headings:
        if _same(words, title):
            ends = (n for n, other, _ in headings if n > start and other <= level)
            return lines[start : next(ends, None)]
    return []


def _under(texts: list[str], level: int, heading: str) -> list[str]:
    """Set embedded headings below the one that they follow, which is not said twice."""
    headings, texts = list(_headings(texts)), list(texts)
    if headings and headings[0][0] == 0 and _same(headings[0][2], heading):
        texts[headings.pop(0)[0]] = ""
    shift = level + 1 - min((one for _, one, _ in headings), default=0)
    for n, own, words in headings:
        texts[n] = f"{'#' * min(own + shift, 6)} {words}"
    return texts


def _headings(texts: list[str]) -> Iterator[tuple[int, int, str]]:
    for n, (text, is_code) in enumerate(zip(texts, in_code(texts), strict=True)):
        if not is_code and (found := _HEADING.match(text)):
            yield n, len(found[1]), found[2]


def _same(one: str, other: str) -> bool:
    return slug(one).replace("-", "") == slug(other).replace("-", "")
