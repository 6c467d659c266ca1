import random
import re
from dataclasses import replace
from functools import cache
from itertools import combinations
from xml.etree import ElementTree

import pytest
import shapely
from shapely import Point

from goblinprint.art.cave import FEATURES, LINK_KINDS, Link, Plan, Room, draw_cave, lay_out, legend
from goblinprint.diagnostics import GoblinprintError
from goblinprint.dice.streams import Stream

PORTRAIT, WIDE = (120, 165), (185, 120)
WARREN = Plan(
    (
        Room(1, "small", ("roots",), entrance=True),
        Room(2, "large", ("water", "bridge", "machine")),
        Room(3, "medium", ("pillars", "statue")),
        Room(4, "medium", ("nest",)),
        Room(5, "small", ("treasure",)),
        Room(6, "small", ("bones",), secret=True),
    ),
    (
        Link(1, 2, "drop"),
        Link(2, 3, "flooded"),
        Link(1, 3, "door"),
        Link(3, 4, "crawl"),
        Link(4, 5, "secret"),
        Link(4, 2, "secret"),
        Link(3, 6),
    ),
)


def plain(pairs, rooms=None, entrances=(1,)):
    count = rooms or max(map(max, pairs))
    return Plan(
        tuple(Room(number, entrance=number in entrances) for number in range(1, count + 1)),
        tuple(Link(a, b) for a, b in pairs),
    )


def looped_tree(seed):
    """Flat whatever the seed: a knot needs four loops, and the mouth adds none."""
    chance = random.Random(seed)
    count = chance.randint(5, 12)
    pairs = [(chance.randint(1, number - 1), number) for number in range(2, count + 1)]
    unused = [pair for pair in combinations(range(1, count + 1), 2) if pair not in pairs]
    pairs += chance.sample(unused, chance.randint(1, 3))
    rooms = (
        Room(n, chance.choice(["small", "medium", "large"]), tuple(chance.sample(FEATURES, 2)))
        for n in range(1, count + 1)
    )
    return Plan(tuple(rooms), tuple(Link(a, b, chance.choice(LINK_KINDS)) for a, b in pairs))


def nested_triangles(count):
    """As many links as can lie flat: each new room joins the three before it."""
    return plain([(a, b) for b in range(2, count + 1) for a in range(max(1, b - 3), b)])


@cache
def warren():
    return lay_out(WARREN, Stream("warren"), *PORTRAIT)


def elements(picture):
    return list(ElementTree.fromstring(f"<g>{picture.layers[0].svg}</g>").iter())


def walls(picture):
    [data] = [
        element.get("d")
        for element in ElementTree.fromstring(picture.layers[0].svg)
        if element.get("stroke-width") == "0.7"
    ]
    runs = ([float(n) for n in re.findall(r"-?[\d.]+", run)] for run in data.split("M")[1:])
    return shapely.MultiLineString([list(zip(run[::2], run[1::2], strict=True)) for run in runs])


def assert_sound(cave, rock):
    floors = {chamber.room.number: chamber.floor for chamber in cave.chambers}
    frame = shapely.box(0, 0, cave.width, cave.height)
    assert [way.link for way in cave.passages] == list(cave.plan.links)
    assert all(frame.contains(floor) for floor in floors.values())
    assert all(a.distance(b) > rock for a, b in combinations(floors.values(), 2))
    ways = [*cave.passages, *cave.mouths]
    for way in ways:
        assert way.floor.geom_type == "Polygon"
        touched = {number for number, floor in floors.items() if floor.distance(way.floor) <= rock}
        assert touched == {way.link.a, way.link.b}
    rooms = shapely.union_all(list(floors.values()))
    tunnels = [way.floor.difference(rooms) for way in ways]
    assert all(a.distance(b) > rock for a, b in combinations(tunnels, 2))
    assert [mouth.link.a for mouth in cave.mouths] == list(cave.plan.entrances)
    assert all(mouth.floor.intersects(frame.exterior) for mouth in cave.mouths)


@pytest.mark.parametrize("seed", range(8))
def test_a_looped_cave_fills_its_frame_with_rock_between_its_parts(seed):
    width, height = (PORTRAIT, WIDE)[seed % 2]
    cave = lay_out(looped_tree(seed), Stream(seed), width, height)
    assert_sound(cave, rock=1)
    left, top, right, bottom = shapely.total_bounds([chamber.floor for chamber in cave.chambers])
    assert right - left > 0.75 * width
    assert bottom - top > 0.75 * height
    labels = {label.text: Point(label.x, label.y) for label in draw_cave(cave).labels}
    for chamber in cave.chambers:
        assert chamber.floor.contains(labels[str(chamber.room.number)].buffer(2))


@pytest.mark.parametrize(
    "plan",
    [
        plain([], rooms=1),
        plain([(1, 2), (2, 1), (1, 2)]),
        plain([(2, leaf) for leaf in (1, *range(3, 17))]),
        plain([(1, 2), (2, 3), (3, 4), (4, 1)], entrances=(1, 3)),
        nested_triangles(10),
    ],
    ids=["one room", "repeated links", "a hub", "two entrances", "every link that fits"],
)
def test_awkward_plans_are_drawn_flat(plan):
    cave = lay_out(plan, Stream(1), *PORTRAIT)
    assert_sound(cave, rock=0)
    assert len(draw_cave(cave).labels) == len(plan.rooms)


