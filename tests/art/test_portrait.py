import re
from collections import Counter
from functools import cache
from itertools import combinations, permutations, product
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from part_shapes import moved, shape_of

from goblinprint.art.faces import base_face, check_shows, restyle
from goblinprint.art.parts import frame_of, inner_svg, line_art
from goblinprint.art.portrait import FacePainter
from goblinprint.diagnostics import GoblinprintError
from goblinprint.dice.streams import Stream
from goblinprint.loading.files import read_source
from goblinprint.loading.serialize import read_part
from goblinprint.loading.validation import validated
from goblinprint.model.portrait import PortraitSet

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "templates/art/goblins"
FILES = {path.stem: path.read_text("utf-8") for path in sorted(FOLDER.glob("*.svg"))}
GEAR = ("armor", "hat", "shield", "held", "stick", "pet")


def load(path):
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)


WRITTEN = load(FOLDER / "set.yaml")
SET = validated(PortraitSet, WRITTEN)
MUTATIONS = load(ROOT / "content/goblindom/mutations.yaml")["lists"]["mutations"]["entries"]
VISIBLE = [mutation for mutation in MUTATIONS if "shows" in mutation]
PAIRS = [(a, b) for a, b in combinations(VISIBLE, 2) if a.get("spot", a) != b.get("spot")]


def parts_for(layer):
    return [name for name in FILES if name.startswith(f"{layer}-")]


def named_in(shows):
    words = (word for key in shows if key in SET.layers for word in shows[key].split())
    return set(words) - {"none"}


def draw(face, light=False):
    return FacePainter(SET, FILES.__getitem__, light).draw(face)


def stack_of(face):
    """The name and matrix of each part drawn, from back to front."""
    picture = FacePainter(SET, lambda name: f"<svg>{name}</svg>", light=False).draw(face)
    return [(layer.svg, layer.matrix) for layer in picture.layers]


@cache
def area(name, matrix):
    return moved(shape_of(inner_svg(FILES[name])), matrix)


def share_in_view(face, parts):
    """How much of these parts is left in sight by those in front of them."""
    stack = stack_of(face)
    whole = seen = 0
    for depth, (name, matrix) in enumerate(stack):
        if name in parts:
            shape = area(name, matrix)
            whole += shape.area
            for other in stack[depth + 1 :]:
                if other[0] not in parts and shape.intersects(area(*other)):
                    shape = shape.difference(area(*other))
            seen += shape.area
    return seen / whole


def plain_face(*shows):
    upright = {"head": "head-round", "tilt": "0", "width": "100", "flipped": "none"}
    return restyle(SET, upright, shows, Stream("plain"))


def test_every_feature_has_eight_choices_and_all_come_up():
    faces = [base_face(SET, Stream(1, n)) for n in range(400)]
    for layer in "body", "ears", "head", "eyes", "mouth", "nose", "top":
        choices = set(WRITTEN["layers"][layer]["parts"])
        assert len(choices) >= 8
        assert choices <= {face[layer] for face in faces}


def test_no_two_in_a_hundred_share_most_of_their_looks():
    looks = "skin", "head", "ears", "eyes", "nose", "mouth", "top", "body"
    faces = [base_face(SET, Stream(2, n)) for n in range(100)]
    assert all(sum(a[key] != b[key] for key in looks) >= 2 for a, b in combinations(faces, 2))


def test_mutations_fit_their_table_and_all_of_them_show():
    assert len({mutation["name"] for mutation in MUTATIONS}) == 64
    for mutation in MUTATIONS:
        assert len(mutation["name"]) <= 20
        assert max(len(mutation["helps"]), len(mutation["hinders"])) <= 44
        check_shows(SET, mutation.get("shows", {}), FILES)
    assert len(VISIBLE) == 64


def test_a_trait_is_drawn_only_when_it_was_rolled():
    owners = Counter(part for mutation in VISIBLE for part in named_in(mutation["shows"]))
    assert set(owners.values()) == {1}
    assert set(owners).isdisjoint(
        name for layer in SET.layers.values() for name in layer.part_names
    )
    for n, mutation in enumerate(VISIBLE * 5):
        drawn = {name for name, _ in stack_of(restyle(SET, {}, [mutation["shows"]], Stream(n)))}
        assert drawn & set(owners) == named_in(mutation["shows"])


