"""What a build gives: files, and how to print each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from goblinprint.cache import Entry
from goblinprint.diagnostics import GoblinprintError, Problem

_STEPS = {
    "": "",
    "cards": "cut on the marks",
    "fold-over": "fold on the dashed line, glue, then cut",
    "booklet": "fold and staple",
    "cover": "print on card, and fold it round the booklet",
    "minizine": "fold in eight and slit the middle",
    "two-up": "cut in half",
}
_NOT_FOR_PAPER = {
    "reading": "in reading order, for a screen",
    "digital": "for a screen",
    "press": "for the print shop",
}


@dataclass(frozen=True)
class Printout:
    name: str
    """The file's name without `.pdf`."""
    title: str
    pages: int
    finish: str = ""
    copies: int = 1
    flip: str | None = None
    """The edge to turn a two-sided print on; None for one side."""
    note: str = ""
    path: Path = Path()
    signatures: str = ""
    """The sheets in each bundle of a thick booklet, such as `4 + 4 + 3`."""

    @property
    def for_paper(self) -> bool:
        return self.finish in _STEPS

    @property
    def how(self) -> str:
        if not self.for_paper:
            return _NOT_FOR_PAPER[self.finish]
        steps = [
            f"{self.copies} copies" if self.copies != 1 else "",
            f"both sides, flip on the {self.flip} edge" if self.flip else "one side",
            f"fold in bundles of {self.signatures} sheets, stack them and bind"
            if self.signatures
            else _STEPS[self.finish],
        ]
        return "; ".join(filter(None, [", ".join(filter(None, steps)), self.note]))


@dataclass
class DocumentFiles:
    """One document's files, ready to be written, by their names."""

    printouts: list[Printout] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    depends_on_party: bool = True
    """If not, the cache gives the same files whoever is in the party."""

    def add(self, printout: Printout, pdf: bytes) -> None:
        self.printouts.append(printout)
        self.files[f"{printout.name}.pdf"] = pdf

    def inside(self, folder: str) -> "DocumentFiles":
        printouts = [replace(one, name=f"{folder}/{one.name}") for one in self.printouts]
        return DocumentFiles(printouts, {f"{folder}/{n}": data for n, data in self.files.items()})

    def as_entry(self) -> Entry:
        facts = {
            "printouts": [{**vars(one), "path": ""} for one in self.printouts],
            "files": list(self.files),
        }
        return Entry(facts, list(self.files.values()))

    @classmethod
    def of(cls, entry: Entry) -> "DocumentFiles":
        facts = entry.facts
        return cls(
            [Printout(**one | {"path": Path()}) for one in facts["printouts"]],
            dict(zip(facts["files"], entry.blobs, strict=True)),
        )

    def add_html(self, name: str, html: str, files: Mapping[str, bytes]) -> None:
        self.files[f"{name}.html"] = html.encode()
        self.files |= files


@dataclass(frozen=True)
class Kit:
    """What a build wrote."""

    seed: str
    printouts: tuple[Printout, ...]
    warnings: tuple[Problem, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False, hash=False)
    """Each file by its name, if the build was into memory."""


class NothingForShop(GoblinprintError):
    """The print shop makes none of a kit's documents. Among several kits, this is a warning."""
