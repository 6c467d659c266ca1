"""Homebrewery's blocks, from version 3 and before, rewritten as boxes, columns and breaks."""

import re
from collections.abc import Iterator

from goblinprint.markdown.dialects import joined_cells
from goblinprint.markdown.dialects.lines import Line, substitute

_FURNITURE = r"pageNumber|footnote|skipCounting|resetCounting|logo|watermark|watercolor\d*"
"""What belongs to Homebrewery's own pages. Ours have their own numbers, feet and covers."""
_COVER = re.compile(r"\{\{(?:front|inside|part|back)Cover\}\}")
_BLOCKS = r"note|descriptive|monster|wide|quote|classTable|spellList|toc|index|artist|imageMask\w*"
_SIGNS = re.compile(
    rf"^\{{\{{(?:{_BLOCKS}|[\w-]+[,:])[^{{}}\n]*$|^\{{\{{\w*[ \t]*\n(?:.*\n){{2,40}}?\}}\}}"
    r"|\{\{(?:pageNumber|footnote |\w+Cover\}\}|(?:note|descriptive|wide|banner) \w|[a-z-]+:\S)"
    r"|\A```(?:metadata|css\n\.(?:page|phb))"
    r"|^___[ \t]*\n> *#|^> *#{5} |^```[ \t]*\n```|^\*\*.+\*\* *:: "
    r"|^:{1,2}[ \t]*$|<div class=.(?:pageNumber|descriptive|wide|footnote|classTable|spellList)",
    re.MULTILINE,
)
# Possessive, or each further letter would double the time that a failed match takes.
_STYLES = r"""(?:[\w#.%-]+(?::(?:"[^"\n]*"|[^\s,{}]+))?,?)*+"""
_OPENING = re.compile(rf" *\{{\{{({_STYLES})(?:\s+([^{{}}]*))?")
_SPAN = re.compile(rf"\{{\{{(?=[A-Za-z#-])({_STYLES})(?: +(?![-+*/~=<>%]+ )([^{{}}]*))?\}}\}}")
_FORMULA_WORD = re.compile(r"(?:if|and|or|in|not)\b")
_OWN_BOX = re.compile(r":{3,} *\S")
_DIV = re.compile(r"::: \{(.*)\}")
_HEADING = re.compile(r" *(#{1,6}) *(.*)")
_VARIABLE = re.compile(
    r"^(\$?)\[([\w -]+)\]: *([^(\s].*)$|\$\[([\w -]+)\](?::?\((.*?)\))?", re.MULTILINE
)
"""A line that sets a variable, or else a place that prints one, and may set it too."""
_KINDS = {
    "monster": "statblock", "note": "sidebar", "descriptive": "aloud", "quote": "aloud",
    "classTable": "sidebar",
}  # fmt: skip


def recognises(text: str) -> bool:
    """Say whether the text has anything that only Homebrewery writes."""
    return bool(_SIGNS.search(text))


def rewrite(lines: list[Line]) -> list[Line]:
    """Rewrite a whole file that `recognises` has accepted."""
    lines = _with_variables(lines)
    for _ in range(3):  # Spans nest.
        lines = substitute(lines, _SPAN, _span)
    return list(joined_cells.rewrite(list(_Blocks().rewrite(list(_from_quotations(lines))))))


def _with_variables(lines: list[Line]) -> list[Line]:
    """Print each `$[name]` as it was last set, or as it is last set in the file if not yet."""
    text = "\n".join(line.text for line in lines)
    values = {found[2]: found[3] for found in _VARIABLE.finditer(text) if found[2]}

    def replace(found: re.Match[str], _line: int) -> str:
        dollar, name, value, printed, new = found.groups()
        if printed:
            return values.get(printed, found[0]) if new is None else assign(printed, new)
        if not dollar and f"$[{name}]" not in text:
            return found[0]  # It is the address of a link.
        assign(name, value)
        return ""

    def assign(name: str, value: str) -> str:
        values[name] = re.sub(r"\$\[([\w -]+)\]", lambda one: values.get(one[1], one[0]), value)
        return values[name]

    return substitute(lines, _VARIABLE, replace)


def _span(found: re.Match[str], _line: int) -> str:
    styles, words = found[1], found[2] or ""
    if re.match(rf"(?:{_FURNITURE})\b", styles):
        return ""
    is_formula = not words or _FORMULA_WORD.match(words) or styles == "not"
    if is_formula and not re.search("[:,#]", styles):
        return found[0]
    if styles.partition(",")[0] in _KINDS and words:
        return f"\n{{{{{styles}\n{words}\n}}}}\n"
    return words


