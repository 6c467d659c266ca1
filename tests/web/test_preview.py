"""The live preview of an author's own pack, its reader, its downloads and its guards."""

import http.client
import signal
from contextlib import closing
from urllib.parse import urlsplit

import browsing
import pikepdf
import pytest
from browsing import (
    GOBLIN,
    IN_A_BROWSER,
    PACK,
    afresh,
    button,
    download,
    make_pack,
    names,
    open_file,
    previewing,
    settled,
    turn_to,
    unzipped,
)
from PIL import ImageChops
from playwright.sync_api import expect
from reading import picture, says, sizes_mm, text, texts

from goblinprint import bundle

pytestmark = IN_A_BROWSER
browser, page = browsing.browser, browsing.page


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    folder = tmp_path_factory.mktemp("preview")
    make_pack(folder / "warren")
    (folder / "smells.yaml").write_text("pack: {title: Pong}\ntables: {smells: [Soup]}", "utf-8")
    with previewing(folder, "warren") as running:
        yield running


def show(page, preview, document):
    afresh(page, preview, "pages")
    page.get_by_label("Document").select_option(document)
    settled(page, document.capitalize())


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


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


def test_a_booklet_is_shown_in_spreads_and_follows_edits_without_scrolling(page, preview):
    show(page, preview, "book")
    pack = preview.folder / "warren"
    images, pages = page.locator("figure img"), page.get_by_role("region", name="Pages")
    first, second, third = (images.nth(n).bounding_box() for n in range(3))
    assert second["y"] == third["y"] > first["y"]
    assert second["x"] < third["x"] == first["x"]
    expect(images.first).to_have_js_property("naturalHeight", 1548)
    assert images.last.get_attribute("src") is None

    pages.evaluate("pages => pages.scrollTop = 900")
    edit(page, pack / "pack.yaml", "leeches", "newts")
    edit(page, pack / "book.html", "Puddle", "Pond")
    assert pages.evaluate("pages => pages.scrollTop") == 900
    assert says(text(download(page, link(page, "PDF"))), "Pond 7 100 newts")
    assert sizes_mm(download(page, link(page, "Booklet to fold"))) == [(297, 210)] * 4

    good = (pack / "pack.yaml").read_text("utf-8")
    (pack / "pack.yaml").write_text(good.replace("Water]", '"<b>[[pudles]]"]'), "utf-8")
    problems = page.get_by_role("region", name="1 problem to mend")
    expect(problems).to_contain_text("pack.yaml:9:")
    expect(problems).to_contain_text("<b>[[pudles]]")
    expect(problems).to_contain_text('id you mean "puddles"?')
    expect(page.get_by_role("status")).to_contain_text("last good pages")
    expect(page.get_by_text("Out of date")).to_be_visible()
    expect(link(page, "PDF")).to_be_disabled()
    assert images.count() == 8
    (pack / "pack.yaml").write_text(good, "utf-8")
    settled(page)
    expect(problems).to_be_hidden()
    assert pages.evaluate("pages => pages.scrollTop") == 900


def test_the_reader_zooms_shows_single_pages_and_says_when_one_is_loading(page, preview):
    show(page, preview, "book")
    images = page.locator("figure img")
    button(page, "Spreads").click()
    first, second = (images.nth(n).bounding_box() for n in range(2))
    assert first["x"] == second["x"]

    held = []
    page.route("**/*large", lambda route: held.append(route))
    for _ in range(2):
        button(page, "Zoom in").click()
    assert images.first.bounding_box()["width"] == pytest.approx(2 * first["width"], abs=1)
    expect(page.locator("figure").first).to_have_attribute("aria-busy", "true")
    page.unroute("**/*large")
    expect(images.first).to_have_js_property("naturalHeight", 3096)
    expect(page.locator("figure").first).not_to_have_attribute("aria-busy", "true")

    button(page, "Whole page").click()
    expect(images.first).to_be_in_viewport(ratio=1)


def test_the_controls_work_by_keyboard(page, preview):
    show(page, preview, "book")
    page.get_by_role("button", name="Change game").focus()
    keys = "Tab ArrowUp Tab ArrowRight Tab ArrowRight Tab ArrowUp Tab w e t Enter"
    for key in keys.split():
        page.keyboard.press(key)
    settled(page, "seed wet")
    expect(page.get_by_label("Seed")).to_be_focused()
    expect(page.get_by_label("Light")).to_be_checked()
    expect(page.get_by_label("Players in the party")).to_have_value("4")
    with page.expect_download() as started:
        link(page, "PDF").press("Enter")
    assert sizes_mm(started.value.path())[0] == (139.7, 215.9)
    assert says(text(started.value.path()), "200")

    page.get_by_label("Rank").fill("9")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="1 problem")).to_contain_text("rank cannot be 9")
    page.get_by_text("More settings").press("Enter")
    button(page, "Use the pack’s defaults").press("Space")
    settled(page)
    expect(page.get_by_label("Rank")).to_have_value("1")


