"""From saving a one-line edit to having the new page's picture, as the preview's page would."""

import asyncio
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import aiohttp

EDITS = 5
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
"""
PACK = "pack: {seed: cellar}\ndocuments: {zine: {template: zine.html, page: half, chapters: a.md}}"


def edit_to_page(pack: Path, cache: Path) -> tuple[float, int]:
    """The median in seconds, and the zine's number of pages."""
    (pack / "pack.yaml").write_text(PACK)
    (pack / "a.md").write_text("".join(CHAPTER.replace("NUMBER", str(n)) for n in range(1, 7)))
    command = [sys.executable, "-m", "goblinprint", "preview", pack, "--no-open", "--port", "0"]
    surroundings = os.environ | {"XDG_CACHE_HOME": str(cache), "XDG_STATE_HOME": str(cache)}
    with subprocess.Popen(
        [*command, "--paper", "a4"],
        env=surroundings,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as server:
        try:
            return asyncio.run(_timed(server.stdout.readline().split()[-1], pack / "a.md"))
        finally:
            server.terminate()


async def _timed(address: str, chapter: Path) -> tuple[float, int]:
    async with (
        aiohttp.ClientSession(address) as client,
        client.ws_connect("/live", origin=address.rstrip("/")) as socket,
    ):
        edition, times = await _edition_after(socket, None), []
        for edit in range(EDITS):
            started = time.perf_counter()
            chapter.write_text(chapter.read_text().replace("counted", f"counted {edit}", 1))
            edition = await _edition_after(socket, edition["stamp"])
            async with client.get(f"/pages/{edition['stamp']}/3.png") as picture:
                await picture.read()
            times.append(time.perf_counter() - started)
    return statistics.median(times), len(edition["sizes"])


async def _edition_after(socket: aiohttp.ClientWebSocketResponse, stamp: str | None) -> dict:
    while True:
        state = await socket.receive_json(timeout=120)
        if state["problems"]:
            sys.exit(f"the preview failed: {state['problems']}")
        if state["edition"] and state["edition"]["stamp"] != stamp:
            return state["edition"]
