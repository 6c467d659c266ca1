"""`goblinprint handout`, read as a player would read it."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from reading import ink_cover, letters, picture, says, sizes_mm, text, texts

import goblinprint
from goblinprint.art.picture import INK
from goblinprint.art.props import PALE_GOLD, Props
from goblinprint.dice.streams import Stream
from goblinprint.markdown.handout import read_handout, text_of
from goblinprint.templating.handouts.parts import likely_style, with_parts

ROOT = Path(__file__).parents[1]
STYLES = ["poster", "letter", "ransom", "notice", "prices"]
SLOW = pytest.mark.slow
PARTY = "game: goblindom\ncharacters: [{name: Grub Longtoe}, {name: Wort the Damp}]"


def made(words, style=None, file="h.pdf", **more):
    goblinprint.handout("h.md", file, style, data=words, **{"paper": "a4", "seed": "a"} | more)
    return Path(file)


def parts(words, style):
    blocks = with_parts(read_handout(words).blocks, style)
    return [(block.kind, *map(text_of, block.cells)) for block in blocks]


def numbered(count):
    return [f"w{n}x" for n in range(count)]


@pytest.mark.parametrize(
    ("typed", "ware", "price"),
    [
        ("- Rope - 3 teeth", "Rope", "3 teeth"),
        ("* Ten-foot pole — 1-2 teeth", "Ten-foot pole", "1-2 teeth"),
        ("- **Ale**: free", "Ale", "free"),
        ("- Rope, 50 feet (3 gp)", "Rope, 50 feet", "3 gp"),
        ("- Gold, a lot of: 1,000 teeth", "Gold, a lot of", "1,000 teeth"),
        ("- Soup ..... ask", "Soup", "ask"),
        ("- Torch 5 cp", "Torch", "5 cp"),
        ("Верёвка -- 3 зуба", "Верёвка", "3 зуба"),
    ],
)
def test_a_price_is_found_as_people_type_it(typed, ware, price):
    assert parts(typed, "prices") == [("price", ware, price)]


@pytest.mark.parametrize(
    ("typed", "last"),
    [
        ("Come.\n\n— Grub", ("sign", "Grub")),
        ("Come.\n\n- Grub", ("sign", "Grub")),
        ("Come.\n\nYours,\nGrub", ("sign", "Grub")),
        ("Bring:\n\n- Socks", ("item", "Socks")),
        ("Dear Mum,\n\nSend socks.", ("text", "Send socks.")),
    ],
)
def test_a_signature_is_told_from_other_last_lines(typed, last):
    assert parts(typed, "letter")[-1] == last


@pytest.mark.parametrize("style", ["poster", "letter", "notice", "prices"])
def test_the_style_suits_the_words(style):
    file = ROOT / "examples/handouts" / f"{style.replace('poster', 'wanted')}.md"
    assert likely_style(read_handout(file.read_text("utf-8")).blocks) == style


def test_the_manuals_poster_is_one_page_with_only_its_own_words(run, write):
    manual = (ROOT / "docs/handouts.md").read_text("utf-8")
    write("wanted.md", re.search(r"```markdown\n(.*?)```", manual, re.DOTALL)[1])
    run("handout", "wanted.md", "--style", "poster", "--paper", "letter")
    [page] = texts("output/wanted.pdf")
    assert " ".join(page.split()) == (
        "WANTED Dead, alive or mostly Snik the Unwashed For the theft of one bridge, eleven spoons "
        "and the mayor’s good trousers. Do not let him explain. Reward: 20 turnips"
    )
    assert sizes_mm("output/wanted.pdf")[0] == pytest.approx((215.9, 279.4), abs=0.1)


@pytest.mark.parametrize(
    ("typed", "more", "said"),
    [
        ("---\ntags: a\n---\n", (), "has no words"),
        ("# Hi\n\nA 🐐", (), 'h.md:3:3: no font has "🐐"'),
        ("# Hi\n\n![](gone.png)", (), 'h.md:3: there is no picture "gone.png"'),
        ("# Hi", ("--face", "Snik"), "name a party file with --from"),
        ("word " * 5000, (), "20,000 letters at most"),
    ],
    ids=range(5),
)
def test_a_mistake_is_named(run, write, typed, more, said):
    assert said in run("handout", write("h.md", typed), *more, status=1).stderr


def test_the_markdown_is_never_written_over(run, write):
    run("handout", write("h.md", "Hello"), "-o", "h.md", status=1)
    assert Path("h.md").read_text("utf-8") == "Hello"


@SLOW
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("count", [3, 300])
def test_few_words_or_many_fill_the_page_in_order(write, style, count):
    file = made(" ".join(numbered(count)), style, face="none")
    assert text(file).lower().split() == numbered(count)
    assert len(texts(file)) <= 1 + (style == "ransom" and count > 3)
    inside = np.asarray(picture(file, dpi=25.4).convert("L"))[45:235, 36:174] < 140
    rows = np.flatnonzero(inside.any(axis=1))
    assert rows[-1] - rows[0] > 95
    assert max(ink_cover(file.read_bytes())) < 0.25


@SLOW
def test_too_much_runs_on_and_loses_nothing(write):
    words, long = numbered(900), "Llanfair" * 40
    wares = "".join(f"- ware{n} - {n} gp\n" for n in range(60))
    file = made(f"# Terms\n\n{' '.join(words)}\n\n{long}\n\n{wares}", "prices")
    found = text(file)
    assert re.findall(r"w\d+x", found) == words and long in "".join(found.split())
    assert re.findall(r"ware(\d+)\s+(\d+) gp", found) == [(str(n), str(n)) for n in range(60)]
    assert 3 <= len(texts(file)) <= 5 and letters(file, len(texts(file)) - 1)


@SLOW
def test_an_obsidian_note_from_windows_prints_its_words_and_picture(run, write):
    note = "\ufeff---\nstyle: poster\ntags: [npc]\n---\n"
    note += "![[my mug.png|300]]\n[[Вор|Шмыг]] %%тайна%% украл козу"
    Path("n.md").write_bytes(note.replace("\n", "\r\n").encode())
    Path("attachments").mkdir()
    Image.new("RGB", (60, 80), "#0000ff").save("attachments/my mug.png")
    run("handout", "n.md", "--paper", "a4")
    assert text("output/n.pdf").split() == ["ШМЫГ", "УКРАЛ", "КОЗУ"]
    blue = (np.asarray(picture("output/n.pdf", dpi=30).convert("RGB")) == (0, 0, 255)).all(axis=2)
    assert blue.any(axis=0).sum() / blue.any(axis=1).sum() == pytest.approx(0.75, abs=0.04)


def test_an_elaborate_drawing_keeps_its_shape_and_needs_a_size(write):
    def blue(attributes, more=""):
        shape = '<rect width="300" height="100" fill="#00f"/>'
        write("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{more}{shape}</svg>')
        goblinprint.handout("h.md", "h.pdf", "poster", paper="a4")
        page = picture("h.pdf", dpi=30).convert("RGB")
        found = (np.asarray(page) == (0, 0, 255)).all(axis=2)
        return found.any(axis=0).sum(), found.any(axis=1).sum()

    write("h.md", "# Lost\n\n![](a.svg)\n\nOne eel.")
    box, words = 'viewBox="0 0 300 100"', '<text x="9" y="50">Eel</text>'
    assert blue(box, words) == pytest.approx(blue(box), abs=2)
    with pytest.raises(goblinprint.GoblinprintError, match=r"(?s)h\.md:3.*has no size"):
        blue("", words)


def test_every_line_of_a_poster_is_centred(write):
    made("# HHHHHHH HHHHHHH HHHHHHH", "poster", face="none")
    rows = {}
    for _, (left, low, right, _), _ in letters("h.pdf", 0):
        rows.setdefault(round(low), []).extend((left, right))
    middles = [(min(row) + max(row)) / 2 for row in rows.values()]
    assert len(middles) > 1 and middles == pytest.approx([595.3 / 2] * len(middles), abs=1.5)


def test_a_posters_rays_lie_under_its_frame():
    drawn = Props(210, 297, Stream("a"), False).frame(10, 10, 100, 80)
    assert drawn.rindex(PALE_GOLD) < drawn.rindex(f'stroke="{INK}"')


@SLOW
def test_a_face_comes_from_the_party_by_name(write):
    party = goblinprint.load_party(write("party.yaml", PARTY))

    def drawn(words, face=None):
        return picture(made(words, party=party, face=face), dpi=20).tobytes()

    named = "# Wanted\n\nWort owes us a goat."
    assert drawn(named) == drawn(named, "2") != drawn(named, "grub")
    assert says(text("h.pdf"), "Grub Longtoe")
    with pytest.raises(goblinprint.GoblinprintError, match="Wort the Damp"):
        drawn(named, "Wart the Damp")


@SLOW
def test_a_png_is_a_whole_page_and_light_ink_is_light(write):
    with Image.open(made("# Keep out", file="h.png")) as png:
        assert png.size == (2480, 3508)
    note = (ROOT / "examples/handouts/ransom.md").read_text("utf-8")
    assert max(ink_cover(made(note, "ransom", ink="light").read_bytes())) < 0.12


@SLOW
@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_a_warrens_handout_holds_its_clue(tmp_path, seed):
    [warren] = goblinprint.roll("goblindom", "warren", seed=seed)
    kit = goblinprint.build("goblindom", tmp_path, only="handouts", adventure="warren", seed=seed)
    [page] = texts(kit.printouts[0].path)
    assert says(page, warren["clue"]["text"].replace("*", "")) and "Yellow Fang" not in page
    assert warren["rooms"][0]["handouts"][0]["name"] == warren["clue"]["title"]


def test_a_title_does_not_break_at_a_hyphen(write):
    assert "Half-Drowned" in text(made("# The Half-Drowned Rat\n\n- Eel pie - 4 cp", "prices"))


@SLOW
def test_goblin_world_has_the_ready_made_handout_and_its_own_page_of_that_name(write, run):
    write("p/own.html", '{% extends "handout.html" %}{% block content %}Mine.{% endblock %}')
    write(
        "p/pack.yaml",
        "pack: {title: P, extends: goblin-world}\ndocuments:\n  own: {template: own.html}\n"
        "  note: {template: handout.html, with: {style: letter, text: Send spoons.}}",
    )
    run("build", "p", "--only", "note", "--only", "own")
    assert says(text("output/p/note.pdf"), "Send spoons.")
    assert says(text("output/p/own.pdf"), "Mine.")
