"""What commands tell the user. Results go to stdout; everything else goes to stderr."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from goblinprint.build.results import Kit

_MOST_LISTED = 40


def tell(text: object) -> None:
    click.echo(str(text), err=True)


def print_json(value: object) -> None:
    unicode = "utf" in (sys.stdout.encoding or "").lower()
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
    from time import monotonic

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    # It is redrawn by hand, because a drawing thread is not safe to fork workers from.
    with Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        task, drawn = bar.add_task(title, total=None), 0.0

        def advance(done: int, total: int) -> None:
            nonlocal drawn
            if total < 100 or monotonic() - drawn > 0.1:
                bar.update(task, completed=done, total=total, refresh=True)
                drawn = monotonic()

        yield advance


def report_kits(kits: Sequence["Kit"], as_json: bool) -> None:
    for warning in dict.fromkeys(warning for kit in kits for warning in kit.warnings):
        tell(warning)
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
