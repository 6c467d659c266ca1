"""`make bench`: time the working tree against a release and against Typst, as Markdown rows."""

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import release
from measuring import Cost, measure
from report import HEAD, Runs, alternate, megabytes, ratio, row, verdict

USUAL = ("commands", "pregens", "digital", "fillable", "kit", "ready-made", "preview")
ON_REQUEST = ("growth", "huge")
RELEASE = "the release"
A4 = ("--paper", "a4")
ZINE = "documents: {zine: {template: zine.html, page: half, chapters: [%s]}}"
PARAGRAPH = "The goblins went down to the **cellar**, and came back with less than they took. " * 6


class Side(NamedTuple):
    """The working tree or the release, with the cache that its warm runs share."""

    python: Path
    cache: Path

    @property
    def program(self) -> list:
        # Without -P, the release would import the working tree from the current folder.
        return [self.python, "-P", "-m", "goblinprint"]


class Bench:
    """Each group is a method. `small` shrinks the work, to show only that it runs."""

    def __init__(self, scratch: Path, old_python: Path, rounds: int | None, small: bool) -> None:
        self.scratch, self.rounds, self.small = scratch, 1 if small else rounds, small
        self.new = Side(Path(sys.executable), self.folder())
        self.old = Side(old_python, self.folder())

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def count(self, wanted: int) -> int:
        return max(2, wanted // 20) if self.small else wanted

    def timed(self, command: Sequence, cache: Path, target: str | None = None) -> Cost:
        """Run a command whose last word is to be the `target` file or folder, if it has one."""
        with tempfile.TemporaryDirectory(dir=self.scratch) as output:
            cost = measure([*command, *([] if target is None else [Path(output, target)])], cache)
            return cost._replace(size=sum(f.stat().st_size for f in Path(output).rglob("*.pdf")))

    def batch(self, side: Side, run: object, count: int, *more: str, cold: bool = False) -> Cost:
        words = ["pregens", "-n", self.count(count), "--seed", f"batch-{run}", *A4, *more, "-o"]
        return self.timed([*side.program, *words], self.folder() if cold else side.cache, "a.pdf")

    def build(self, side: Side, seed: object, *more: object, cache: Path | None = None) -> Cost:
        words = ["build", *more, "--seed", f"kit-{seed}", *A4, "-o"]
        return self.timed([*side.program, *words], cache or side.cache, "")

    def race(self, rounds: int, *entrants: Callable[[int], Cost]) -> list[Runs]:
        return alternate(self.rounds or rounds, *entrants)

    def both(self, rounds: int, work: Callable[[Side, int], Cost], *others) -> list[Runs]:
        """Return our runs, the release's, and those of any other entrants."""
        return self.race(rounds, partial(work, self.new), partial(work, self.old), *others)

    def warm_up(self, count: int, *more: str, sides: Sequence[Side] = ()) -> None:
        for side in sides or (self.new, self.old):
            self.batch(side, "warm", count, *more)

    def rival(self, name: str, count: int) -> Callable[[int], Cost]:
        """Its goblins are those of the first round's batch."""
        script = Path(__file__).with_name("rivals.py")
        asked = [sys.executable, script, name, self.folder(), "batch-0", str(self.count(count))]
        surroundings = os.environ | {"XDG_CACHE_HOME": str(self.new.cache)}
        command = json.loads(subprocess.check_output(asked, env=surroundings))
        return lambda _run: self.timed(command, self.folder(), "a.pdf")

    def commands(self) -> None:
        self.warm_up(200)
        works = {
            "`--help`": lambda side, _: self.timed([*side.program, "--help"], side.cache),
            "`roll` on a table": lambda side, _: self.timed(
                [*side.program, "roll", "goblindom", "looks"], side.cache
            ),
            "6 pregens, warm": lambda side, run: self.batch(side, run, 6),
        }
        for name, work in works.items():
            ours, theirs = self.both(7, work)
            row(name, ours, RELEASE, theirs, times=1)

    def pregens(self) -> None:
        self.warm_up(1000)
        ours, theirs, cold, their_cold, typst = self.both(
            7,
            lambda side, run: self.batch(side, run, 1000),
            lambda run: self.batch(self.new, run, 1000, cold=True),
            lambda run: self.batch(self.old, run, 1000, cold=True),
            self.rival("typst", 1000),
        )
        memory = max(run.memory for run in typst) / 1e6
        row(f"{self.count(1000):,} pregens, warm, new seed", ours, RELEASE, theirs, times=1.7)
        row(
            "the same",
            ours,
            "Typst",
            typst,
            note=f"Typst takes {memory:,.0f} MB of memory, and writes {megabytes(typst)}",
        )
        row("the same, empty cache", cold, RELEASE, their_cold)
        row("the same, empty cache", cold, "Typst", typst, times=1)

    def digital(self) -> None:
        digital = "--for", "digital"
        self.warm_up(200)
        self.warm_up(200, *digital, sides=[self.new])
        # This many lay out both kinds of blank, and more would only take the release longer.
        self.warm_up(4, *digital, sides=[self.old])
        ours, theirs, paper = self.both(
            2,
            lambda side, run: self.batch(side, run, 40, *digital),
            lambda run: self.batch(self.new, run, 40),
        )
        row(f"{self.count(40)} pregens `--for digital`", ours, RELEASE, theirs, times=10)
        row("the same", ours, "ours for paper", paper)

    def fillable(self) -> None:
        self.warm_up(200, "--fillable")
        ours, theirs = self.both(3, lambda side, run: self.batch(side, run, 200, "--fillable"))
        size = verdict(f"Half of its {megabytes(theirs)}", ratio(theirs, ours, "size") >= 2)
        row(f"{self.count(200)} pregens `--fillable`", ours, RELEASE, theirs, times=3, note=size)

    def kit(self) -> None:
        only = [f"--only={name}" for name in release.KIT[: self.count(len(release.KIT))]]

        def cold(side: Side, _run: int) -> Cost:
            # The last of these leaves the cache warm for the rows that follow.
            shutil.rmtree(side.cache)
            return self.build(side, "first", *only)

        ours, theirs, tonight = self.both(
            3, cold, lambda _: self.build(self.new, "first", "--tonight", cache=self.folder())
        )
        row("the release's kit, empty cache", ours, RELEASE, theirs, times=1.5)
        row("`--tonight`, empty cache", tonight, "the release's kit", theirs, times=3)
        ours, theirs = self.both(3, lambda side, _: self.build(side, "first", *only))
        row("that kit again, same seed", ours, RELEASE, theirs)
        ours, theirs = self.both(3, lambda side, run: self.build(side, run, *only))
        row("that kit, warm, new seed", ours, RELEASE, theirs, times=3)
        self._renamed(only)

    def _renamed(self, only: list[str]) -> None:
        def saved(side: Side) -> tuple[Path, str]:
            party = self.folder() / "party.yaml"
            words = ["pregens", "--seed", "kit-first", *A4, "--save", party, "-o"]
            self.timed([*side.program, *words], side.cache, "a.pdf")
            self.build(side, "first", "--from", party, *only)
            return party, party.read_text("utf-8")

        parties = {side: saved(side) for side in (self.new, self.old)}

        def renamed(side: Side, _run: int) -> Cost:
            party, text = parties[side]
            party.write_text(re.sub(r"\bname: .*", "name: Gerald", text, count=1), "utf-8")
            cache = shutil.copytree(side.cache, self.folder() / "copy")
            return self.build(side, "first", "--from", party, *only, cache=cache)

        ours, theirs = self.both(3, renamed)
        row("that kit after renaming one goblin", ours, RELEASE, theirs)

    def ready_made(self) -> None:
        pack = release.SOURCE / "examples" / "goblin-post"
        for name in ("screen", "reference"):

            def cold(side: Side, _run: int, name: str = name) -> Cost:
                return self.build(side, "first", pack, "--only", name, cache=self.folder())

            ours, theirs = self.both(5, cold)
            row(f"Goblin Post's ready-made {name}, empty cache", ours, RELEASE, theirs, times=3)

    def preview(self) -> None:
        # Imported late, or aiohttp would count in the memory of every process that this one starts.
        from previewing import Preview

        with (
            Preview(self.new.program, self.folder(), 8 if self.small else 16) as short,
            Preview(self.new.program, self.folder(), 16 if self.small else 160) as long,
            Preview(self.old.program, self.folder(), 16 if self.small else 160) as old,
        ):
            shorter, ours, theirs = self.race(5, short.edit, long.edit, old.edit)
        row(f"the preview of {long.pages} pages, after an edit", ours, RELEASE, theirs)
        target = verdict("under twice the time", ratio(ours, shorter) < 2)
        row("the same", ours, f"ours of {short.pages} pages", shorter, note=target)

    def growth(self) -> None:
        self.warm_up(1000, "--as", "card", sides=[self.new])
        for count in (1000, 4000):
            cost = self.batch(self.new, 0, count, "--as", "card")
            row(f"{self.count(count):,} cards", [cost])
        for pages in (8, 16) if self.small else (40, 160):
            pack, names = self.folder(), [f"{n}.md" for n in range(pages // 2 - 2)]
            for name in names:
                (pack / name).write_text("\n\n".join([f"# Cellar {name}", *[PARAGRAPH] * 9]))
            (pack / "pack.yaml").write_text(ZINE % ", ".join(names))
            cost = self.build(self.new, 0, pack, "--only", "zine", cache=self.folder())
            row(f"a zine of {pages} pages, empty cache", [cost])
        row(f"plain WeasyPrint, {self.count(20)} pregens", [self.rival("weasyprint", 20)(0)])

    def huge(self) -> None:
        self.warm_up(1000, sides=[self.new])
        for count in (1000, 2000) if self.small else (10_000, 100_000):
            row(f"{self.count(count):,} pregens, warm", [self.batch(self.new, 0, count)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    groups = f"{', '.join(USUAL)}; and only if named, {', '.join(ON_REQUEST)}"
    parser.add_argument("groups", nargs="*", help=groups)
    parser.add_argument("--rounds", type=int, help="how often to run each comparison")
    parser.add_argument("--small", action="store_true", help="only check that the groups run")
    asked = parser.parse_args()
    if unknown := set(asked.groups) - {*USUAL, *ON_REQUEST}:
        parser.error(f"there is no group {min(unknown)}; choose from {groups}")
    old_python = release.installed()
    sys.stdout.reconfigure(line_buffering=True)
    print(f"{os.cpu_count()} cores, {platform.platform()}, Python {platform.python_version()},")
    print(f"WeasyPrint {version('weasyprint')}, Typst {version('typst')}\n\n{HEAD}")
    for group in asked.groups or USUAL:
        with tempfile.TemporaryDirectory() as scratch:
            bench = Bench(Path(scratch), old_python, asked.rounds, asked.small)
            getattr(bench, group.replace("-", "_"))()


if __name__ == "__main__":
    main()
