"""Homebrewery's blocks, from version 3 and before, rewritten as boxes, columns and breaks."""

import re
from collections.abc import Iterator

from goblinprint.markdown.dialects.lines import Line, substitute

_FURNITURE = (
    "pageNumber|footnote|frontCover|insideCover|partCover|backCover|skipCounting|resetCounting"
    r"|logo|watermark|watercolor\d*"
)
"""What belongs to Homebrewery's own pages. Ours have their own numbers, feet and covers."""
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
_KINDS = {
    "monster": "statblock", "note": "sidebar", "descriptive": "aloud", "quote": "aloud",
    "classTable": "sidebar",
}  # fmt: skip


def recognises(text: str) -> bool:
    """Say whether the text has anything that only Homebrewery writes."""
    return bool(_SIGNS.search(text))


def rewrite(lines: list[Line]) -> list[Line]:
    for _ in range(3):  # Spans nest.
        lines = substitute(lines, _SPAN, _span)
    return list(_Blocks().rewrite(list(_from_quotations(lines))))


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

    @property
    def _kinds(self) -> list[str]:
        return [kind for _, kinds in self._open for kind in kinds]

    @property
    def _boxed(self) -> bool:
        return bool({*self._kinds} & {*_KINDS.values()})

    def rewrite(self, lines: list[Line]) -> Iterator[Line]:
        for line in lines:
            hidden = "hidden" in self._kinds
            texts = self._line(line.text)
            if not hidden or "hidden" not in self._kinds:
                yield from line.becomes(*texts)
        yield from Line(lines[-1].number, "").becomes(*self._close_all())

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
            return [*self._close_all(), "\\page"]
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
        if {*names} & {"toc", "pageNumber", "footnote", "watermark"}:
            self._open.append((ending, ["hidden"]))
            return ["{{ contents() }}"] if "toc" in names else []
        kinds = ["wide"] if "wide" in names and not self._boxed else []
        kinds += [_KINDS[name] for name in names if name in _KINDS][:1]
        self._open.append((ending, kinds))
        return ["", *(f"::: {kind}" for kind in kinds)]

    def _close(self) -> list[str]:
        return ["", *(":::" for kind in self._open.pop()[1] if kind != "hidden")]

    def _close_all(self) -> list[str]:
        """Close Homebrewery's blocks, as it does itself at the end of a page."""
        done = []
        while self._open and self._open[-1][1] != ["own"]:
            done += self._close()
        return done
