"""The real command, driven by a real browser."""

import http.client
import os
import shutil
import signal
import socket
import subprocess
import sys
import textwrap
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
from PIL import ImageChops
from playwright.sync_api import expect, sync_playwright
from reading import picture, says, sizes_mm, text, texts

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these send POSIX signals")
expect.set_options(timeout=60_000)

PACK = textwrap.dedent("""
    pack: {title: The Soggy Warren, seed: damp-sock, noun: goblin}
    settings:
      rank: {default: 1, range: 1-3}
    lists:
      names: [Grub, Snot, Wart, Mould, Nib, Fang, Drip]
    tables:
      puddles:
        rows: ["{{ rank * 100 }} leeches", Water]
    character:
      name: {deal: names}
      teeth: {roll: d100}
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
    pack: Path


@contextmanager
def previewing(pack):
    command = [sys.executable, "-m", "goblinprint", "preview", pack, "--no-open", "--port", "0"]
    with subprocess.Popen(
        [*command, "--paper", "a4"], stdout=-1, stderr=-1, encoding="utf-8"
    ) as process:
        try:
            yield Preview(process, process.stdout.readline().strip(), pack)
        finally:
            process.terminate()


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


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    with previewing(make_pack(tmp_path_factory.mktemp("preview") / "warren")) as running:
        yield running


@pytest.fixture
def page(browser):
    with closing(browser.new_context()) as context:
        page, faults = context.new_page(), []
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda fault: faults.append(fault))
        page.on("request", lambda r: urlsplit(r.url).hostname == "127.0.0.1" or faults.append(r))
        yield page
        assert not faults


def settled(page, words=""):
    expect(page.locator("[data-state=ready]").get_by_role("status")).to_contain_text(words)


def show(page, preview, document):
    page.goto(preview.address)
    settled(page)
    page.get_by_label("Document").select_option(document)
    settled(page, document.capitalize())


def download(page, label, folder):
    with page.expect_download() as started:
        page.get_by_role("link", name=label, exact=True).press("Enter")
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def edit(page, file, old, new):
    """Save as editors do, by replacing the file, and wait for the new pages."""
    image = page.locator("figure img").first
    before = image.get_attribute("data-src")
    draft = file.with_name(".draft")
    draft.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    draft.replace(file)
    expect(image).not_to_have_attribute("data-src", before)
    settled(page)


def get(preview, path="/", **headers):
    with closing(http.client.HTTPConnection(urlsplit(preview.address).netloc)) as connection:
        connection.request(
            "GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()}
        )
        return connection.getresponse().status


def test_a_booklet_is_shown_in_spreads_and_follows_edits_without_scrolling(page, preview, tmp_path):
    show(page, preview, "book")
    images, pages = page.locator("figure img"), page.get_by_role("region", name="Pages")
    first, second, third = (images.nth(n).bounding_box() for n in range(3))
    assert second["y"] == third["y"] > first["y"]
    assert second["x"] < third["x"] == first["x"]
    expect(images.first).to_have_js_property("naturalHeight", 1548)
    assert images.last.get_attribute("src") is None

    pages.evaluate("pages => pages.scrollTop = 900")
    edit(page, preview.pack / "pack.yaml", "leeches", "newts")
    edit(page, preview.pack / "book.html", "Puddle", "Pond")
    assert pages.evaluate("pages => pages.scrollTop") == 900
    assert says(text(download(page, "PDF", tmp_path)), "Pond 7 100 newts")
    assert sizes_mm(download(page, "Booklet to fold", tmp_path)) == [(297, 210)] * 4

    good = (preview.pack / "pack.yaml").read_text("utf-8")
    (preview.pack / "pack.yaml").write_text(good.replace("Water]", '"<b>[[pudles]]"]'), "utf-8")
    problems = page.get_by_role("region", name="1 problem to mend")
    expect(problems).to_contain_text("pack.yaml:9:")
    expect(problems).to_contain_text("<b>[[pudles]]")
    expect(problems).to_contain_text('did you mean "puddles"?')
    expect(page.get_by_role("status")).to_contain_text("last good pages")
    expect(page.get_by_role("link", name="PDF")).to_be_disabled()
    assert images.count() == 8
    (preview.pack / "pack.yaml").write_text(good, "utf-8")
    settled(page)
    expect(problems).to_be_hidden()
    assert pages.evaluate("pages => pages.scrollTop") == 900


def test_the_controls_work_by_keyboard(page, preview, tmp_path):
    show(page, preview, "book")
    page.get_by_label("Document").focus()
    for key in ["Tab", *"wet", "Enter", "Tab", "Tab", "ArrowRight", "Tab", "ArrowRight", "Tab"]:
        page.keyboard.press(key)
    page.keyboard.press("ArrowUp")
    settled(page, "seed wet")
    expect(page.get_by_label("Rank")).to_be_focused()
    expect(page.get_by_label("Light")).to_be_checked()
    pdf = download(page, "PDF", tmp_path)
    assert sizes_mm(pdf)[0] == (139.7, 215.9)
    assert says(text(pdf), "200")

    page.get_by_label("Rank").fill("9")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="1 problem")).to_contain_text("rank cannot be 9")
    page.get_by_role("button", name="Use the pack’s defaults").press("Space")
    page.get_by_label("A4").press("Space")
    settled(page)
    expect(page.get_by_label("Rank")).to_have_value("1")


def test_one_goblin_is_kept_and_the_party_file_reprints_the_pdf(page, preview, run, tmp_path):
    show(page, preview, "pregens")
    before = texts(download(page, "PDF", tmp_path))
    page.get_by_label("Keep this goblin").nth(1).press("Space")
    settled(page)
    page.get_by_role("button", name="Reroll the rest").press("Enter")
    settled(page)
    pdf, party = download(page, "PDF", tmp_path), download(page, "Party file", tmp_path)
    after = texts(pdf)
    assert before[1].split()[-2:] == after[1].split()[-2:]
    assert [one.split()[-2:] for one in before] != [one.split()[-2:] for one in after]
    names = page.locator("#party label").all_inner_texts()
    assert len(set(names)) == 3 and all(map(says, after, names))

    run("pregens", "--from", party, "--paper", "a4", "-o", "again.pdf")
    assert texts("again.pdf") == after
    assert not ImageChops.difference(picture("again.pdf", 1), picture(pdf, 1)).getbbox()


def test_it_answers_only_its_own_page_with_only_its_own_output(preview):
    port = urlsplit(preview.address).port
    assert preview.address == f"http://127.0.0.1:{port}/"
    assert get(preview) == get(preview, Host=f"localhost:{port}") == 200
    assert get(preview, Host=f"elsewhere.example:{port}") == 403
    for origin in ("http://elsewhere.example", f"http://127.0.0.1:{port + 1}", "null"):
        assert get(preview, "/live", Origin=origin) == get(preview, Origin=origin) == 403
    assert get(preview, "/download/book.pdf", Sec_Fetch_Site="cross-site") == 403
    for path in ("/pack.yaml", "/download/pack.yaml", "/page/..%2Froutes.py", "/pages/0/1.png"):
        assert get(preview, path) == 404


def test_a_pack_that_starts_broken_recovers_and_ctrl_c_leaves_nothing(page, tmp_path):
    pack = make_pack(tmp_path / "warren")
    (pack / "pack.yaml").write_text("tabels: {}", "utf-8")
    with previewing(pack) as preview:
        page.goto(preview.address)
        expect(page.get_by_role("region", name="1 problem")).to_contain_text('"tables"')
        (pack / "pack.yaml").write_text(PACK, "utf-8")
        settled(page, "seed damp-sock")
        preview.process.send_signal(signal.SIGINT)
        # Every worker holds these pipes, so they end only when the last has gone.
        _, said = preview.process.communicate(timeout=30)
        assert preview.process.returncode == 0
        assert "Traceback" not in said
        expect(page.get_by_role("status")).to_contain_text("stopped")


@pytest.mark.slow
def test_a_runaway_template_is_stopped_and_the_preview_goes_on(page, tmp_path):
    pack = make_pack(tmp_path / "warren")
    loops = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    (pack / "goblin.html").write_text(loops, "utf-8")
    with previewing(pack) as preview:
        page.goto(preview.address)
        expect(page.get_by_role("region", name="1 problem")).to_contain_text("takes too long")
        (pack / "goblin.html").write_text(GOBLIN, "utf-8")
        settled(page, "seed damp-sock")


def test_a_missing_pack_and_a_busy_port_are_explained(run):
    assert "no game, folder or file" in run("preview", "nowhere", "--no-open", status=1).stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = run("preview", "gobbos", "--no-open", "--port", port, status=1).stderr
    assert f"cannot listen on port {port}" in said