def _from_quotations(lines: list[Line]) -> Iterator[Line]:
    """Rewrite the quotations that the first Homebrewery uses for notes and stat blocks."""
    rules: list[Line] = []
    inside = False
    for line in [*lines, Line(lines[-1].number if lines else 1, "")]:
        quoted = re.match(r" *> ?(.*)", line.text)
        if inside and not quoted:
            yield Line(line.number, "}}")
            inside = False
        if line.text.strip() == "___":
            rules.append(line)
            continue
        if quoted and not inside and re.match(r" *#" if rules else r" *#{5} ", quoted[1]):
            yield Line(line.number, ["{{note", "{{monster", "{{monster,wide"][min(len(rules), 2)])
            inside, rules = True, []
        yield from rules
        rules = []
        yield Line(line.number, quoted[1]) if inside and quoted else line


class _Blocks:
    def __init__(self) -> None:
        self._open: list[tuple[str, list[str]]] = []
        """What ends each open block, and the boxes that it has opened."""
        self._on_cover = False

    @property
    def _kinds(self) -> list[str]:
        return [kind for _, kinds in self._open for kind in kinds]

    @property
    def _boxed(self) -> bool:
        return bool({*self._kinds} & {*_KINDS.values()})

    def rewrite(self, lines: list[Line]) -> Iterator[Line]:
        # A picture's credit floats anywhere on its page. Here it waits for the page's end.
        waiting: list[Line] = []
        for line in lines:
            before = self._kinds
            texts = self._line(line.text)
            if "\\page" in texts:
                yield from [*line.becomes(*texts[:-1]), *waiting, *line.becomes("", texts[-1])]
                waiting = []
            elif "artist" in before + self._kinds:
                waiting += line.becomes(*texts)
            elif "hidden" not in before or "hidden" not in self._kinds:
                yield from line.becomes(*texts)
        yield from [*Line(lines[-1].number, "").becomes(*self._close_all()), *waiting]

    def _line(self, text: str) -> list[str]:
        bare = text.strip()
        if (found := _OPENING.fullmatch(text)) and "(" not in (found[2] or "")[:1]:
            return [*self._start(found[1].split(","), "}}"), found[2] or ""]
        if found := _DIV.fullmatch(bare):
            return self._start(found[1].replace(".", "").split(), ":::")
        if _OWN_BOX.match(bare):
            self._open.append((":::", ["own"]))
            return [text]
        if self._open and bare == self._open[-1][0]:
            return self._close()
        if self._open and self._open[-1][0] == "}}" and bare.endswith("}}") and "{{" not in bare:
            return [*self._line(text.rstrip()[:-2]), *self._close()]
        if re.fullmatch(":+", bare):
            return [""]
        if re.match(r"\\page(break)?\b", bare):
            self._on_cover = False
            return [*self._close_all(), "\\page"]
        if _COVER.search(bare):
            self._on_cover = True
            return self._line(_COVER.sub("", text))
        if re.fullmatch(r"\\column(break)?", bare):
            return [""] if self._boxed or "wide" in self._kinds else ["\\column {.optional}"]
        if self._boxed and (found := _HEADING.fullmatch(text)):
            return [f"{'#' * max(len(found[1]) + 1, 3)} {found[2]}".replace("#######", "######")]
        if bare == "___":
            return ["", text, ""]
        # `Term :: meaning` takes a line to itself.
        term, colons, meaning = text.partition("::")
        if colons and "|" not in text and not meaning.startswith(":"):
            return ["", "{.tight}", f"{term.strip()} {meaning.strip()}"]
        return [text]

    def _start(self, names: list[str], ending: str) -> list[str]:
        # On a cover, the foot is the blurb.
        is_foot = "footnote" in names and not self._on_cover
        if is_foot or {*names} & {"toc", "pageNumber", "watermark"}:
            self._open.append((ending, ["hidden"]))
            return ["{{ contents() }}"] if "toc" in names else []
        if "artist" in names:
            self._open.append((ending, ["artist"]))
            return [""]
        kinds = ["wide"] if "wide" in names and not self._boxed else []
        kinds += [_KINDS[name] for name in names if name in _KINDS][:1]
        self._open.append((ending, kinds))
        return ["", *(f"::: {kind}" for kind in kinds)]

    def _close(self) -> list[str]:
        return ["", *(":::" for kind in self._open.pop()[1] if kind not in ("hidden", "artist"))]

    def _close_all(self) -> list[str]:
        """Close Homebrewery's blocks, as it does itself at the end of a page."""
        done = []
        while self._open and self._open[-1][1] != ["own"]:
            done += self._close()
        return done
