import re

import pikepdf
import pytest
from reading import letters, picture, says, squashed, text, texts

import goblinprint
from goblinprint.paper.printers import printer
from goblinprint.press.preflight import preflight

WELL = """
    pack: {format: 1, title: Well}
    documents:
      handout: {template: players-map.html, with: {adventure: well}}
      page: {template: one-page-dungeon.html, with: {adventure: well}, pages: 1}
    adventures:
      well:
        title: Down the Well
        rooms:
          - {name: Bucket, features: [water], brief: It leaks.}
          - {name: Grotto, features: [bones]}
          - {name: Vault, features: [treasure]}
        links:
          - {between: [Bucket, Grotto], kind: drop}
          - {between: [Grotto, Vault], kind: secret}
"""


def rat_tails(**settings):
    return goblinprint.roll("goblindom", "rat_tails", settings=settings)[0]


@pytest.fixture(scope="module")
def adventure():
    return rat_tails()


@pytest.fixture(scope="module")
def pages(printed):
    return texts(printed("goblindom", "adventure"))


def page_of(pages, words):
    (number,) = [n for n, page in enumerate(pages, 1) if says(page, words)]
    return number


def unlinked(markdown):
    return re.sub(r"\[(.*?)\]\(#.*?\)", r"\1", markdown)


def homes(adventure, pages):
    """The page that each thing is on, found by words that are printed nowhere else."""
    return {
        **{room["name"]: page_of(pages, room["aloud"]) for room in adventure["rooms"]},
        **{enemy["name"]: opening(pages, "The rats") for enemy in adventure["enemies"]},
        "Yellow Fang": page_of(pages, "a mouth full of hot potato"),
        **{one["name"]: opening(pages, "Counters") for one in adventure["counters"]},
    }


def opening(pages, title):
    # Health tracks that stand beside the text are read before the heading.
    heading = re.compile(rf"(Health[ ○]*)*{title}")
    return next(n for n, page in enumerate(pages, 1) if heading.match(page))


def check_rooms_are_whole(adventure, pages):
    for room in adventure["rooms"]:
        page = re.sub(r" ?\(p\.\s\d+\)", "", pages[page_of(pages, room["aloud"]) - 1])
        wanted = [room["name"], *map(unlinked, room["notes"])]
        wanted += [way["text"] for way in room["exits"]]
        wanted += [enemy["qualities"][-1]["text"] for enemy in room["enemies"]]
        wanted += [enemy["loot"] for enemy in room["enemies"]]
        wanted += [one["disgrace"]["text"] for one in room["enemies"] if "disgrace" in one]
        wanted += [words.replace("**", "") for words in room["mild"] + room["dire"]]
        assert len(room["mild"]) > 1 and len(room["dire"]) > 1
        wanted += [counter["full"] for counter in room["counters"]]
        assert [words for words in wanted if not says(page, words)] == []


@pytest.mark.parametrize("rank", [1, 4])
@pytest.mark.parametrize("party", range(1, 9))
def test_there_are_enough_tails_without_yellow_fang(party, rank):
    adventure = rat_tails(party=party, rank=rank)
    safe = [
        room["tails"]
        for room in adventure["rooms"]
        if "Yellow Fang" not in [enemy["name"] for enemy in room["enemies"]]
    ]
    assert adventure["tails_wanted"] == 5 * party
    assert len(safe) == 7
    assert sum(safe) - max(safe) >= 5 * party, "the tally says that a room may be missed"
    assert min(enemy["rank"] for enemy in adventure["enemies"]) >= 0


def test_numbers_are_worked_out_in_print(adventure, pages):
    book = " ".join(pages)
    total = sum(room["tails"] for room in adventure["rooms"])
    assert len(pages) == 24
    assert not re.search(r"[{}]|\]\(|\*\*", book)
    assert says(book, "fetch me 20 tails")
    assert says(book, f"Bring back 20. There are {total} down here.")
    assert says(pages[opening(pages, "Yellow Fang") - 1], "Rank 3")
    assert says(pages[opening(pages, "The rules in brief") - 1], "Hitting back fills a Piece")
    # 15 of the 64 rolls of 2d8 make 12 or more.
    assert says(pages[opening(pages, "The rules in brief") - 1], "23%")


def test_each_page_reference_names_the_right_page(adventure, pages):
    found = {squashed(name).lower(): page for name, page in homes(adventure, pages).items()}
    book = squashed(" ".join(pages)).lower()
    references = list(re.finditer(r"\(p\.(\d+)\)", book))
    assert len(references) > 60
    for reference in references:
        (name,) = [name for name in found if book.endswith(name, 0, reference.start())]
        assert int(reference[1]) == found[name], name


def test_each_line_of_the_contents_names_the_right_page(adventure, pages):
    lines = re.findall(
        r"(?:\d\. )?([A-Z][^.\d]+?) ?\.{4,} ?(\d+)", pages[1].removeprefix("Contents")
    )
    rooms = homes(adventure, pages)
    assert len(lines) == 20
    for title, number in lines:
        if title == "Inconvenients":
            assert int(number) == page_of(pages, "Cousin Nubbin")
        else:
            assert int(number) == (rooms.get(title) or opening(pages, title)), title


