"""What commands tell the user. Results go to stdout; everything else goes to stderr."""

import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from goblinprint.api import Kit

_MOST_LISTED = 40
_STEPS = 200


def tell(text: object) -> None:
    click.echo(str(text), err=True)


def warn(warnings: Iterable[object]) -> None:
    for warning in dict.fromkeys(warnings):
        tell(warning)


def quoted(argument: object) -> str:
    """Return an argument as it must be typed at this system's prompt."""
    text = str(argument)
    if sys.platform == "win32":
        return text if re.fullmatch(r"[\w.:/\\-]+", text) else f'"{text}"'
    return shlex.quote(text)


def print_json(value: object) -> None:
    import json

    # Windows shells read a pipe in a code page of their own, and escapes survive them all.
    unicode = "utf" in (sys.stdout.encoding or "").lower() and sys.platform != "win32"
    click.echo(json.dumps(value, indent=2, ensure_ascii=not unicode))


def print_columns(
    rows: Iterable[Sequence[object]], indent: str = "", right: Sequence[int] = ()
) -> None:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (
            cell.rjust(width) if index in right else cell.ljust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        click.echo(indent + "  ".join(padded).rstrip())


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield lambda _done, _total: None
        return
    with click.progressbar(length=_STEPS, label=title, file=sys.stderr, show_eta=False) as bar:
        yield lambda done, total: bar.update(done * _STEPS // total - bar.pos)


def report_kits(kits: Sequence["Kit"], as_json: bool) -> None:
    warn(warning for kit in kits for warning in kit.warnings)
    printouts = [(kit, printout) for kit in kits for printout in kit.printouts]
    if as_json:
        print_json(
            [
                {
                    "file": str(p.path),
                    "title": p.title,
                    "pages": p.pages,
                    "how": p.how,
                    "seed": kit.seed,
                }
                for kit, p in printouts
            ]
        )
        return
    brief = len(kits) == 1 and len(printouts) > _MOST_LISTED
    shown = printouts[:3] if brief else printouts
    rows = ((p.path, p.pages, "page" if p.pages == 1 else "pages", p.how) for _, p in shown)
    print_columns(((path, f"{n:>3} {word}", how) for path, n, word, how in rows))
    if brief:
        click.echo(f"… and {len(printouts) - len(shown):,} more")
    if any(printout.for_paper for _, printout in printouts):
        tell('Print at 100% ("actual size"), not "fit to page".')
