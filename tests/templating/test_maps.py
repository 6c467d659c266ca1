"""An author's own map, the names of rooms, and battle maps."""

import re
from itertools import combinations, groupby
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
import pytest
import shapely
from contexts import context_of
from PIL import Image
from reading import says, text, texts

from goblinprint.art.cave import Link, Plan, Room, lay_out
from goblinprint.art.cave.battle import draw_room
from goblinprint.art.cave.grid import cell_centres
from goblinprint.art.cave.names import cave_sites, place_names
from goblinprint.art.cave.pen import ACCENT, Palette
from goblinprint.diagnostics import GoblinprintError
from goblinprint.dice.streams import Stream
from goblinprint.loading.packs import load_pack
from goblinprint.templating.maps.functions import Maps

SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}><text x="5" y="9">N</text></svg>'
LETTER = {"width": 215.9, "height": 279.4}


@pytest.fixture
def pack(write):
    def written(given, rooms="[Loft, Wheel Pit]", more=""):
        write("p/plan.svg", SVG.format('viewBox="0 0 200 100"'))
        write("p/sized.svg", SVG.format('width="20cm" height="10cm"'))
        for name, colour in ("plan.png", "#ff0000"), ("plan.jpg", "#0000ff"):
            Image.new("RGB", (200, 100), colour).save(Path("p", name))
        adventure = f"adventures:\n  mill:\n    title: Mill\n    map: {given}\n    rooms: {rooms}\n"
        return write("p/pack.yaml", adventure + more)

    return written


def maps_of(file):
    context = context_of(load_pack(Path(file).parent))
    return Maps(context), context.warnings


def pins_in(html):
    found = re.findall(r'class="pin[^"]*" style="left: (.+?)mm; top: (.+?)mm">(\d+)', html)
    return {int(n): (round(float(x) + 2.9, 1), round(float(y) + 2.9, 1)) for x, y, n in found}


@pytest.mark.parametrize("image", ["plan.png", "plan.jpg", "plan.svg", "sized.svg"])
def test_pins_take_their_rooms_numbers_and_stand_where_they_are_put(pack, image):
    maps, warnings = maps_of(
        pack(f"{{image: {image}, pins: {{wheel pit: [10, 50], Loft: [75%, 20]}}}}")
    )
    assert pins_in(maps.keyed("mill", 100)) == {1: (75, 10), 2: (10, 25)}
    assert pins_in(maps.locator("mill", [2], 40)) == {2: (4, 10)}
    assert not pins_in(maps.for_players("mill")) and not warnings


def test_the_players_get_the_second_picture(pack):
    maps, _ = maps_of(pack("{image: plan.png, players: plan.jpg, squares: 10}"))
    for html in maps.for_players("mill"), maps.for_battle("mill")[0].html:
        assert "plan.jpg" in html and "plan.png" not in html


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("{image: plan.png, pins: {Lofty: [1, 2]}}", 'no room "Lofty" to pin'),
        ("{image: plan.png, pins: {Loft: [440, 20]}}", "two numbers from 0 to 100"),
        ("{image: plan.png, pins: {Loft: left}}", "two numbers from 0 to 100"),
        ("{image: plan.png, pins: [Loft]}", "each room's name and its place"),
        ("{image: plam.png}", 'no file "plam.png"'),
        ("{image: [plan.png]}", "one value"),
        ("{image: plan.png, squares: 900}", "from 3 to 100"),
        ("{image: plan.png, grid: round}", 'no grid "round"'),
        ("{image: plan.png}", "needs the scale"),
    ],
)
def test_a_mistake_is_reported_at_its_line(pack, given, message):
    maps, _ = maps_of(pack(given))
    with pytest.raises(GoblinprintError, match=message) as caught:
        maps.keyed("mill"), maps.for_battle("mill")
    assert "pack.yaml:4" in str(caught.value)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("plan.svg", "no pin for Loft, Wheel Pit"),
        ("gone.png", 'no file "gone.png"'),
        ("Sold by the ferryman", "names no picture"),
        ("{image: plan.png, pin: {}}", 'no key "pin"'),
        ("{pins: {Loft: [1, 2]}}", "has no `image`"),
        ("{image: plan.png, pins: {Loft: [50, 50], Wheel Pit: [51, 50]}}", "covers that of"),
    ],
)
def test_what_is_doubtful_gets_a_warning(pack, given, message):
    maps, warnings = maps_of(pack(given))
    if maps.kind("mill"):
        maps.keyed("mill")
    assert any(message in warning.message for warning in warnings)


@pytest.fixture(scope="module")
def cave():
    rooms = [Room(n, features=("stores", "bones", "pit"), secret=n == 5) for n in range(1, 8)]
    kinds = {(1, 2): "door", (2, 3): "stairs", (3, 4): "flooded", (4, 5): "tunnel"}
    kinds |= {(1, 4): "secret", (2, 6): "drop", (6, 7): "secret"}
    links = tuple(Link(*ends, kind) for ends, kind in kinds.items())
    return lay_out(Plan(tuple(rooms), links), Stream("names"), 120, 162)


