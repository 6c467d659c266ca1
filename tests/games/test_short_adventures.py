"""The adventures of Gobbos, Goblin Market and Tablespess."""

import pytest
from reading import says, text, texts

import goblinprint
from goblinprint.build.roles import turn_tonight

BOOKLETS = [
    ("gobbos", "soft-boiled", 12),
    ("goblin-market", "the-moon", 8),
    ("tablespess", "sorry-we-missed-you", 12),
]
OWN_ADVENTURE = """
adventures:
  well:
    title: Down the Well
    rooms:
      - {name: Bucket, enemies: [Toad], finds: a wet sock}
      - {name: Grotto, finds: [{name: Pearl, kind: Gem, text: Shiny.}, A comb]}
    enemies: [{name: Toad, rank: 1, pieces: 2, loot: A wart}]
"""


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("gobbos", "soft-boiled soft-boiled-map soft-boiled-npcs gift-cards"),
        ("goblin-market", "the-moon the-moon-scenes the-moon-enemies"),
        ("tablespess", "sorry-we-missed-you depot-map depot-npcs depot-loot"),
    ],
)
def test_tonight_has_the_adventure_and_its_cards(game, names):
    pack = goblinprint.load(game)
    assert [name for name in names.split() if turn_tonight(pack, name) is None] == []


@pytest.mark.slow
@pytest.mark.parametrize(("game", "name", "pages"), BOOKLETS)
def test_a_booklet_fills_its_sheets_in_its_own_games_terms(printed, game, name, pages):
    booklet = texts(printed(game, name, "letter"))
    assert len(booklet) == pages
    assert says(booklet[-2], "Endings") and says(booklet[-2], "no part of the game")
    assert [word for word in ("Rank", "Piece", "Counters") if word in " ".join(booklet)] == []


@pytest.mark.slow
def test_an_npcs_dice_and_defences_follow_the_rules(printed):
    # A Veteran at tier 4 has strong skills at tier 5, ordinary at 4 and weak at 3. Defence adds 2.
    table_one = texts(printed("gobbos", "soft-boiled", "letter"))[6]
    assert says(table_one, "d8, d10") and says(table_one, "Striking 7, Sneaking 6, Scamming 5")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "removed", "deck", "kept", "lost"),
    [
        ("gobbos", "lists.shifts.Weak", "soft-boiled-npcs", "Sir Benedict", "Washer-Up"),
        ("tablespess", "lists.elements.Explosive", "depot-loot", "Bubble Wrap", "Franking"),
    ],
)
def test_a_house_pack_may_remove_what_a_card_needs(write, run, game, removed, deck, kept, lost):
    house = write("house.yaml", f"pack: {{extends: {game}}}\nremove: [{removed}]")
    run("build", house, "--only", deck, "-o", "kit")
    cards = text(f"kit/house/{deck}.pdf")
    assert says(cards, kept) and not says(cards, lost)


@pytest.mark.slow
def test_a_house_packs_adventure_borrows_the_booklet_and_shows_its_loot(write, run):
    house = write("house.yaml", "pack: {extends: gobbos}" + OWN_ADVENTURE)
    only = ["--only", "soft-boiled", "--only", "soft-boiled-npcs"]
    run("build", house, "--adventure", "well", *only, "-o", "kit")
    rooms = next(page for page in texts("kit/house/soft-boiled.pdf") if says(page, "a wet sock"))
    for loot in ("A wart", "Pearl (Gem). Shiny.", "A comb"):
        assert says(rooms, loot)
