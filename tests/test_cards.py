"""Ready-made cards and stat blocks, for a game that is not ours."""

import io
from pathlib import Path

import pytest
from contexts import context_of
from PIL import Image
from reading import collisions, letters, picture, says, text, texts

import goblinprint
from goblinprint import GoblinprintError
from goblinprint.art.colours import NAMED
from goblinprint.assets.pictures import Picture
from goblinprint.build.deck.planner import DeckPlanner
from goblinprint.loading.packs import load_pack
from goblinprint.paper.pages import page_of
from goblinprint.templating.stat_block import StatBlocks

LONG = " ".join(f"Sentence number {n} goes on for a little while." for n in range(1, 31))
BEASTS = """
lists:
  l:
    - name: Mill Eel
      kind: Small beast
      HP: 4
      GD: 1
      BRN: 12
      NIM: 9
      NRV: 5
      qty: 2
      text: |
        - Lives in the wheel pit.
        - **Coil**: holds one wader under.
    - name: Bog Rat
      grit: 47
      traits:
        - {name: Keen Nose, desc: It smells you first.}
      attacks:
        - {name: Bite, text: Twice a round., damage: 1d6+2, save: {DC: 11, against: fever}}
"""
EVERY_VALUE = [
    "Keen Nose. It smells you first.",
    "Bite. Damage 1d6+2, Save DC 11, Against fever. Twice a round.",
]


def block_of(write, entry, more=""):
    context = context_of(load_pack(write("p.yaml", f"{more}\nlists: {{l: [{entry}]}}")))
    return StatBlocks(context)(context.game.scope["l"][0])


def planned(write, entries, given="{}", page="poker"):
    """Return each card's faces, and the warnings."""
    deck = f"{{template: deck.html, each: l, with: {given}}}"
    pack = load_pack(write("p/pack.yaml", f"documents: {{d: {deck}}}\nlists: {{l: {entries}}}"))
    context = context_of(pack)
    planner = DeckPlanner(context, pack.content.documents["d"], page_of(page, "a4"))
    cards = [card for entry in context.game.scope["l"] for card in planner.cards(entry)]
    faces = [face for card in cards for back in (0, 1) if (face := planner.face(card, back))]
    return faces, [problem.message for problem in context.warnings]


def words(face):
    return " ".join("".join(run.text for run in one) for one in face.values["words"].paragraphs)


@pytest.mark.parametrize(
    ("entry", "more", "stats"),
    [
        ("{name: A, HP: 4, text: B., Brn: 1, THAC0: 9}", "", "HP 4, Brn 1, THAC0 9"),
        ("{name: A, hp: 4, hit dice: 2, Hit-Points: 0}", "", "HP 4, Hit dice 2, Hit-Points 0"),
        ("{name: A, AC: 1, stats: {STR: 2, DEX: 3}, HP: 4}", "", "AC 1, STR 2, DEX 3, HP 4"),
        ("{name: A, AC: 1, HP: 4, XP: 9}", "stat_block: {order: [hp], hide: XP}", "HP 4, AC 1"),
        (
            "{name: A, AC: 1, stats: {STR: 2, DEX: 3}}",
            "stat_block: {order: DEX}",
            "DEX 3, STR 2, AC 1",
        ),
        ("{name: A, HP: 4, AC: 1}", "labels: {Hp: PV, AC: CA}", "PV 4, CA 1"),
        ("{name: A, colour: red, icon: paw, focus: Wisdom}", "", "Focus Wisdom"),
        (
            "{name: A, colour: murky, chance: 2}",
            "stat_block: {order: chance}",
            "Chance 2, Colour murky",
        ),
    ],
)
def test_stats_come_together_in_the_chosen_order_and_spelt_as_typed(write, entry, more, stats):
    assert ", ".join(map(" ".join, block_of(write, entry, more).stats)) == stats


def test_a_comment_is_never_printed_unless_it_is_asked_for(write):
    entry = "{name: Eel, HP: 4, comment: Too weak?, attacks: [{name: Bite, comment: Or d8}]}"
    block = block_of(write, entry)
    assert block.stats == (("HP", "4"),)
    assert [line.text for one in block.sections for line in one.lines] == ["Bite"]
    assert ("Comment", "Too weak?") in block_of(
        write, entry, "stat_block: {order: [comment]}"
    ).stats


@pytest.mark.parametrize(("other", "boxed"), [("A ring and a witness", False), ("Toes", True)])
def test_a_few_words_are_set_out_as_the_rest_of_their_list_is(write, other, boxed):
    block = block_of(write, f"{{name: Eel, wants: Fingers}}, {{name: Bride, wants: {other}}}")
    assert (bool(block.stats), bool(block.sections)) == (boxed, not boxed)


