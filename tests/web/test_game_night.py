"""A GM's evening with the default game, in a browser."""

import re
from io import BytesIO
from urllib.parse import urljoin

import browsing
import pikepdf
import pytest
from browsing import (
    IN_A_BROWSER,
    afresh,
    button,
    download,
    names,
    open_file,
    previewing,
    settled,
    turn_to,
    unzipped,
)
from PIL import Image
from playwright.sync_api import expect
from reading import says, text, texts

pytestmark = IN_A_BROWSER
browser, page = browsing.browser, browsing.page
GRUB = b"""
game: goblindom
seed: mud
characters:
  - {name: Grub, role: Brute, weapon: Soup ladle, gear: [Cask lid], rations: 0}
  - {name: Wort}
"""


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    with previewing(tmp_path_factory.mktemp("night")) as running:
        yield running


@pytest.fixture
def app(page, preview):
    afresh(page, preview)
    return page


def enter(page, label, words):
    page.get_by_label(label, exact=True).fill(words)
    page.keyboard.press("Enter")


def sheets(page):
    turn_to(page, "Read")
    pdf = download(page, page.get_by_role("link", name="PDF"))
    turn_to(page, "Party")
    return texts(pdf)


def test_the_first_choices_are_in_sight_and_a_download_waits_for_what_is_typed(app):
    for label in ("Players in the party", "Adventure", "Letter"):
        expect(app.get_by_label(label, exact=True)).to_be_in_viewport(ratio=1)
    expect(app.get_by_alt_text("A portrait of")).to_have_count(4)
    app.get_by_label("Name of goblin 1").fill("Zib the Damp")
    app.get_by_label("Played by").first.fill("Annabel")
    app.get_by_label("Players in the party").fill("6")
    files = unzipped(download(app, button(app, "Download tonight's kit")))
    assert set(files) == {"print-guide.pdf", "one-sided.pdf", "two-sided.pdf"}
    assert says(text(files["print-guide.pdf"]), "for a party of 6")
    assert says(text(files["two-sided.pdf"]), "for 6 goblins")
    printed = text(files["one-sided.pdf"])
    assert len(party := names(app)) == 6 and party[0] == "Zib the Damp"
    assert all(says(printed, name) for name in [*party, "Annabel"])


def test_rerolling_the_warren_keeps_the_party_and_the_other_way_round(app):
    app.get_by_label("Adventure", exact=True).select_option("warren")
    party, seed = names(app), app.get_by_label("The adventure’s own seed")
    first = seed.input_value()
    button(app, "Reroll the adventure").click()
    expect(seed).not_to_have_value(first)
    assert names(app) == party
    warren = seed.input_value(), app.locator(".rolled").inner_text()
    button(app, "Reroll everyone").click()
    assert names(app) != party
    assert (seed.input_value(), app.locator(".rolled").inner_text()) == warren


def test_a_goblin_is_edited_by_keyboard_and_its_totals_and_rules_follow(app):
    open_file(app, "us.yaml", GRUB)
    expect(app.get_by_label("Name of")).to_have_count(2)
    app.get_by_role("link", name="Edit Grub").press("Enter")
    weight = app.locator("#field-weight dd")
    expect(weight).to_have_text("2")

    def choose(control, words):
        app.get_by_role("button", name=control).press("Enter")
        app.keyboard.type(words)
        app.keyboard.press("Enter")

    choose("Weapon:", "pickaxe")
    expect(app.get_by_role("button", name="Weapon: Dwarf’s pickaxe")).to_be_focused()
    expect(app.locator("#field-gear")).to_contain_text("A Shield needs a free hand")
    choose("Add to Gear", "Anvil (Weight 9)")
    expect(weight).to_have_text("12")
    expect(app.locator(".totals")).to_contain_text("Overencumbered")
    choose("Add to Disgraces", "concertina")
    expect(app.locator("#field-disgraces")).to_contain_text("wheeze a chord")
    button(app, "Gain a Level").press("Enter")
    expect(app.locator("#field-bonus dd")).to_have_text("1")
    choose("Role:", "Shaman")
    expect(app.locator("#field-spells .item")).to_have_count(3)
    expect(app.locator("#field-quality")).to_be_hidden()

    face = app.get_by_role("img", name="A portrait of").get_attribute("src")
    button(app, "New face").press("Enter")
    expect(app.get_by_role("img", name="A portrait of")).not_to_have_attribute("src", face)
    button(app, "Reroll Weapon").press("Enter")
    expect(app.get_by_role("button", name="Weapon:")).not_to_contain_text("pickaxe")
    enter(app, "Name of goblin 1", "Grub 🐀")
    expect(app.get_by_text("cannot be printed")).to_be_visible()
    printed = " ".join(sheets(app))
    assert all(says(printed, words) for words in ("Grub", "Anvil", "Concertina Spine", "Shaman of"))


