"""`make bench`: print a table of times, memory and sizes. Name groups to run only those."""

import json
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

from measuring import Cost, measure

GOBLINPRINT = [sys.executable, "-m", "goblinprint"]
A4 = ["--paper", "a4"]
WEASYPRINT_PAGES = 20
HOUSE_RULES = """
pack: {extends: goblindom}
tables:
  puddles: {rows: [water, %s]}
documents:
  puddles: {template: tables.html, with: {tables: [puddles]}}
"""
ZINE = "documents: {zine: {template: zine.html, page: half, chapters: [%s]}}"
PARAGRAPH = "The goblins went down to the **cellar**, and came back with less than they took. " * 6


class Bench:
    def __init__(self, scratch: Path) -> None:
        self.scratch, self.warm = scratch, scratch / "cache"

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def row(
        self, work: str, command: Callable[[int, Path], Sequence], runs: int = 3, cold: bool = False
    ) -> Cost:
        """The median run. `command` is given the run's number and a folder for its PDFs."""
        results = []
        for run in range(runs):
            with tempfile.TemporaryDirectory(dir=self.scratch) as output:
                cost = measure(command(run, Path(output)), self.folder() if cold else self.warm)
                results.append((cost, sum(f.stat().st_size for f in Path(output).rglob("*.pdf"))))
        cost, size = sorted(results)[runs // 2]
        megabytes = f"{size / 1e6:.1f} MB" if size else ""
        times = f"{cost.seconds:.2f} s | {cost.processor:.2f} s"
        print(f"| {work} | {times} | {cost.memory / 1e6:.0f} MB | {megabytes} |")
        return cost

    def pregens(self, work: str, count: int, *more: str, **how: int) -> Cost:
        def command(run: int, output: Path) -> list:
            seed = ["--seed", f"{count}-{run}"]
            return [*GOBLINPRINT, "pregens", "-n", count, *seed, *A4, *more, "-o", output / "a.pdf"]

        return self.row(work, command, **how)

    def warm_up(self, *more: str) -> None:
        command = ["pregens", "-n", 1000, "--seed", "warm", *A4, *more]
        measure([*GOBLINPRINT, *command, "-o", self.folder() / "a.pdf"], self.warm)

    def rival(self, name: str, count: int) -> Callable[[int, Path], list]:
        """Its goblins are those of the first timed batch of 1,000."""
        script = Path(__file__).with_name("rivals.py")
        asked = [sys.executable, script, name, self.folder(), "1000-0", str(count)]
        surroundings = os.environ | {"XDG_CACHE_HOME": str(self.folder())}
        command = json.loads(subprocess.check_output(asked, env=surroundings))
        return lambda _run, output: [*command, output / "a.pdf"]

    def rivals(self) -> None:
        self.warm_up()
        self.pregens("1,000 pregens, warm cache, new seed", 1000)
        self.pregens("the same, on one core", 1000, "--workers", "1")
        self.pregens("the same, empty cache", 1000, cold=True)
        self.row("Typst, the same 1,000", self.rival("typst", 1000))
        work = f"plain WeasyPrint, only the first {WEASYPRINT_PAGES}"
        self.row(work, self.rival("weasyprint", WEASYPRINT_PAGES), runs=1)

    def batches(self) -> None:
        self.warm_up()
        self.pregens("10,000 pregens", 10_000, runs=1)
        self.pregens("100,000 pregens, in ten files", 100_000, runs=1)

    def commands(self) -> None:
        self.warm_up()
        self.pregens("6 pregens, warm", 6, runs=5)
        self.row("`--help`", lambda *_: [*GOBLINPRINT, "--help"], runs=5)
        self.row("`roll` on a table", lambda *_: [*GOBLINPRINT, "roll", "goblindom", "looks"], 5)

    def kit(self) -> None:
        def build(_run: int, output: Path) -> list:
            return [*GOBLINPRINT, "build", "--seed", "kit", *A4, "-o", output]

        self.row("the Goblindom kit, empty cache", build, cold=True)
        measure(build(0, self.folder()), self.warm)
        self.row("the kit again, same seed", build)
        pack, output = self.folder() / "house.yaml", self.folder()
        command = [*build(0, output), pack]
        pack.write_text(HOUSE_RULES % "soup")
        measure(command, self.warm)
        before = {file: file.read_bytes() for file in output.rglob("*.pdf")}
        pack.write_text(HOUSE_RULES % "leeches")
        self.row("the kit after editing one table", lambda *_: command, runs=1)
        changed = sorted(file.stem for file in before if file.read_bytes() != before[file])
        print(f"| ({len(changed)} of {len(before)} files changed: {', '.join(changed)}) | | | | |")

    def growth(self) -> None:
        self.warm_up("--as", "card")
        for count in (1000, 4000):
            self.pregens(f"{count:,} cards", count, "--as", "card", runs=1)
        for pages in (40, 160):
            pack = self.folder()
            names = [f"{n}.md" for n in range(pages // 2 - 2)]
            for name in names:
                (pack / name).write_text("\n\n".join([f"# Cellar {name}", *[PARAGRAPH] * 9]))
            (pack / "pack.yaml").write_text(ZINE % ", ".join(names))
            build = [*GOBLINPRINT, "build", pack, "--only", "zine", *A4, "-o"]
            self.row(f"a zine of {pages} pages", lambda _, to, b=build: [*b, to], 1, cold=True)

    def preview(self) -> None:
        # Imported late, or aiohttp would count in the memory of every process that this one starts.
        from previewing import edit_to_page

        seconds, pages = edit_to_page(self.folder(), self.warm)
        print(f"| the preview of {pages} pages, after a one-line edit | {seconds:.2f} s | | | |")


GROUPS = ("rivals", "commands", "kit", "preview", "growth", "batches")

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(GROUPS):
        sys.exit(f"there is no group {min(unknown)}; choose from {', '.join(GROUPS)}")
    sys.stdout.reconfigure(line_buffering=True)
    print(f"{os.cpu_count()} cores, {platform.platform()}, Python {platform.python_version()},")
    print(f"WeasyPrint {version('weasyprint')}, Typst {version('typst')}\n")
    print("| work | time | processor | peak memory | PDF |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for group in sys.argv[1:] or GROUPS:
            getattr(Bench(Path(tempfile.mkdtemp(dir=folder))), group)()
