"""What each print shop asks for, read from templates/press. Lengths are in points."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple, get_args

from goblinprint.bundle import TEMPLATES
from goblinprint.diagnostics import error, suggest
from goblinprint.paper.sizes import INCH, Size

Product = Literal["book", "cards", "sheets"]
PdfX = Literal["PDF/X-1a:2001", "PDF/X-1a:2003"]

DEFAULT_PRINTER = "generic"
ISBN_BARCODE = Size(2 * INCH, 1.2 * INCH)
"""The label that is printed for an ISBN."""
_PRESETS = TEMPLATES / "press"


class Edges(NamedTuple):
    top: float
    bottom: float
    outer: float
    spine: float

    def on_page(self, number: int) -> tuple[float, float, float, float]:
        """Return the left, bottom, right and top. Odd pages have the spine on their left."""
        left, right = (self.spine, self.outer) if number % 2 else (self.outer, self.spine)
        return left, self.bottom, right, self.top


@dataclass(frozen=True)
class Binding:
    name: str
    least: int
    multiple: int
    most: int | None = None
    pages_per_inch: float | None = None
    spine_extra: float = 0
    spine_quoted: bool = False

    def takes(self, pages: int) -> bool:
        return self.least <= pages <= (self.most or pages) and pages % self.multiple == 0

    def spine(self, pages: int) -> float | None:
        """Return the spine's width, or None if the print shop must quote it."""
        if self.spine_quoted:
            return None
        return pages / self.pages_per_inch * INCH + self.spine_extra if self.pages_per_inch else 0

    def __str__(self) -> str:
        count = f"{self.least} to {self.most}" if self.most else f"{self.least} or more"
        return f"{count} pages in multiples of {self.multiple} ({self.name})"


@dataclass(frozen=True)
class Rules:
    """What a print shop requires of one product: books, cards or sheets."""

    bleed: Edges
    safe: Edges
    bindings: tuple[Binding, ...] = ()
    last_page_blank: bool = False
    separate_cover: bool = False
    size: Size | None = None
    backs_first: bool = False
    barcode: Size | None = None
    isbn_barcode: Size = ISBN_BARCODE

    def barcode_room(self, has_isbn: bool) -> Size | None:
        """Return how much of the back cover's lower right must be kept clear, if any."""
        return self.isbn_barcode if has_isbn else self.barcode


@dataclass(frozen=True)
class Printer:
    name: str
    title: str
    colour: Literal["cmyk", "rgb"]
    image_ppi: int
    products: Mapping[Product, Rules]
    sources: Mapping[str, list[str]]
    ink_limit: int | None = None
    black_text_up_to: float = 0
    pdfx: PdfX | None = None
    note: str = ""

    def rules(self, product: Product) -> Rules:
        """Return this shop's rules for a product, or the common ones if it has none."""
        return self.products.get(product) or printer().products[product]


def printer_names() -> list[str]:
    return sorted(path.stem for path in _PRESETS.glob("*.yaml"))


@cache
def printer(name: str | None = None) -> Printer:
    """Return the preset of this name, whatever its case, or else the one for any shop."""
    name = (name or DEFAULT_PRINTER).lower()
    if name not in printer_names():
        raise error(f'there is no printer "{name}"', hint=suggest(name, printer_names()))
    import yaml

    preset = yaml.safe_load((_PRESETS / f"{name}.yaml").read_text("utf-8"))
    products = {key: _rules(**preset.pop(key)) for key in get_args(Product) if key in preset}
    return Printer(name=name, products=products, **preset)


def _rules(
    bleed: float | dict[str, float],
    safe: float,
    gutter: float | None = None,
    bindings: list[dict[str, Any]] | None = None,
    **more: Any,
) -> Rules:
    edges = bleed if isinstance(bleed, dict) else dict.fromkeys(Edges._fields, bleed)
    sizes: dict[str, Any] = {
        key: Size(v[0] * INCH, v[1] * INCH) for key, v in more.items() if isinstance(v, list)
    }
    return Rules(
        bleed=Edges(**{edge: inches * INCH for edge, inches in edges.items()}),
        safe=Edges(*(inches * INCH for inches in (safe, safe, safe, gutter or safe))),
        bindings=tuple(
            Binding(**binding | {"spine_extra": binding.get("spine_extra", 0) * INCH})
            for binding in bindings or []
        ),
        **more | sizes,
    )
