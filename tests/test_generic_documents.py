"""The ready-made templates, on the example game and on awkward packs."""

from pathlib import Path

import pytest
import yaml
from reading import PAPER_MM, letters, says, sizes_mm, text, texts

import goblinprint

EXAMPLE = Path(__file__).parent.parent / "examples" / "goblin-post"
SEED = "second-class"

SOGGY_WARREN = """
pack: {title: The Soggy Warren, extends: goblindom}
tables:
  puddles:
    title: What is in the puddle
    dice: d8
    repeats_count_as: 1
    rows:
      1: Water, disappointingly
      2-5: "[[2d4]] leeches"
      6-7: A boot holding [[smells]]
      8*: The puddle looks back
  smells:
    rows: [wet dog, "old, cold soup"]
documents:
  puddles: {template: tables.html, page: half, with: {tables: [puddles, smells]}}
"""
SMALL_CARDS = "documents: {small: {template: pregen-card.html, page: mini, each: characters}}"
ONLY_A_NAME = """
lists: {names: [Grub, Snag]}
character: {name: {deal: names}}
"""
ODD_TESTS = """
odds:
  plain: {dice: 2d6}
  contest:
    for: {mine: 1 to 3, theirs: 1 to 4}
    dice: {a: "{{ mine }}d4", b: "{{ theirs }}d4"}
    result: '"win" if a > b else "lose"'
    outcomes: [win, lose]
  bands:
    for: {bonus: -1 to 1, mood: [calm, cross]}
    dice: d8
    result: total(dice) + bonus
    outcomes: {low: 2-, middle: 3-6, high: 7+}
"""


def big_recipe():
    """Thirty fields of every kind, many with labels that are far too long."""
    long = "of the Most Ancient and Worshipful Company of Rat Catchers"
    kinds = [
        {"roll": "d100"},
        {"pick": "moods"},
        {"pick": "things", "count": "1 to 3"},
        {"spread": [3, 2, 1], "over": ["Grit", "Extraordinarily long sightedness", "Luck"]},
        {"pick": "things", "note": "Ask the player on your left what this means. " * 3},
        {"blank": 2},
    ]
    fields = {
        f"field_{n}": kinds[n % 6] | ({"label": f"Badge {n} {long}"} if n % 5 == 0 else {})
        for n in range(30)
    }
    things = [{"name": f"Thing {n}", "text": "is heavy and damp", "weight": n} for n in range(9)]
    return yaml.safe_dump(
        {
            "pack": {"title": f"The Book {long}", "tagline": f"A game {long}. " * 3},
            "lists": {"names": ["Grub", "Snag"], "moods": ["Glum", "Perky"], "things": things},
            "character": {"name": {"deal": "names"}, **fields},
        },
        sort_keys=False,
    )


def build(pack, output, *only, paper="a4", **options):
    kit = goblinprint.build(str(pack), output, only=only, seed=SEED, paper=paper, **options)
    return {printout.name: printout.path for printout in kit.printouts}


def words_of(value):
    if isinstance(value, list):
        return [word for item in value for word in words_of(item)]
    if isinstance(value, dict):
        named = [value["name"], value.get("text", "")] if "name" in value else None
        return named or [str(score) for score in value.values()]
    return [] if value is None else [str(value)]


