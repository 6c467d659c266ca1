"""From saving a one-line edit to having the new page's picture, as the preview's page would."""

import asyncio
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import aiohttp
from measuring import Cost

PARAGRAPH = "The goblins went down to the **cellar**, and came back with less than they took. " * 5
CHAPTER = f"""
# Cellar NUMBER

{PARAGRAPH}See the [first cellar](#cellar-1).[^NUMBER]

[^NUMBER]: Nobody counted.

::: aloud
{PARAGRAPH}
:::

| shelf | holds |
|---|---|
| top | jam, probably |
| bottom | a goblin, certainly |

## Further in, NUMBER

{PARAGRAPH}

{PARAGRAPH}

{PARAGRAPH}

{PARAGRAPH}

{PARAGRAPH}

{PARAGRAPH}
"""
PACK = "pack: {seed: cellar}\ndocuments: {zine: {template: zine.html, page: half, chapters: [%s]}}"
PAGES_A_CHAPTER = 2


class Preview:
    """A running preview of a zine of about this many pages, each chapter in a file of its own."""

    def __init__(self, program: Sequence[object], folder: Path, pages: int) -> None:
        pack, names = folder / "zine", [f"{n}.md" for n in range(1, pages // PAGES_A_CHAPTER - 1)]
        pack.mkdir()
        (pack / "pack.yaml").write_text(PACK % ", ".join(names))
        for name in names:
            (pack / name).write_text(CHAPTER.replace("NUMBER", name.removesuffix(".md")))
        self._chapter, self._own = pack / names[0], str(folder / "cache")
        self._command = [*program, "preview", pack, "--no-open", "--port", "0", "--paper", "a4"]

    def __enter__(self) -> "Preview":
        surroundings = os.environ | {"XDG_CACHE_HOME": self._own, "XDG_STATE_HOME": self._own}
        with ExitStack() as stack:
            server = subprocess.Popen(
                self._command, env=surroundings, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
            stack.enter_context(server)
            stack.callback(server.terminate)
            self._run = stack.enter_context(asyncio.Runner()).run
            self._run(self._connect(server.stdout.readline().decode().split()[-1], stack))
            self._close = stack.pop_all().close
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    async def _connect(self, address: str, stack: ExitStack) -> None:
        self._client = aiohttp.ClientSession(address)
        stack.callback(lambda: self._run(self._client.close()))
        self._socket = await self._client.ws_connect("/live", origin=address.rstrip("/"))
        self._stamp = None
        await self._next_page()

    def edit(self, number: int) -> Cost:
        started, text = time.perf_counter(), self._chapter.read_text()
        self._chapter.write_text(text.replace("counted", f"counted {number}", 1))
        self._run(self._next_page())
        return Cost(time.perf_counter() - started)

    async def _next_page(self) -> None:
        """Wait for a new edition, and fetch the picture of the first chapter's page."""
        while True:
            state = await self._socket.receive_json(timeout=300)
            if state["problems"]:
                sys.exit(f"the preview failed: {state['problems']}")
            if (edition := state["edition"]) and edition["stamp"] != self._stamp:
                break
        self._stamp, self.pages = edition["stamp"], len(edition["sizes"])
        async with self._client.get(f"/pages/{self._stamp}/3.png", raise_for_status=True) as page:
            await page.read()
