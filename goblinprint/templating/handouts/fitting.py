"""Sizes a handout's blocks to fill one page, or else shares them among several."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import floor

from goblinprint.art.props import RED
from goblinprint.markdown.handout import Block, Runs, text_of
from goblinprint.markdown.inline import Run
from goblinprint.templating.handouts.letters import Line, Paragraph
from goblinprint.templating.handouts.styles import Style, Type

_SHARES = ((0.2, 0.44, 7), (0.15, 0.33, 5.4), (0.11, 0.22, 0))
"""How much of the page the title and the pictures get, while the text can be at least so large."""
_PADS = {"banner": (12, 2.5), "sign": (0, 2.5)}
_TITLE_PADS = {"prices": (8, 5)}
_UNDER_TITLE = {"poster": -2.5, "letter": 4, "notice": 7, "prices": 2}
_UNBROKEN = 5.5
"""Type shrinks as far as this to keep a long word whole."""
_ROWS = ("head", "row", "price", "item")
_HEADINGS = ("title", "heading", "banner", "sign")
_LONG = 260
"""A paragraph of more letters than this is hard to read if it is centred."""


@dataclass(frozen=True)
class Cell:
    x: float
    width: float
    size: float
    type: Type
    lines: Sequence[Line]

    @property
    def pitch(self) -> float:
        return self.size * self.type.leading


@dataclass(frozen=True)
class Piece:
    """A block, set at some size."""

    block: Block
    gap: float
    """The space above it."""
    cells: Sequence[Cell] = field(default_factory=list)
    pad: float = 0
    """The room above and below its words, for what is drawn. A picture is all pad."""
    y: float = 0

    @property
    def height(self) -> float:
        return 2 * self.pad + max((len(one.lines) * one.pitch for one in self.cells), default=0)

    def part(self, lines: slice) -> "Piece":
        return replace(self, cells=[replace(one, lines=one.lines[lines]) for one in self.cells])


def _total(pieces: Sequence[Piece]) -> float:
    return sum(one.gap + one.height for one in pieces) - (pieces[0].gap if pieces else 0)


def _largest(fits: Callable[[float], bool], low: float, high: float) -> float:
    """Return the largest size that fits, or `low` if none does."""
    if high <= low or fits(high):
        return max(low, high)
    while high - low > 0.04:
        middle = (low + high) / 2
        low, high = (middle, high) if fits(middle) else (low, middle)
    return low


@dataclass
class Fitter:
    blocks: Sequence[Block]
    style: Style
    width: float
    height: float
    smallest: float
    measure: Callable[[Runs, Type], Line]
    aspects: dict[str, float]
    """Each picture's width over its height."""

    def __post_init__(self) -> None:
        self._paragraphs: dict[tuple[int, int], Paragraph] = {}
        self._is_prose = any(len(one.text) > _LONG for one in self.blocks if one.kind == "text")
        self._tables: dict[int, list[int]] = {}
        """For each block that is a row, the numbers of all the rows of its table."""
        for n, block in enumerate(self.blocks):
            if block.kind in ("head", "row"):
                self._tables[n] = self._tables.get(n - 1, []) if block.kind == "row" else []
                self._tables[n].append(n)
        self._known_columns: dict[int, list[tuple[float, float]]] = {}

    def pages(self) -> list[list[Piece]]:
        """Return each page's pieces, with their places from the top of the text area."""
        for title_share, picture_share, wanted in _SHARES:
            title, pictures = self._title_size(title_share), self.height * picture_share
            size = self._text_size(title, pictures)
            if size >= min(wanted, self._most(title)):
                break
        pieces = self._set(size, title, pictures)
        if _total(pieces) > self.height:
            pages = list(self._shared_out(self._set(self.smallest * 1.15, title, pictures)))
            return [_stacked(page, 0, 1) for page in pages]
        # What the text cannot use goes to the pictures, then to the title, then between the blocks.
        pictures += self.height - _total(pieces)
        spare = self.height - _total(self._set(size, title, pictures))
        used = sum(one.height for one in pieces if one.block.kind == "title")
        title = max(title, self._title_size((used + spare * 0.8) / self.height))
        pieces = self._set(size, title, pictures, final=True)
        spare, gaps = self.height - _total(pieces), sum(one.gap for one in pieces[1:])
        stretch = min(spare * 0.7, gaps * 1.2)
        return [_stacked(pieces, (spare - stretch) * 0.45, 1 + stretch / (gaps or 1))]

    def _type(self, n: int, column: int = 0) -> Type:
        block = self.blocks[n]
        kind = self.style.type_of(block.kind)
        if block.kind == "text" and self._is_prose and self.style.name != "ransom":
            return kind._replace(align="left")
        if block.kind == "price" and column == 1:
            return kind._replace(align="right", bold=True, colour=RED)
        if block.kind in ("head", "row") and self._is_figures(self._tables[n], column):
            is_price = self.style.name == "prices" and block.kind == "row"
            kind = kind._replace(align="right")
            return kind._replace(bold=True, colour=RED) if is_price else kind
        return kind

    def _is_figures(self, table: list[int], column: int) -> bool:
        cells = [text_of(self.blocks[n].cells[column]) for n in table[-12:]]
        figures = sum(len(one) < 20 and any(map(str.isdigit, one)) for one in cells)
        return column > 0 and 2 * figures >= len(cells)

    def _paragraph(self, n: int, column: int = 0) -> Paragraph:
        """Return a cell's letters. Column -1 is an item's mark."""
        if (n, column) not in self._paragraphs:
            block = self.blocks[n]
            runs = block.cells[column] if column >= 0 else (Run(block.mark),)
            letters = self.measure(runs, self._type(n, column))
            self._paragraphs[n, column] = Paragraph(letters, block.kind in _HEADINGS)
        return self._paragraphs[n, column]

    def _pads(self, kind: str) -> tuple[float, float]:
        """Return the room that a block's drawing takes at each side, and above and below."""
        return (_TITLE_PADS.get(self.style.name) if kind == "title" else _PADS.get(kind)) or (0, 0)

    def _title_size(self, share: float) -> float:
        n = next((n for n, one in enumerate(self.blocks) if one.kind == "title"), None)
        if n is None:
            return 0
        words, width = self._paragraph(n), self.width - 2 * self._pads("title")[0]
        most = min(max(width / (words.longest or 1), _UNBROKEN), 70)
        if self.style.name == "letter" and len(self.blocks) > 1:
            most = min(most, 15)

        def fits(size: float) -> bool:
            return self._piece(n, size, 0).height <= share * self.height

        return _largest(fits, self.smallest * 1.3, most)

    def _most(self, title: float) -> float:
        """Return the largest text that keeps its words whole, and is smaller than its title."""
        of_title = 0.9 if self.style.name == "letter" else 0.62
        most = min(self.style.largest, max(title * of_title, 8) if title else self.style.largest)
        for n, block in enumerate(self.blocks):
            if block.cells and block.kind != "title":
                ems = sum(self._paragraph(n, c).longest + 1 for c in range(len(block.cells))) - 1
                if block.kind in ("head", "row"):
                    ems = sum(least + 1 for least, _ in self._columns(n))
                elif block.kind == "price":
                    ems = (
                        min(self._paragraph(n).width, 14) + min(self._paragraph(n, 1).width, 7) + 2
                    )
                elif block.kind in ("banner", "sign"):
                    ems = max(ems, min(self._paragraph(n).width, 11))
                ems = (ems + 1.6 * block.depth * (block.kind == "item")) * self._type(n).scale
                room = self.width - 2 * self._pads(block.kind)[0]
                most = min(most, max(room / max(ems, 1), _UNBROKEN))
        return most

    def _text_size(self, title: float, pictures: float) -> float:
        def fits(size: float) -> bool:
            return _total(self._set(size, title, pictures)) <= self.height

        return _largest(fits, self.smallest, self._most(title))

    def _set(self, size: float, title: float, pictures: float, final: bool = False) -> list[Piece]:
        pieces, each = [], pictures / max(1, sum(one.kind == "picture" for one in self.blocks))
        for n, block in enumerate(self.blocks):
            before = self.blocks[n - 1].kind if n else ""
            gap = self._gap(before, block.kind, size)
            if block.kind == "picture":
                tall = min(
                    max(each, 25), (self.width - 8) / self.aspects[block.mark], self.height * 0.8
                )
                pieces.append(Piece(block, gap, pad=tall / 2))
            elif not block.cells:
                pieces.append(Piece(block, gap / 2, pad=3))
            else:
                own = title if block.kind == "title" else size * self._type(n).scale
                pieces.append(self._piece(n, own, gap, final))
        return pieces

    def _gap(self, before: str, kind: str, size: float) -> float:
        """Return the space between two kinds of block."""
        is_close = before == "heading" or (before in _ROWS and kind in _ROWS)
        gap = min(size, 11) * (0.3 if is_close else 0.6)
        if before == "title":
            return gap + _UNDER_TITLE.get(self.style.name, 0)
        return gap + size * 0.3 if kind == "heading" and before in _ROWS else gap

    def _piece(self, n: int, size: float, gap: float, final: bool = False) -> Piece:
        block, cells = self.blocks[n], []
        for column, x, width in self._places(n, size):
            kind, words = self._type(n, column), self._paragraph(n, column)
            wrap = words.balanced if final and kind.align == "center" else words.wrapped
            cells.append(Cell(x, width, size, kind, wrap(width / size)))
        return Piece(block, gap, cells, self._pads(block.kind)[1])

    def _places(self, n: int, size: float) -> Iterator[tuple[int, float, float]]:
        """Yield the number, left edge and width of each of a block's cells."""
        block, x = self.blocks[n], self._pads(self.blocks[n].kind)[0]
        if block.kind in ("head", "row"):
            yield from self._table_places(n, size)
            return
        right = self.width - x
        x += min(max(block.depth - 1, 0) * 1.2 * size, self.width / 3)
        if block.mark or block.kind == "item":
            ems = max(self._paragraph(n, -1).width, 0.85 if len(block.mark) > 1 else 0.5)
            mark = min((ems + 0.35) * size, self.width / 3)
            yield -1, x, mark
            x += mark
        if block.kind == "price":
            price = min(self._paragraph(n, 1).width * size + 0.1, (right - x) * 0.45)
            yield 0, x, right - x - price - size
            yield 1, right - price, price
        else:
            yield 0, x, right - x

    def _columns(self, n: int) -> list[tuple[float, float]]:
        """Return the least and the most ems that each column of a row's table can use."""
        table = self._tables[n]
        if table[0] not in self._known_columns:
            columns = range(len(self.blocks[n].cells))
            self._known_columns[table[0]] = [self._column(table, one) for one in columns]
        return self._known_columns[table[0]]

    def _column(self, table: list[int], column: int) -> tuple[float, float]:
        cells = [self._paragraph(row, column) for row in table]
        word, most = max(p.longest for p in cells) + 0.1, max(p.width for p in cells) + 0.1
        # A price is never split from its coin.
        return most if self._is_figures(table, column) else max(word, min(most, 10)), most

    def _table_places(self, n: int, size: float) -> Iterator[tuple[int, float, float]]:
        size, columns = size / self._type(n).scale, self._columns(n)
        gap = min(size, self.width / len(columns) / 4)
        room = self.width - gap * (len(columns) - 1)
        least = [low * size for low, _ in columns]
        wants = [high - low + 0.01 for low, high in columns]
        spare, x = room - sum(least), 0.0
        for column, (low, want) in enumerate(zip(least, wants, strict=True)):
            width = low + spare * want / sum(wants) if spare >= 0 else low * room / sum(least)
            yield column, x, width
            x += width + gap

    def _shared_out(self, pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
        page: list[Piece] = []
        waiting = list(reversed(pieces))
        while waiting:
            piece = waiting.pop()
            room = self.height - (_total(page) + piece.gap if page else 0)
            # A heading keeps two lines of what follows with it.
            keep = 4 * self.smallest * (piece.block.kind in ("heading", "head") and bool(page))
            if piece.height + keep <= room:
                page.append(piece)
                continue
            lines = floor((room - 2 * piece.pad) / piece.cells[0].pitch) if piece.cells else 0
            if not page or (lines >= 2 and piece.block.kind in ("text", "quote")):
                page.append(piece.part(slice(max(lines, 1))))
                rest = piece.part(slice(max(lines, 1), None))
                if any(one.lines for one in rest.cells):
                    waiting.append(rest)
            else:
                waiting.append(piece)
            yield page
            page = []
        if page:
            yield page


def _stacked(pieces: Sequence[Piece], y: float, stretch: float) -> list[Piece]:
    placed: list[Piece] = []
    for piece in pieces:
        y += piece.gap * stretch if placed else 0
        placed.append(replace(piece, y=y))
        y += piece.height
    return placed