def written(name):
    return yaml.safe_load((EXAMPLE / name).read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def post(tmp_path_factory):
    wanted = ("pregens", "pregen-cards", "reference", "screen", "parcels")
    return build(EXAMPLE, tmp_path_factory.mktemp("post"), *wanted)


@pytest.mark.slow
def test_the_whole_example_builds_on_letter_in_light_ink(tmp_path):
    kit = build(EXAMPLE, tmp_path, paper="letter", ink="light")
    for name in ("sheet", "pregens", "reference", "customers", "standees"):
        assert set(sizes_mm(kit[name])) == {PAPER_MM["letter"]}
    assert says(text(kit["stores"]), "Padded trousers quilted where it matters")


def test_the_example_has_no_templates():
    assert {path.suffix for path in EXAMPLE.rglob("*")} == {".yaml"}


def test_each_postie_is_on_its_own_sheet_and_on_a_card(post, ask):
    posties = ask("roll", EXAMPLE, "character", "-n", 6, "--seed", SEED)
    cards = text(post["pregen-cards"])
    for postie, page in zip(posties, texts(post["pregens"]), strict=True):
        del postie["wages"]
        for word in words_of(list(postie.values())):
            assert says(page, word) and says(cards, word)
        assert " ".join(words_of(postie["scores"])) in page
        assert "Wages" not in page


def test_the_reference_has_every_rule_and_the_counted_odds(post):
    page = text(post["reference"])
    assert all(says(page, rule["title"]) for rule in written("rules.yaml")["rules"].values())
    assert says(page, "The office shuts after 6 bells")
    assert "15% 20% 25% 30%" in page
    assert " ".join(f"{round(100 - (20 - n) ** 2 / 4)}%" for n in (3, 4, 5, 6)) in page


def test_the_screen_has_the_whole_d66_on_one_panel_in_large_type(post):
    rows = written("gm.yaml")["tables"]["troubles"]["rows"]
    panels = texts(post["screen"])
    assert any(all(says(p, f"{roll} {row}") for roll, row in rows.items()) for p in panels)
    above_the_foot = [size for _, box, size in letters(post["screen"]) if box[1] > 42]
    assert min(above_the_foot) > 10.95


def test_a_list_becomes_cards_with_every_attribute_and_its_copies(post):
    cards = text(post["parcels"])
    for parcel in written("gm.yaml")["lists"]["parcels"]["entries"]:
        assert says(cards, f"Fee {parcel['fee']} {parcel['text']} Inside: {parcel['inside']}")
        assert cards.count(parcel["text"][:12]) == parcel.get("copies", 1)


def test_a_pack_with_only_a_name_gets_every_usual_document(write):
    kit = build(write("bare.yaml", ONLY_A_NAME), "out", paper="letter")
    for name in ("sheet", "reference"):
        assert sizes_mm(kit[name]) == [PAPER_MM["letter"]]
    assert "Grub" in text(kit["pregens"]) and "Grub" in text(kit["pregen-cards"])


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.slow
def test_thirty_fields_run_on_to_more_pages_and_lose_nothing(write, ask, paper):
    pack = write("big.yaml", big_recipe() + SMALL_CARDS)
    kit = build(pack, "out", "pregens", "pregen-cards", "small", paper=paper)
    pages = texts(kit["pregens"])
    each = len(pages) // 6
    assert each > 1 and not any("continued" in page for page in pages)
    (first,) = ask("roll", pack, "character", "--seed", SEED)
    sheet = " ".join(pages[:each])
    assert all(says(sheet, word) for word in words_of(list(first.values())))
    assert sheet.count("damp") == sum(word.count("damp") for word in words_of([*first.values()]))
    assert says(text(kit["pregen-cards"]), f"Field 28: {first['field_28']['name']}")
    assert says(text(kit["small"]), "The rest is on the full sheet.")


@pytest.mark.slow
def test_odds_with_no_parameter_and_with_several(write):
    page = text(build(write("odd.yaml", ONLY_A_NAME + ODD_TESTS), "out", "reference")["reference"])
    assert "3% 6% 8% 11%" in page
    assert says(page, "Mine 1 38% 6%")
    assert says(page, "Bonus −1 Low 38% 38% Middle 50% 50% High 13% 13%")


def test_a_house_rules_handout_is_one_half_page(write):
    (page,) = texts(build(write("soggy.yaml", SOGGY_WARREN), "out", "puddles")["puddles"])
    for words in ("What is in the puddle", "2–5 2d4 leeches", "then counts as 1", "old, cold soup"):
        assert says(page, words)


@pytest.mark.slow
def test_a_wide_grid_stays_a_grid(write):
    trades = ["Kitchen forager", "Leatherworker", "Mendicant priest", "Beetleherd", "Wireworker"]
    write("p/c.md", '# Trades\n\n{{ table("trades") }}')
    pack = f"""
        tables:
          trades:
            dice: none
            rows: |
              | Hit points | 1 | 2 | 3 | 4 | 5 |
              |---|---|---|---|---|---|
              | 1 | {" | ".join(trades)} |
        documents:
          page: {{template: tables.html}}
          book: {{template: zine.html, page: half, chapters: [c.md], with: {{columns: 2}}}}
    """
    kit = build(write("p/pack.yaml", pack).parent, "out", "page", "book")
    assert says(text(kit["book"]), "Hit points 1 2 3 4 5")
    assert text(kit["page"]).count("Hit points") > 1 and "1:" not in text(kit["page"])
    assert all(says(text(kit["page"]), trade) for trade in trades)


def test_a_misspelt_table_is_named_with_its_line(write, run):
    write("soggy.yaml", SOGGY_WARREN.replace("[puddles, smells]", "[puddles, smels]"))
    said = run("build", "soggy.yaml", "--only", "puddles", status=1).stderr
    assert "soggy.yaml:16" in said and "smells" in said


@pytest.mark.parametrize("rows", [160, pytest.param(900, marks=pytest.mark.slow)])
def test_a_long_table_repeats_its_heading_and_keeps_every_row(write, rows):
    lines = [f"Omen number {n}, which bodes ill for somebody nearby" for n in range(rows)]
    pack = write("omens.yaml", yaml.safe_dump({"tables": {"portents": {"rows": lines}}}))
    pages = texts(build(pack, "out", "tables")["tables"])
    assert len(pages) > 1 and all("Portents" in page for page in pages)
    assert " ".join(pages).count("Omen number") == rows