@pytest.mark.slow
def test_any_two_mutations_are_both_in_sight():
    alone = {
        mutation["name"]: share_in_view(plain_face(mutation["shows"]), named_in(mutation["shows"]))
        for mutation in VISIBLE
    }
    hidden = [name for name, share in alone.items() if share < 0.25]
    for pair in PAIRS:
        face = plain_face(*(mutation["shows"] for mutation in pair))
        for mutation, other in pair, pair[::-1]:
            assert mutation["shows"].items() <= face.items()
            if share_in_view(face, named_in(mutation["shows"])) < 0.6 * alone[mutation["name"]]:
                hidden.append(f"{mutation['name']} behind {other['name']}")
    assert hidden == []


@pytest.mark.slow
def test_gear_leaves_every_mutation_in_sight():
    carried = [{layer: part} for layer in GEAR for part in parts_for(layer)]
    for mutation in VISIBLE:
        parts = named_in(mutation["shows"])
        alone = share_in_view(plain_face(mutation["shows"]), parts)
        for gear in carried:
            share = share_in_view(plain_face(mutation["shows"], gear), parts)
            assert share > alone / 3, (mutation["name"], gear)


def test_a_role_is_in_sight_with_any_armour_or_headgear():
    worn = [{layer: part} for layer in ("armor", "hat") for part in parts_for(layer)]
    for role, shows in product(parts_for("role"), [{}, *worn]):
        assert share_in_view(plain_face({"role": role}, shows), {role}) > 0.6, (role, shows)


def test_a_pet_and_a_shield_are_both_in_sight():
    for pet, shield in product(parts_for("pet"), parts_for("shield")):
        for shows in permutations([{"pet": pet}, {"shield": shield}]):
            assert all(share_in_view(plain_face(*shows), {part}) > 0.99 for part in (pet, shield))
        assert plain_face({"pet": pet})["flipped"] == "none"


def test_parts_that_clash_never_meet():
    clashes = [
        [{*side} if isinstance(side, list) else {side} for side in clash.values()]
        for clash in WRITTEN["clashes"]
    ]
    roles = parts_for("role")
    for n, (a, b) in enumerate(PAIRS):
        shows = [a["shows"], b["shows"], {"role": roles[n % len(roles)]}]
        face = restyle(SET, {}, shows, Stream(n))
        drawn = named_in(face)
        if "belly" in face["flipped"].split():
            assert share_in_view(face, {face["belly"]}) > 0.6
            drawn.remove(face["belly"])
        assert not any(drawn & ours and drawn & theirs for ours, theirs in clashes)
        assert "none" not in (face["body"], face["ears"], face["nose"], face["mouth"])


def test_the_earlier_trait_wins_a_layer_or_a_clash():
    assert plain_face({"ears": "ear-fin"}, {"ears": "ear-bat"})["ears"] == "ear-fin"
    assert "crown" not in plain_face({"top": "top-spikes"}, {"crown": "crown-horns"})


def test_a_hat_hides_hair_and_horns_come_through_it():
    face = plain_face({"hat": "hat-any"}, {"crown": "crown-horns"})
    drawn = [name for name, _ in stack_of(face)]
    assert not any(name.startswith("top-") for name in drawn)
    assert drawn.index("hat-any") < drawn.index("crown-horns")


def test_what_a_part_brings_gives_way_to_a_trait():
    assert plain_face({"role": "role-fairy"})["back"] == "back-gossamer"
    assert plain_face({"role": "role-fairy"}, {"back": "back-shell"})["back"] == "back-shell"


def test_a_saved_face_is_the_same_whatever_the_seed():
    for n, mutation in enumerate(VISIBLE):
        saved = yaml.load(yaml.safe_dump(base_face(SET, Stream(n))), yaml.BaseLoader)
        first = restyle(SET, {}, [mutation["shows"]], Stream(n))
        assert restyle(SET, saved, [mutation["shows"]], Stream("other")) == first
        assert restyle(SET, saved, [], Stream("other")) == saved


