"""The real command, driven by a real browser."""

import io
import os
import shutil
import subprocess
import sys
import textwrap
import zipfile
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

IN_A_BROWSER = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="these send POSIX signals"),
]
PATIENCE = 120_000
expect.set_options(timeout=PATIENCE)

PACK = textwrap.dedent("""
    pack: {title: The Soggy Warren, seed: damp-sock, noun: goblin, portraits: goblins}
    settings:
      rank: {default: 1, range: 1-3}
    lists:
      names: [Grub, Snot, Wart, Mould, Nib, Fang, Drip, Ick, Ooze, Pus]
    tables:
      puddles:
        rows: ["{{ rank * 100 }} leeches", Water]
    character:
      name: {deal: names}
      teeth: {roll: d1000}
    documents:
      book: {template: book.html, page: half}
      pregens: {template: goblin.html, each: characters, count: 3}
""")
BOOK = """{% extends "base.html" %}{% block content %}
{% for n in range(8) %}<h1 style="break-before: page">Puddle {{ n }}</h1>
<p>{{ tables.puddles.rows[0].text }}</p>{% endfor %}{% endblock %}"""
GOBLIN = """{% extends "base.html" %}{% from "macros/slots.html" import line %}
{% block content %}{{ line("name") }}{{ line("teeth") }}{% endblock %}"""


class Preview(NamedTuple):
    process: subprocess.Popen
    address: str
    folder: Path


@contextmanager
def previewing(folder, *arguments, port=0):
    """Run the app in a folder, which is also where it keeps its work."""
    command = [sys.executable, "-m", "goblinprint", "preview", "--no-open", f"--port={port}"]
    environment = os.environ | {"XDG_STATE_HOME": str(folder / ".state")}
    with (
        open(folder / ".said", "w", encoding="utf-8") as said,  # noqa: PTH123
        subprocess.Popen(
            [*command, "--paper=a4", *arguments],
            cwd=folder,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=said,
            encoding="utf-8",
        ) as process,
    ):
        try:
            yield Preview(process, process.stdout.readline().strip(), folder)
        finally:
            process.terminate()
    assert "Traceback" not in (folder / ".said").read_text("utf-8")


def make_pack(folder):
    folder.mkdir()
    for name, words in {"pack.yaml": PACK, "book.html": BOOK, "goblin.html": GOBLIN}.items():
        (folder / name).write_text(words, "utf-8")
    return folder


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    """A small laptop's window, in which any script error or outside request fails the test."""
    with closing(browser.new_context(viewport={"width": 1366, "height": 650})) as context:
        page, faults = context.new_page(), []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda fault: faults.append(fault))
        page.on("request", lambda r: urlsplit(r.url).hostname == "127.0.0.1" or faults.append(r))
        yield page
        assert not faults


def settled(page, words=""):
    expect(page.locator("[data-state=ready]").get_by_role("status")).to_contain_text(words)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def turn_to(page, view):
    page.get_by_role("navigation").get_by_role("link", name=view).click()


def afresh(page, preview, view="party"):
    """Open the app with nothing left from an earlier test."""
    page.goto(f"{preview.address}#{view}")
    page.get_by_text("More settings").click()
    button(page, "Start afresh").click()
    page.get_by_text("More settings").click()
    page.get_by_label("A4").check()
    page.get_by_label("Full", exact=True).check()
    settled(page)


def names(page):
    settled(page)
    return [field.input_value() for field in page.get_by_label("Name of").all()]


def download(page, control):
    """Press a control, and return the file that it gives."""
    with page.expect_download() as started:
        control.click()
    return Path(started.value.path())


def unzipped(file):
    with zipfile.ZipFile(io.BytesIO(file.read_bytes())) as archive:
        archive.extractall(folder := file.with_suffix(".unzipped"))
        return {name: folder / name for name in archive.namelist()}


def open_file(page, name, data):
    with page.expect_file_chooser() as chooser:
        button(page, "Open a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