@pytest.mark.slow
@pytest.mark.parametrize("style", ["classic", "modern", "ornate"])
def test_backs_follow_their_decks_style_and_colour(write, style):
    given = f'{{style: {style}, colour: "#0000c0", icon: moon}}'
    deck = f"{{template: deck.html, page: poker, each: l, back: card-back.html, with: {given}}}"
    pack = write("p.yaml", f"documents: {{d: {deck}}}\nlists: {{l: [Eel]}}")
    (built,) = goblinprint.build(pack, "out", only=["d"], cards="duplex").printouts
    counts = picture(built.path, 1, dpi=60).convert("RGB").getcolors(10**6)
    assert not any(green > blue + 20 for _, (_, green, blue) in counts)
    solid = sum(n for n, (red, _, blue) in counts if blue > red + 90) / (150 * 208)
    assert solid > 0.6 if style == "modern" else 0.01 < solid < 0.2


def test_a_spreadsheets_headings_are_spelt_as_typed_and_each_files_own_way(write):
    write("p/a.csv", "name,BRN,Armour Class\nEel,1,2\n")
    write("p/pack.yaml", "lists: {b: [{name: Rat, Brn: 3}], a: {entries: a.csv}}")
    context = context_of(load_pack(Path("p")))
    eel, rat = (StatBlocks(context)(context.game.scope[name][0]) for name in "ab")
    assert [stat.label for stat in eel.stats + rat.stats] == ["BRN", "Armour Class", "Brn"]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("speed: {walk: 30, fly: 60}", "Speed: Walk 30, Fly 60"),
        ("gear: [rope, lamp, ten feet of pole]", "Gear: rope, lamp, ten feet of pole"),
        ("traits: {Keen Nose: It smells you first.}", "TRAITS Keen Nose. It smells you first."),
        ("moves: [Bite hard., Run away.]", "MOVES • Bite hard. • Run away."),
        ("pet: {name: Toad, HP: 0, tricks: [{name: Hop, far: 2}]}", "HP 0, Tricks Hop (Far 2)"),
        ("acts: [{text: Bites., damage: d6}, {cost: 2}]", "Damage d6. Bites. • Cost 2"),
        (
            "note: Last., text: First., Hates: the sound of bells",
            "First. Hates: the sound of bells Last.",
        ),
    ],
)
def test_every_nested_value_reaches_the_card(write, typed, printed):
    (face,), _ = planned(write, f"[{{name: A, {typed}}}]")
    assert says(words(face), printed), words(face)


def test_a_card_has_its_own_look_or_its_kinds_or_the_decks(write):
    entries = "[{name: A, type: Big beast}, {name: B, kind: Beast, color: '#123'}, {name: C}]"
    given = "{colour: blue, icon: star, kinds: {beast: {colour: red, icon: paw}}}"
    faces, _ = planned(write, entries, given)
    assert [(dict(face.layout.colours)["colour"], face.values["icon"]) for face in faces] == [
        (NAMED["red"], "icons/paw"),
        ("#112233", "icons/paw"),
        (NAMED["blue"], "icons/star"),
    ]
    (face,), _ = planned(write, "[{name: A, rarity: Rare}]", "{by: Rarity, kinds: {rare: white}}")
    assert dict(face.layout.colours)["lettering"] != "#ffffff"


def test_a_misspelt_name_to_hide_is_warned_of(write):
    _, warnings = planned(write, "[{name: A, price: 2}]", "{hide: [prise]}")
    assert warnings == ['nothing has an attribute called "prise"']


def test_a_misspelt_look_is_printed_with_a_warning(write):
    (face,), warnings = planned(write, "[{name: A, icon: swrod, colour: gren}]")
    assert [stat["value"] for stat in face.values["stats"]] == ["swrod", "gren"]
    assert says(warnings[0], 'no icon "swrod"') and says(warnings[1], '"gren" is not a colour')


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("{style: fancy}", 'cannot be "fancy"'),
        ("{continue: yes}", 'cannot be "yes"'),
        ("{icon: swrod}", 'no icon "swrod"'),
        ("{kinds: {a: gren}}", "not a colour"),
        ("{kinds: {a: {icno: paw}}}", 'no "icno"'),
        ("{kinds: [a, b]}", "gives each kind"),
    ],
)
def test_a_bad_option_is_refused_with_its_line(write, given, message):
    with pytest.raises(GoblinprintError) as failure:
        planned(write, "[A]", given)
    (problem,) = failure.value.problems
    assert message in problem.message and problem.at.line == 1 and problem.hint


