"""Redraw the README's picture of the browser app. It needs Chromium on the PATH."""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests/web"))

from browsing import PATIENCE, previewing, settled  # noqa: E402

PLAYERS = ("Ann", "Bo", "Cass", "Dev")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        previewing(Path(folder), "--seed=soggy-turnip") as preview,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 650}, device_scale_factor=1.5)
        page.set_default_timeout(PATIENCE)
        page.goto(preview.address)
        for place, player in enumerate(PLAYERS):
            page.get_by_label("Played by").nth(place).fill(player)
            page.get_by_label("Played by").nth(place).blur()
        settled(page)
        page.screenshot(path=ROOT / "docs/pictures/app.png")


if __name__ == "__main__":
    main()