def test_a_drop_runs_from_its_first_room_to_its_second():
    drop, (first, second, *_) = warren().passages[0], warren().chambers
    assert Point(drop.line.coords[0]).distance(first.floor) < 0.01
    assert Point(drop.line.coords[-1]).distance(second.floor) < 0.01


def test_the_players_map_is_solid_rock_where_the_secrets_are():
    cave, picture = warren(), draw_cave(warren(), players=True)
    theirs, whole = walls(picture), walls(draw_cave(cave))
    assert picture.labels == ()
    assert "0.9 1.1" in draw_cave(cave).svg()
    assert "0.9 1.1" not in picture.svg()
    for hidden in cave.chambers[4:]:
        assert whole.intersects(hidden.floor.buffer(0.5))
        assert not theirs.intersects(hidden.floor.buffer(0.5))
    for way in cave.passages[4:]:
        assert theirs.intersects(way.line.buffer(0.3))
    # Nothing else has moved: the only new wall is the one across the hidden room's tunnel.
    assert whole.buffer(0.1).union(cave.passages[6].floor.buffer(3)).contains(theirs)
    assert not any(theirs.intersects(way.line) for way in cave.passages[:4])


def test_nothing_on_the_players_map_depends_on_what_a_hidden_room_holds():
    changed = replace(WARREN, rooms=(*WARREN.rooms[:5], Room(6, "small", ("water",), secret=True)))
    other = lay_out(changed, Stream("warren"), *PORTRAIT)
    assert draw_cave(other) != draw_cave(warren())
    for small in (False, True):
        ours = draw_cave(warren(), players=True, small=small, highlight=[5, 6])
        assert draw_cave(other, players=True, small=small) == ours


def test_the_stream_decides_the_map():
    assert draw_cave(lay_out(WARREN, Stream("warren"), *PORTRAIT)) == draw_cave(warren())
    assert draw_cave(lay_out(WARREN, Stream("other"), *PORTRAIT)) != draw_cave(warren())


def test_every_feature_and_kind_of_link_changes_the_map():
    def drawn(features, kind="tunnel"):
        plan = Plan((Room(1, features=features), Room(2)), (Link(1, 2, kind),))
        return draw_cave(lay_out(plan, Stream(1), 60, 80))

    maps = [*(drawn((name,)) for name in FEATURES), *(drawn((), kind) for kind in LINK_KINDS)]
    assert len(set(maps)) == len(FEATURES) + len(LINK_KINDS)


def test_a_crowded_room_keeps_all_its_features():
    [chamber] = lay_out(Plan((Room(1, "small", FEATURES),)), Stream(1), 60, 60).chambers
    furniture = chamber.furniture
    assert {spot.feature for spot in furniture.spots} == set(FEATURES) - {"water", "bridge"}
    assert furniture.pool.intersects(furniture.bridge)


def test_the_locator_is_small_legible_and_fills_the_chosen_rooms():
    picture = draw_cave(warren(), small=True, highlight=[2, 3], accent="#204080")
    assert picture.frame[2] == 35
    assert all(label.size >= 7 * 25.4 / 72 for label in picture.labels)
    assert [label.text for label in picture.labels if label.colour == "#ffffff"] == ["2", "3"]
    [filled] = [each for each in elements(picture) if each.get("fill") == "#204080"]
    assert filled.get("d").count("M") == 2


def test_maps_use_only_flat_colours_and_plain_shapes():
    allowed = {"d", "cx", "cy", "r", "fill", "transform", "stroke"}
    allowed |= {f"stroke-{word}" for word in ("width", "linejoin", "linecap", "dasharray")}
    swatches = [picture for _, picture in legend([*FEATURES, *LINK_KINDS])]
    for picture in (draw_cave(warren(), highlight=[1]), *swatches):
        for element in elements(picture):
            assert element.tag in {"g", "path", "circle"}
            assert set(element.attrib) <= allowed
            assert re.fullmatch("none|#[0-9a-f]{6}", element.get("fill", "none"))


def test_light_ink_has_no_tints():
    fills = {element.get("fill") for element in elements(draw_cave(warren(), light=True))}
    assert fills == {None, "none", "#ffffff", "#1b1a17"}


def test_the_key_lists_each_name_once_with_a_picture_of_its_own():
    assert [name for name, _ in legend(["nest", "door", "nest"])] == ["door", "nest"]
    key = legend([*FEATURES, *LINK_KINDS])
    assert len({picture.layers for _, picture in key}) == len({*FEATURES, *LINK_KINDS})
    with pytest.raises(GoblinprintError, match='did you mean "nest"'):
        legend(["nets"])


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (plain(list(combinations(range(1, 6), 2))), "among rooms 1, 2, 3, 4 and 5 would have to"),
        (plain(list(combinations(range(1, 5), 2)), entrances=(1, 2, 3, 4)), "and the outside"),
        (plain([(1, 2), (3, 4)]), "no links lead from room 1 to rooms 3 and 4"),
        (plain([(1, 2), (2, 2)]), "leads nowhere"),
        (plain([(1, 2), (2, 9)], rooms=2), "needs a room 9"),
        (plain([], rooms=17), "1 to 16 rooms, not 17"),
        (Plan((Room(1), Room(1))), "two rooms have the number 1"),
        (Plan((Room(1, features=("watr",)),)), 'did you mean "water"'),
        (Plan((Room(1, secret=True),)), "every entrance is a secret room"),
    ],
)
def test_a_bad_plan_is_explained(plan, message):
    with pytest.raises(GoblinprintError, match=message):
        lay_out(plan, Stream(1), *PORTRAIT)