@pytest.mark.parametrize("style", ["classic", "modern", "ornate"])
def test_a_picture_takes_only_the_room_that_the_words_leave(write, style):
    art = "art: things/boot"
    entries = f"""[{{name: A, text: Short.}}, {{name: B, text: "{LONG[:700]}", icon: paw}},
      {{name: C, text: Short., {art}}}, {{name: D, text: "{LONG[:400]}", {art}}}]"""
    (bare, wordy, short, long), _ = planned(write, entries, f"{{style: {style}}}")
    assert not bare.layout.picture and not wordy.layout.picture and wordy.layout.icon
    assert short.layout.picture.height > long.layout.picture.height > 15


@pytest.mark.parametrize(
    ("where", "page"), [("card", "poker"), ("card", "mini"), ("back", "poker")]
)
def test_long_text_continues_and_loses_no_word(write, where, page):
    entries = f'[{{name: A, HP: 3, text: "**{LONG}**"}}]'
    faces, _ = planned(write, entries, f"{{continue: {where}}}", page)
    assert faces[1:] and " ".join(map(words, faces)).split() == LONG.split()
    assert all(words(face).strip().endswith("while.") for face in faces)
    assert all(run.bold for one in faces[-1].values["words"].paragraphs for run in one)
    assert faces[-1].values["kind"] == f"{len(faces)}/{len(faces)}"


def test_every_icon_is_listed_and_can_be_stamped(write):
    context = context_of(load_pack(write("p.yaml", "pack: {title: A}")))
    page = (Path(__file__).parents[1] / "docs/cards.md").read_text("utf-8")
    listed = page.partition("The icons are ")[2].partition(".")[0].replace(" and ", ", ")
    assert sorted(listed.replace(",", " ").split()) == sorted(icons := StatBlocks(context).icons)
    assert all(isinstance(context.pictures.art(f"icons/{name}"), Picture) for name in icons)


def test_a_card_of_stats_alone_shows_them_large_or_else_runs_them_in(write):
    many = ", ".join(f"Number {n}: {n}" for n in range(30))
    (few, crowd), _ = planned(write, f"[{{name: A, HP: 1}}, {{name: B, art: things/boot, {many}}}]")
    assert few.layout.title and few.layout.stat_scale > 1.4
    assert crowd.layout.picture and says(words(crowd), "Number 28 28 · Number 29 29")


def built(write, documents, lists=BEASTS, **options):
    write("p/pack.yaml", f"documents: {documents}\n{lists}")
    kit = goblinprint.build("p", "out", only=["d"], seed="a", **options)
    return [printout.path for printout in kit.printouts]


def test_a_deck_prints_its_stats_bullets_and_nested_values_but_not_its_copies(write):
    (pdf,) = built(write, "{d: {template: deck.html, page: poker, each: l, copies: qty}}")
    found = text(pdf)
    assert found.count("Mill Eel") == 2 and "qty" not in found.lower()
    assert says(found, "HP 4 GD 1 BRN 12 NIM 9 NRV 5 • Lives in the wheel pit. • Coil")
    assert all(says(found, line) for line in EVERY_VALUE)
    bullets = [box for letter, box, _ in letters(pdf) if letter == "•"]
    assert bullets[0][0] == pytest.approx(bullets[1][0]) and bullets[0][1] > bullets[1][1] + 8


@pytest.mark.slow
def test_a_cell_keeps_its_lines_and_a_missing_icon_is_an_error(write):
    write("p/c.csv", 'name,text\nChoice,"![](star) Pick one:\nDraw 1\n\nZap ![](bolt)"\n')
    deck, lists = "{d: {template: deck.html, page: poker, each: l}}", "lists: {l: {entries: c.csv}}"
    (pdf,) = built(write, deck, lists)
    pick, draw, zap = (next(b[1] for c, b, _ in letters(pdf) if c == first) for first in "PDZ")
    assert draw - zap > pick - draw > 8
    write("p/c.csv", "name,text\nToll,Pay ![](no-such-file.svg) to cross.\n")
    with pytest.raises(GoblinprintError, match=r"c\.csv:2.*no-such-file"):
        built(write, deck, lists)