def test_names_touch_their_own_rooms_and_cover_nothing(cave):
    shapes = [24 + 4j, 14 + 7j]
    plates = place_names(cave_sites(cave, 2.2), dict.fromkeys(range(1, 8), shapes), 120 + 162j)
    boxes = []
    for chamber in cave.chambers:
        at, kind = plates[chamber.room.number]
        low, high = at - shapes[kind] / 2, at + shapes[kind] / 2
        boxes.append(box := shapely.box(low.real, low.imag, high.real, high.imag))
        assert min(cave.chambers, key=lambda other: other.floor.distance(box)) is chamber
        assert not any(way.line.intersects(box) for way in cave.passages)
        for spot in (chamber.furniture.number, *chamber.furniture.spots):
            assert box.distance(shapely.Point(spot.at.real, spot.at.imag)) >= spot.radius
    assert not any(a.intersects(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize(("room", "exits"), [(1, {2}), (4, {3}), (6, {2}), (5, {4}), (7, {6})])
def test_a_battle_map_shows_a_secret_way_only_from_behind_it(cave, room, exits):
    drawn = draw_room(cave, room, (14, 10), "square", Palette.of(ACCENT, False))
    assert set(drawn.exits) == exits
    assert all(0 < at.real < drawn.columns and 0 < at.imag < 10 for at in drawn.exits.values())


def test_hexes_are_a_square_apart_in_six_directions():
    centres = cell_centres("hex", 6, 6)
    gaps = np.sort(abs(centres - centres[abs(centres - (30 + 30j)).argmin()]))
    assert gaps[1:7] == pytest.approx([10] * 6) and gaps[7] > 17


def test_sheets_cover_each_square_once_and_name_their_neighbours(pack):
    maps, _ = maps_of(pack("{image: plan.png, squares: 23, pins: {Loft: [100, 0]}}"))
    (whole,), (loft,) = maps.for_battle("mill"), maps.for_battle("mill", ["1", "loft"])
    sheets = whole.sheets(LETTER)
    squares = [
        (one.left + x, one.top + y)
        for one in sheets
        for x in range(one.columns)
        for y in range(one.rows)
    ]
    assert sorted(squares) == [(x, y) for x in range(23) for y in range(12)]
    assert [(one.name, one.right, one.below) for one in sheets[3:5]] == [
        ("D1", "", "D2"),
        ("A2", "B2", ""),
    ]
    assert (loft.title, loft.columns, loft.rows) == ("Loft", 14, 10)


def line_places(image_row):
    """Return the middle of each dark run, in pixels."""
    runs = groupby(enumerate(image_row), key=lambda pixel: pixel[1] < 200)
    return [np.mean([place for place, _ in run]) for dark, run in runs if dark]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_printed_grid_is_an_inch_and_the_pictures_are_whole_squares(pack, run, paper):
    pack("{names: no}", "[{name: Hidden Loft, size: large}]", "tables: {t: {rows: [a, b]}}")
    assert "battle-map" not in run("build", "p", "--paper", paper).output
    run("build", "p", "--only", "battle-map", "--paper", paper)
    key, *sheets = texts("output/p/battle-map.pdf")
    assert says(key, "1. Hidden Loft") and says(key, "pages 2–5")
    assert len(sheets) == 4 and not says(" ".join(sheets), "Loft")
    # At 254 dots an inch, a pixel is a tenth of a millimetre.
    page = pdfium.PdfDocument("output/p/battle-map.pdf")[1].render(254 / 72).to_pil()
    floor = np.asarray(page.convert("L"))[1200:2500, 1000:1880]
    for line in floor[560], floor[:, 780]:
        gaps = np.diff(line_places(line))
        assert len(gaps) >= 2 and gaps == pytest.approx(254, abs=1)
    run("export", "p", "--to", "png", "--only", "battle-map", "-o", "png")
    (file,) = Path("png/battle-map").iterdir()
    columns, rows = re.fullmatch(r"01-hidden-loft-(\d+)x(\d+)-140px.png", file.name).groups()
    assert Image.open(file).size == (140 * int(columns), 140 * int(rows))


@pytest.mark.slow
def test_a_book_prints_the_picture_with_its_names_and_the_handout_has_none(pack, run):
    documents = """documents:
  book: {template: adventure.html, page: half, with: {adventure: mill}}
  handout: {template: players-map.html, with: {adventure: mill}}"""
    pins = "pins: {Loft: [20, 50], Wheel Pit: [70, 50]}"
    pack(f"{{image: plan.png, names: yes, {pins}}}", more=documents)
    run("build", "p")
    page = next(page for page in texts("output/p/book.pdf")[2:] if says(page, "The map"))
    assert page.count("Wheel Pit") == 2
    assert not says(text("output/p/handout.pdf"), "Loft")


def test_rooms_and_grids_are_refused_where_they_would_do_nothing(pack, run):
    pack("{names: no}", more="tables: {t: {rows: [a, b]}}")
    assert "--only battle-map" in run("build", "p", "--grid", "hex", status=2).output
    said = run("build", "p", "--only", "battle-map", "--room", "Lofty", status=1).output
    assert 'no room "Lofty"' in said and 'did you mean "Loft"' in said


@pytest.mark.slow
def test_check_tries_the_battle_maps_of_an_adventure_that_sizes_them(write, run):
    rooms = "rooms: [{name: Loft, squares: 2000}]"
    pack = f"tables: {{eels: [One, Two]}}\nadventures: {{mill: {{title: Mill, {rooms}}}}}"
    assert "`squares` is a number from" in run("check", write("p.yaml", pack), status=1).output