@pytest.mark.parametrize(
    ("control", "name"), [("Save", "us.yaml"), ("Save as a spreadsheet", "us.csv")]
)
@pytest.mark.usefixtures("fresh_workers")  # A forked worker would hold the browser's pipes open.
def test_a_party_of_four_is_saved_and_opened_as_those_four(app, control, name, run, write):
    party, faces = names(app), app.get_by_alt_text("A portrait of")
    expect(faces).to_have_count(4)
    pictures = [face.get_attribute("src") for face in faces.all()]
    file = write(name, download(app, button(app, control)).read_bytes())
    enter(app, "Players in the party", "6")
    button(app, "Reroll everyone").click()
    open_file(app, name, file.read_bytes())
    expect(app.get_by_label("Players in the party")).to_have_value("4")
    assert names(app) == party
    assert [face.get_attribute("src") for face in faces.all()] == pictures
    if name == "us.yaml":
        run("build", "--from", file, "--only", "adventure")
        assert says(texts("output/goblindom/adventure.pdf")[0], "for 4 goblins")


def test_only_a_goblin_that_the_seed_rolls_has_the_seed_at_its_foot(app):
    enter(app, "Seed", "old-mud")
    app.get_by_label(f"Keep {names(app)[0]}").check()
    enter(app, "Seed", "new-mud")
    enter(app, "Name of goblin 2", "Renamed")
    kept, renamed, *rolled = sheets(app)
    assert "-mud" not in kept and "-mud" not in renamed
    assert any("seed new-mud" in sheet for sheet in rolled)


def test_a_fraction_of_a_party_is_refused_in_plain_words(app):
    app.get_by_label("Players in the party").fill("2.5")
    button(app, "Download tonight's kit").click()
    expect(app.get_by_role("complementary")).to_contain_text("It is a whole number")
    expect(app.get_by_role("region", name="Downloads")).to_contain_text("Could not make")
    assert "round_up" not in app.locator("body").inner_text()


@pytest.mark.parametrize(("seed", "reason"), [("rat🐀", "no font has"), ("W" * 200, "letters")])
def test_a_seed_that_no_footer_holds_is_left_out_with_a_warning(app, seed, reason):
    enter(app, "Seed", seed)
    settled(app, "4 pages")
    warning = app.get_by_role("region", name="1 warning")
    expect(warning).to_contain_text(re.compile(f"the seed is not printed.*{reason}"))
    assert ".yaml" not in warning.inner_text()
    assert all("seed not printed" in sheet for sheet in sheets(app))


def test_a_handout_is_previewed_and_downloaded_with_a_face_from_the_party(app):
    open_file(app, "party.yaml", GRUB)
    expect(app.get_by_label("Name of").first).to_have_value("Grub")
    turn_to(app, "Print")
    expect(app.get_by_role("checkbox", name="Tails, You Win, the handouts")).to_be_checked()
    app.get_by_label("Its words").fill("# Wanted\n\nA 🐐")
    button(app, "Preview the handout").click()
    expect(app.get_by_text("Line 3: No font has")).to_be_visible()
    app.get_by_label("Its words").fill("# Wanted\n\nFor eating the <b>map</b>.")
    app.get_by_label("Face", exact=True).select_option(label="Wort")
    expect(app.get_by_role("img", name="The handout")).to_have_js_property("naturalWidth", 2480)
    [poster] = texts(download(app, button(app, "Download the handout")))
    assert " ".join(poster.split()) == "WANTED Wort For eating the <b>map</b>."


def test_a_handout_takes_a_large_photograph_and_previews_every_page(app):
    def bring(name, data):
        with app.expect_file_chooser() as chooser:
            button(app, "Use a picture of your own").click()
        chooser.value.set_files({"name": name, "mimeType": "image/jpeg", "buffer": data})

    turn_to(app, "Print")
    bring("notes.jpg", b"no picture")
    expect(app.get_by_text("notes.jpg cannot be read as a picture")).to_be_visible()
    Image.new("RGB", (4000, 3000), "blue").save(photograph := BytesIO(), "JPEG")
    bring("cat.jpg", photograph.getvalue())
    expect(button(app, "Take out cat.jpg")).to_be_visible()
    app.get_by_label("Its words").fill("# Wanted\n\nThis cat.")
    with pikepdf.open(download(app, button(app, "Download the handout"))) as pdf:
        images = [one for one in pdf.objects if isinstance(one, pikepdf.Stream) and "/Width" in one]
        assert (1800, 1350) in [(one.Width, one.Height) for one in images]

    button(app, "Take out cat.jpg").click()
    app.get_by_label("Style").select_option("letter")
    app.get_by_label("Its words").fill("Dear Mum, the soup is cold again.\n\n" * 40)
    pages = len(texts(download(app, button(app, "Download the handout"))))
    button(app, "Preview the handout").click()
    shown = app.get_by_role("img", name="The handout")
    expect(shown).to_have_count(pages)
    first, last = (one.get_attribute("src") for one in (shown.first, shown.last))
    assert len({app.request.get(urljoin(app.url, src)).body() for src in (first, last)}) == 2


def test_a_warren_lists_each_document_once_and_a_warning_leaves_edit_in_sight(app):
    open_file(app, "us.yaml", GRUB + b"  - {name: Al, role: Cook}\n  - Bo\n  - Cy")
    expect(app.get_by_role("link", name="1 to check")).to_be_visible()
    expect(app.get_by_role("link", name="Edit Cy")).to_be_in_viewport(ratio=1)
    app.get_by_label("Adventure", exact=True).select_option("warren")
    turn_to(app, "Print")
    expect(app.get_by_role("checkbox", name="A fresh warren Half")).to_have_count(1)