@pytest.mark.usefixtures("fresh_workers")  # A forked worker would hold the browser's pipes open.
def test_the_reprint_command_gives_the_same_sheets_on_the_same_paper(page, preview, run, write):
    show(page, preview, "pregens")
    page.get_by_label("Letter").check()
    before = texts(download(page, link(page, "PDF")))
    page.get_by_label("Keep this goblin").nth(1).press("Space")
    button(page, "Reroll").press("Enter")
    pdf = download(page, link(page, "PDF"))
    party = write("party.yaml", download(page, link(page, "Party file")).read_bytes())
    after = texts(pdf)
    assert before[1].split()[-2:] == after[1].split()[-2:]
    assert [one.split()[-2:] for one in before] != [one.split()[-2:] for one in after]
    assert "--from THIS_FILE --paper letter" in party.read_text("utf-8")

    command = link(page, "Party file").get_attribute("title").partition("goblinprint ")[2]
    run(*command.split(), "-o", "again.pdf")
    assert texts("again.pdf") == after and sizes_mm("again.pdf")[0] == (215.9, 279.4)
    assert not ImageChops.difference(picture("again.pdf", 1), picture(pdf, 1)).getbbox()


def test_unticking_a_kept_goblin_leaves_it_until_the_next_reroll(page, preview):
    afresh(page, preview)
    kept = names(page)[1]
    page.get_by_label(f"Keep {kept}").check()
    page.get_by_label("Seed").fill("other")
    page.keyboard.press("Enter")
    party = names(page)
    assert party[1] == kept and len(set(party)) == 3
    page.get_by_label(f"Keep {kept}").uncheck()
    assert names(page) == party
    expect(button(page, "Reroll everyone")).to_be_visible()


def test_characters_come_and_go_and_every_step_is_undone(page, preview):
    afresh(page, preview)
    first = names(page)
    button(page, f"Remove {first[1]}").click()
    assert names(page) == [first[0], first[2]]
    expect(page.get_by_label("Players in the party")).to_have_value("2")
    button(page, "Add a goblin").click()
    added = names(page)
    assert added[:2] == [first[0], first[2]] and added[2] not in first
    button(page, f"Roll someone else for {first[0]}").click()
    assert names(page)[0] not in added
    for _ in range(3):
        page.keyboard.press("Control+z")
    assert names(page) == first
    button(page, "Redo").click()
    assert names(page) == [first[0], first[2]]


def test_ticked_documents_batches_and_tables_are_downloaded(page, preview):
    afresh(page, preview, "print")
    button(page, "Tick none").click()
    page.get_by_role("checkbox", name="Book Half").check()
    files = unzipped(download(page, button(page, "Download 1 ticked document")))
    assert set(files) == {"book.pdf", "book-booklet.pdf", "print-guide.pdf"}
    guide = text(files["print-guide.pdf"])
    assert "book-booklet.pdf" in guide and "pregens" not in guide
    whole = unzipped(download(page, button(page, "Download the whole kit")))
    assert set(whole) > {*files, "pregens.pdf"}

    page.get_by_label("How many", exact=True).fill("120")
    assert len(texts(download(page, button(page, "Download the batch")))) == 120
    page.get_by_label("How many tables").fill("2")
    tables = unzipped(download(page, button(page, "Download the tables")))
    assert {"roster.pdf", "group-02/print-guide.pdf"} < set(tables)

    page.get_by_label("A print shop").check()
    page.get_by_label("Print shop", exact=True).select_option("lulu")
    page.get_by_label("My printer", exact=True).check()
    page.get_by_label("Sheets are forms").check()
    form = unzipped(download(page, button(page, "Download the whole kit")))["pregens.pdf"]
    with pikepdf.open(form) as pdf:
        assert len(pdf.Root.AcroForm.Fields) > 0