def test_new_parts_for_one_layer_leave_the_others_alone():
    layers = {**WRITTEN["layers"], "body": {"parts": ["body-new"]}}
    changed = validated(PortraitSet, {**WRITTEN, "layers": layers})
    for n in range(30):
        before, after = base_face(SET, Stream(n)), base_face(changed, Stream(n))
        assert all(before[key] == after[key] for key in ("skin", "head", "eyes", "top", "tilt"))


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        ({"nose": "nose-hok"}, 'did you mean "nose-hook"'),
        ({"skin": "mos"}, 'did you mean "moss"'),
        ({"nse": "nose-hook"}, 'did you mean "nose"'),
        ({"nose": "nose-hook nose-bulb"}, "takes one part"),
        ({"nose": ["nose-hook"]}, "takes one part"),
        ({"tilt": "lots"}, "from -6 to 6"),
        ({"width": "0"}, "from 92 to 108"),
        ({"ears_swing": "3"}, "two whole numbers"),
        ({"flipped": "hat"}, "cannot be flipped"),
    ],
)
def test_a_mistyped_face_is_explained(saved, words):
    with pytest.raises(GoblinprintError, match=words):
        restyle(SET, saved, [], Stream(1))


@pytest.mark.parametrize(
    ("shows", "meant"),
    [({"ear": "ear-bat"}, "ears"), ({"skin": "ston"}, "stone"), ({"ears": "earbat"}, "ear-bat")],
)
def test_a_mistyped_shows_is_explained(shows, meant):
    with pytest.raises(GoblinprintError, match=f'did you mean "{meant}"'):
        check_shows(SET, shows, FILES)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"layers": {"top": {}, "hat": {"hides": "tpo"}}}, 'did you mean "top"'),
        ({"layers": {"tilt": {}}}, "is taken"),
        ({"layers": {"nose": {"parts": ["a b"]}}}, "pair: true"),
        ({"palettes": {"p": {"drawn_in": "#000000", "random": {"a": []}}}}, "as in"),
    ],
)
def test_a_faulty_set_is_refused(change, words):
    with pytest.raises(GoblinprintError, match=words):
        validated(PortraitSet, {"frame": [0, 0, 9, 9], "layers": {"a": {}}, **change})


def test_every_part_has_a_file_and_every_file_a_use():
    assert SET.part_names <= set(FILES)
    used = {name for layer in SET.layers.values() for name in (*layer.part_names, layer.always)}
    used.update(*map(named_in, [*SET.brings.values(), *(each["shows"] for each in VISIBLE)]))
    used.update(*map(parts_for, [*GEAR, "role"]))
    assert set(FILES) - used == set()


def test_parts_hold_only_flat_shapes():
    paints = {"fill", "stroke", "stroke-width", "stroke-linejoin", "stroke-linecap", "transform"}
    sizes = {"d", "points", "cx", "cy", "r", "rx", "ry", "x", "y", "width", "height"}
    for name, text in FILES.items():
        assert frame_of(text) == SET.frame, name
        for element in ElementTree.fromstring(f"<g>{inner_svg(text)}</g>").iter():
            assert element.tag in ("g", "path", "circle", "ellipse", "rect", "polygon"), name
            assert set(element.attrib) <= paints | sizes, name
            for key in "fill", "stroke":
                assert re.fullmatch("none|#[0-9a-f]{6}", element.get(key, "none")), name


@pytest.mark.slow
def test_no_pose_pushes_a_part_out_of_the_frame():
    left, top, width, _ = SET.frame
    worn = [{layer: part} for layer in (*GEAR, "role") for part in parts_for(layer)]
    worn += [{name: part} for name, layer in SET.layers.items() for part in layer.parts]
    worn += [*SET.brings.values(), *(mutation["shows"] for mutation in VISIBLE)]
    turn, stretch, swing = SET.tilt.degrees, SET.tilt.stretch, SET.layers["ears"].swing.degrees
    outside = set()
    for shows, tilt, wide, ears in product(
        worn, (-turn, turn), (-stretch, stretch), (-swing, swing)
    ):
        pose = {"tilt": str(tilt), "width": str(100 + wide), "ears_swing": str(ears)}
        for name, matrix in stack_of({**shows, **pose}):
            x0, y0, x1, _ = area(name, matrix).bounds
            if x0 < left or y0 < top or x1 > left + width:
                outside.add(name)
    assert outside == set()