def test_bookmarks_lead_to_the_rooms(adventure, pages, printed):
    with pikepdf.open(printed("goblindom", "adventure")) as pdf, pdf.open_outline() as outline:
        items = [item for top in outline.root for item in (top, *top.children)]
        marks = {item.title: pikepdf.Page(item.destination[0]).index + 1 for item in items}
    for room in adventure["rooms"]:
        assert marks[room["name"]] == page_of(pages, room["aloud"])


def test_no_room_is_split(adventure, pages):
    check_rooms_are_whole(adventure, pages)


def test_exits_are_told_truly_from_both_ends(adventure, pages):
    ways = {"drop": "One way, down to", "secret": "Secret way to", "flooded": "Flooded way to"}
    for link in adventure["links"]:
        there = ways.get(link["kind"], f"{link['kind'].title()} to")
        back = "No way back up to" if link["kind"] == "drop" else there
        start, end = (adventure["rooms"][link[side] - 1] for side in "ab")
        for here, other, words in ((start, end, there), (end, start, back)):
            page = pages[page_of(pages, here["aloud"]) - 1]
            assert says(page, f"{words} {other['number']} {other['name']}")


def test_the_map_has_every_room_and_what_the_text_names(adventure, pages, printed):
    number = opening(pages, "The map")
    drawn = letters(printed("goblindom", "adventure"), number - 1)
    assert sorted(c for c, _, size in drawn if c.isdigit() and size > 8.5) == list("12345678")
    called = {"stores": "crates|sacks", "machine": "wheel|slicer", "treasure": "treasury"}
    for room in adventure["rooms"]:
        words = " ".join([room["aloud"], *room["notes"]]).lower()
        for feature in room["features"]:
            assert re.search(called.get(feature, feature), words), (room["name"], feature)
            assert feature in pages[number - 1]


def dashes(path, page):
    """The dash patterns that a page draws with."""
    with pikepdf.open(path) as pdf:
        steps = pikepdf.parse_content_stream(pdf.pages[page], "d")
        return {tuple(map(float, step.operands[0])) for step in steps}


def test_the_secret_way_is_on_the_gms_map_alone(pages, printed):
    secret = (0.9, 1.1)
    handout = printed("goblindom", "adventure-map")
    assert secret in dashes(printed("goblindom", "adventure"), opening(pages, "The map") - 1)
    assert secret not in dashes(handout, 0)
    assert "secret" not in text(handout).lower()


def test_a_room_behind_a_secret_is_not_on_the_handout(write, run):
    write("well.yaml", WELL)
    run("build", "well.yaml", "-o", "out")
    handout, page = text("out/well/handout.pdf"), text("out/well/page.pdf")
    assert "bones" in handout
    assert "treasure" not in handout
    assert "treasure" in page
    assert says(page, "Bucket It leaks. To 2 (drop).")
    assert says(page, "Grotto To 3 (secret way).")


def test_only_map_seed_moves_a_written_map(write):
    def drawn(pack, seed):
        kit = goblinprint.build(write("well.yaml", pack), "out", only=["handout"], seed=seed)
        return picture(kit.printouts[0].path, dpi=30).tobytes()

    moved = WELL.replace("        rooms:", "        map_seed: other\n        rooms:")
    assert drawn(WELL, "one") == drawn(WELL, "two") != drawn(moved, "one")


@pytest.mark.parametrize(("right", "wrong", "line"), [("bones", "boans", 11), ("drop", "dorp", 14)])
def test_a_word_that_maps_lack_is_an_error_at_its_line(write, run, right, wrong, line):
    write("well.yaml", WELL.replace(right, wrong))
    output = run("build", "well.yaml", "--only", "handout", status=1).output
    assert f"well.yaml:{line}:" in output
    assert f'"{wrong}"' in output
    assert f'"{right}"' in output


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "party", "rank"), [("a4", 1, 2), ("a4", 8, 1), ("letter", 1, 1), ("letter", 8, 4)]
)
def test_the_book_keeps_its_shape_for_any_party(printed, paper, party, rank):
    pages = texts(printed("goblindom", "adventure", paper, party=party, rank=rank))
    assert len(pages) == 24
    assert says(pages[2], f"fetch me {5 * party} tails")
    assert says(pages[16], f"Rank {rank + 2}")
    check_rooms_are_whole(rat_tails(party=party, rank=rank), pages)


@pytest.mark.slow
@pytest.mark.parametrize("shop", ["lulu", "drivethrurpg"])
def test_the_book_passes_preflight(run, tmp_path, shop):
    run("build", "goblindom", "--only", "adventure", "--for", "press", "--printer", shop)
    files = sorted(tmp_path.glob("**/press/adventure*.pdf"))
    assert len(files) == 2
    for file in files:
        assert preflight(file.read_bytes(), printer(shop)) == []


@pytest.mark.slow
@pytest.mark.parametrize(("sentences", "whole"), [(1, True), (150, False)])
def test_one_page_has_the_notes_of_rooms_with_no_brief_if_they_fit(run, write, sentences, whole):
    notes = "It is damp. " * sentences + "The rope frays."
    rooms = ", ".join(f"{{name: Cell {n}, aloud: It hums., notes: [{notes}]}}" for n in range(8))
    pack = f"""
        documents:
          page: {{template: one-page-dungeon.html, with: {{adventure: well}}}}
        adventures:
          well: {{title: Well, rooms: [{rooms}]}}
    """
    run("build", write("p.yaml", pack), "--only", "page")
    (page,) = texts("output/p/page.pdf")
    assert says(page, "It hums.") and says(page, "The rope frays.") == whole