@pytest.mark.slow
@pytest.mark.parametrize(("focus", "colour"), [("top", (255, 0, 0)), ("bottom", (0, 0, 255))])
def test_a_photo_fills_its_window_around_its_focus(write, focus, colour):
    photo, file = Image.new("RGB", (100, 400), "red"), io.BytesIO()
    photo.paste("blue", (0, 200, 100, 400))
    photo.save(file, "PNG")
    write("p/a.png", file.getvalue())
    deck = "{d: {template: deck.html, page: poker, each: l, with: {style: modern}}}"
    lists = f"lists: {{l: [{{name: A, text: B., art: a.png, focus: {focus}}}]}}"
    card = picture(built(write, deck, lists, target="digital")[0], dpi=50)
    assert {card.getpixel((x, y)) for x in (2, card.width - 3) for y in (2, 70)} == {colour}


@pytest.mark.slow
@pytest.mark.parametrize("style", ["classic", "modern", "ornate"])
def test_long_text_runs_on_to_the_back_of_its_own_card(write, style):
    given = f"{{style: {style}, continue: back, icon: skull}}"
    deck = f"{{d: {{template: deck.html, page: poker, each: l, with: {given}}}}}"
    lists = f'pack: {{title: Fens}}\nlists: {{l: [{{name: A, HP: 2, text: "{LONG}"}}, Short]}}'
    fronts, backs = built(write, deck, lists, target="digital")
    assert says(texts(fronts)[0], "number 1 goes") and says(texts(backs)[0], "number 30 goes")
    assert says(texts(backs)[1], "Fens") and not collisions(fronts)


@pytest.mark.slow
def test_a_heading_on_screen_is_letters_and_a_thin_rule(write):
    deck = "{d: {template: deck.html, page: poker, each: 'nth(l, 2)'}}"
    (pdf,) = built(write, deck, target="digital")
    card = picture(pdf, dpi=144).convert("L")
    _, low, _, high = next(box for letter, box, _ in letters(pdf) if letter == "C")
    down = range(card.height - round(2 * high), card.height - round(2 * low))
    assert 1 <= sum(card.getpixel((card.width - 60, y)) < 220 for y in down) <= 3


@pytest.mark.slow
def test_a_card_that_cannot_hold_its_text_says_how_to_continue(write):
    deck = "{d: {template: deck.html, page: mini, each: l}}"
    with pytest.raises(GoblinprintError, match=r"(?s)no room for its text.*continue: card"):
        built(write, deck, f'lists: {{l: [{{name: A, text: "{LONG}"}}]}}')


@pytest.mark.slow
@pytest.mark.parametrize("template", ["adventure.html, page: half", "one-page-dungeon.html"])
def test_an_adventure_prints_any_games_enemies(write, template):
    rooms = "[{name: Pit, text: Wet., enemies: [{name: Bog Rat, count: d4}, Toad]}]"
    toad = "{name: Toad, rank: 1, pieces: 2, warts: 31}"
    mill = f"adventures: {{mill: {{title: Mill, rooms: {rooms}, enemies: [{toad}]}}}}"
    document = f"{{d: {{template: {template}, with: {{adventure: mill}}}}}}"
    found = text(built(write, document, BEASTS + mill)[0])
    assert all(says(found, line) for line in ["Grit 47", "Warts 31", "Rank 1", *EVERY_VALUE])


@pytest.mark.slow
def test_a_page_of_tables_prints_every_nested_value(write):
    found = text(built(write, "{d: {template: tables.html, with: {tables: l}}}")[0])
    assert all(says(found, line) for line in ["BRN", *EVERY_VALUE])


@pytest.mark.slow
@pytest.mark.parametrize("embed", ['stats("Bog Rat")', 'table("l")'])
def test_a_chapter_prints_every_nested_value(write, embed):
    write("p/c.md", f"# Beasts\n\n{{{{ {embed} }}}}\n")
    found = text(built(write, "{d: {template: zine.html, page: full, chapters: c.md}}")[0])
    assert all(says(found, line) for line in ["47", *EVERY_VALUE])


def test_words_continue_on_as_few_cards_as_they_can(write):
    sentences = LONG.replace(". ", ".|").split("|") * 2
    entries = ", ".join(
        f'{{name: A{n}, text: "{" ".join(sentences[:n])}"}}' for n in range(30, 60, 2)
    )
    faces, _ = planned(write, f"[{entries}]", "{continue: card}")
    thirds = [face for face in faces if face.values["kind"] == "3/3"]
    last_pair = [face for face in faces if face.values["kind"] == "2/2"][-1]
    assert thirds and last_pair.layout.size == 7.5


@pytest.mark.parametrize("style", ["classic", "modern", "ornate"])
def test_a_card_with_only_a_name_and_an_icon_has_no_box_of_negative_size(write, style):
    (face,), _ = planned(write, "[Fog]", f"{{style: {style}, icon: skull}}")
    boxes = [part for part in face.layout if hasattr(part, "height")]
    assert min(box.height for box in boxes) >= 0