def test_a_pair_is_mirrored_about_the_middle():
    (_, left), (_, right), _ = stack_of({"ears": "ear-long", "head": "head-round"})[1:]
    assert area("ear-long", left).centroid.x < 60
    assert area("ear-long", right).centroid.x == pytest.approx(
        200 - area("ear-long", left).centroid.x
    )


def test_palettes_recolour_and_goblins_share_their_drawings():
    stone = draw(plain_face({"skin": "stone"})).svg()
    assert WRITTEN["palettes"]["skin"]["shown"]["stone"][0] in stone
    assert not any(colour in stone for colour in WRITTEN["palettes"]["skin"]["drawn_in"])
    layers = [layer for n in range(1000) for layer in draw(base_face(SET, Stream(n))).layers]
    assert len({(layer.svg, layer.swaps) for layer in layers}) < len(layers) / 10


def test_light_ink_is_only_ink_and_paper():
    for n, mutation in enumerate(VISIBLE):
        svg = draw(restyle(SET, {}, [mutation["shows"]], Stream(n)), light=True).svg()
        assert set(re.findall("#[0-9a-f]+", svg)) == {"#1b1a17", "#ffffff"}
    assert line_art("<g fill='red' stroke='#000000'/>") == "<g fill='#ffffff' stroke='#000000'/>"


@pytest.mark.parametrize("text", ["a goblin", "<svg></svg>", '<svg viewBox="0 0 9"></svg>'])
def test_a_picture_without_a_frame_is_refused(text):
    with pytest.raises(GoblinprintError, match="this picture"):
        frame_of(text)


@pytest.mark.parametrize("black", ["#111", "#222", "#333333", "#231f20", "#231F20"])
def test_light_ink_keeps_the_blacks_that_drawing_programs_write(black):
    assert line_art(f'<g fill="#fc0" stroke="{black}"/>') == f'<g fill="#ffffff" stroke="{black}"/>'


@pytest.mark.parametrize("holding", [{}, {"held": "held-ladle", "stick": "stick-rock"}])
def test_a_standing_figure_is_all_of_a_piece_down_to_the_ground(holding):
    def read(name):
        return (FOLDER / f"{name}.svg").read_text("utf-8")

    for number in range(4):
        face = base_face(SET, Stream("legs", number)) | holding
        bust = draw(face)
        figure = FacePainter(SET, read, light=False).draw(face, standing=True)
        limbs = [layer for layer in figure.layers if layer not in bust.layers]
        body = area(face["body"], limbs[0].matrix)
        legs, hips, *arms = (moved(shape_of(one.svg), one.matrix) for one in limbs)
        assert legs.intersects(hips) and all(body.intersects(one) for one in (hips, *arms))
        assert legs.bounds[3] == pytest.approx(figure.frame[1] + figure.frame[3], abs=3)
        for arm, part in zip(arms, holding.values(), strict=False):
            assert arm.intersects(area(part, limbs[0].matrix))


@pytest.mark.parametrize(
    "last",
    [
        "  tilt: {}",
        "  top: {hides: [hta]}",
        "palettes:\n  hat: {drawn_in: '#000000', random: {a: '#111111'}}",
        "brings:\n  pot:\n    hta: lid",
        "figure:\n  height: 9\n  limbs: []\n  over: hta",
        "figure:\n  height: 9\n  over: hat\n  limbs:\n    - {parts: a, instead: {hta: b}}",
    ],
)
def test_a_faulty_name_in_a_set_is_reported_at_its_own_line(write, last):
    typed = f"frame: [0, 0, 9, 9]\nlayers:\n  hat: {{}}\n{last}\n"
    with pytest.raises(GoblinprintError, match=f"set.yaml:{len(typed.splitlines())}:"):
        read_part(PortraitSet, read_source(write("set.yaml", typed)))