def test_long_work_shows_progress_blocks_nothing_and_is_cancelled(page, preview):
    afresh(page, preview, "print")
    page.on("download", lambda _file: pytest.fail("a cancelled batch was saved"))
    page.get_by_label("How many", exact=True).fill("10000")
    button(page, "Download the batch").click()
    expect(page.get_by_role("progressbar")).to_have_attribute("max", "10000")
    page.get_by_label("Seed").fill("meanwhile")
    page.keyboard.press("Enter")
    settled(page, "seed meanwhile")
    button(page, "Cancel").click()
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_a_phone_has_the_problems_and_the_main_button_in_sight(page, preview):
    page.set_viewport_size({"width": 390, "height": 700})
    afresh(page, preview)
    for view in ("Read", "Print", "Party"):
        turn_to(page, view)
        expect(button(page, "Download tonight's kit")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_label("Rank").fill("9")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="1 problem")).to_be_in_viewport(ratio=1)


def test_only_bundled_games_and_this_folders_packs_are_opened(page, preview, tmp_path):
    afresh(page, preview)
    outside = make_pack(tmp_path / "outside")
    open_file(page, "far.yaml", f"game: {outside}\ncharacters: [Bob]".encode())
    expect(page.get_by_role("region", name="far.yaml")).to_contain_text("not among these games")

    page.get_by_role("button", name="Change game").click()
    games = page.get_by_role("dialog").get_by_role("listitem")
    expect(games).to_have_count(len(bundle.games()) + 2)
    expect(games.filter(has=page.locator("img"))).to_have_count(len(bundle.games()) + 1)
    page.get_by_role("button", name="Pong").click()
    settled(page, "Tables")
    expect(page.get_by_label("Players in the party")).to_be_hidden()
    page.get_by_role("button", name="Change game").click()
    page.get_by_role("button", name="The Soggy Warren").click()
    assert len(names(page)) == 3


def test_it_answers_only_its_own_page_with_only_its_own_output(preview):
    port = urlsplit(preview.address).port
    assert preview.address == f"http://127.0.0.1:{port}/"
    assert get(preview) == get(preview, Host=f"localhost:{port}") == 200
    assert get(preview, Host=f"elsewhere.example:{port}") == 403
    for origin in ("http://elsewhere.example", f"http://127.0.0.1:{port + 1}", "null"):
        assert get(preview, "/live", Origin=origin) == get(preview, Origin=origin) == 403
    for path in ("/download/party.yaml", "/jobs/1", "/pictures/0"):
        assert get(preview, path, Sec_Fetch_Site="cross-site") == 403
    for path in ("/pack.yaml", "/download/pack.yaml", "/page/..%2Froutes.py", "/pages/0/1.png"):
        assert get(preview, path) == 404


def test_a_broken_start_recovers_a_stop_is_plain_and_the_work_comes_back(page, tmp_path):
    pack = make_pack(tmp_path / "warren")
    (pack / "pack.yaml").write_text("tabels: {}", "utf-8")
    with previewing(tmp_path, "warren") as preview:
        page.goto(preview.address)
        expect(page.get_by_role("region", name="1 problem")).to_contain_text('"tables"')
        (pack / "pack.yaml").write_text(PACK, "utf-8")
        settled(page, "seed damp-sock")
        turn_to(page, "Party")
        rolled = names(page)
        page.get_by_label("Name of goblin 2").fill("Żółć")
        page.keyboard.press("Enter")
        settled(page)
        page.reload()
        assert names(page) == [rolled[0], "Żółć", rolled[2]]

        preview.process.send_signal(signal.SIGINT)
        # Every worker holds this pipe, so it ends only when the last has gone.
        preview.process.communicate(timeout=60)
        assert preview.process.returncode == 0
        expect(page.get_by_role("alertdialog")).to_contain_text("goblinprint has stopped")
    with previewing(tmp_path, port=urlsplit(preview.address).port):
        expect(page.get_by_role("alertdialog")).to_be_hidden()
        assert names(page) == [rolled[0], "Żółć", rolled[2]]
        button(page, "Undo").click()
        assert names(page) == rolled


def test_a_runaway_template_is_stopped_and_the_preview_goes_on(page, tmp_path):
    pack = make_pack(tmp_path / "warren")
    loops = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    (pack / "goblin.html").write_text(loops, "utf-8")
    with previewing(tmp_path, "warren") as preview:
        page.goto(preview.address)
        expect(page.get_by_role("region", name="1 problem")).to_contain_text("takes too long")
        (pack / "goblin.html").write_text(GOBLIN, "utf-8")
        settled(page, "seed damp-sock")
