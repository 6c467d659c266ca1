"""`build --from`: a saved party in every document of a kit."""

from pathlib import Path

import pytest
import reading
from PIL import Image

PACK = """
    settings: {party: {default: 3, range: 1 to 3}}
    lists: {names: [Ana, Bo, Cy, Di, Ed, Flo], tricks: [Hide, Bite, Run]}
    character:
      name: {deal: names}
      level: {default: 1, veteran: level > 1}
      tricks: {pick: tricks, count: 1, advice: {Too busy: count(tricks) < 3}}
    documents: {roster: {template: zine.html, chapters: roster.md}}
"""


@pytest.fixture
def party(write):
    write("p/pack.yaml", PACK)
    write("p/roster.md", "# Us\n\n{{ party }} play: {{ join(characters) }}.\n\n{{ pregen(1) }}")
    return lambda characters: write("party.yaml", f"game: ./p\ncharacters: {characters}")


def roster(run, *options):
    run("build", "--from", "party.yaml", "--only", "roster", *options)
    return reading.text("output/p/roster.pdf")


@pytest.mark.slow
def test_a_rename_gets_past_the_cache_and_the_size_follows_the_file(party, run):
    party("[Grub, Snag]")
    assert reading.says(roster(run), "2 play: Grub, Snag.")
    party("[Wort, Snag]")
    renamed = roster(run)
    assert renamed.count("Wort") >= 2 and "Grub" not in renamed
    assert reading.says(roster(run, "--set", "party=1"), "1 play: Wort, Snag.")


def test_a_changed_portrait_gets_past_the_cache(party, run):
    party("[{name: Grub, portrait: me.png}]")
    printed = set()
    for colour in ("red", "blue"):
        Image.new("RGB", (300, 300), colour).save("me.png")
        roster(run)
        printed.add(Path("output/p/roster.pdf").read_bytes())
    assert len(printed) == 2


def test_a_veteran_hears_only_advice(party, run):
    party("[{name: New, tricks: [Hide, Run]}, {name: Old, level: 2, tricks: [Hide, Run, Bite]}]")
    for _cold_then_cached in range(2):
        warnings = run("build", "--from", "party.yaml", "--only", "roster").stderr
        assert "New: tricks has 2" in warnings
        assert "Old: Too busy" in warnings and "Old: tricks" not in warnings


@pytest.mark.slow
def test_a_goblindom_kit_shows_the_saved_goblin_everywhere(write, run):
    write(
        "party.yaml",
        """
        game: goblindom
        characters:
          - {name: Sir Reginald the Damp, role: Shaman, level: 3, portrait: none,
             mutations: [Horns, Hiccups, Extra knee], disgraces: [Leaky],
             gear: [Gerald, {name: Anvil, weight: 3, ap: 2}]}
        """,
    )
    showing = ["pregens", "pregen-cards", "encounters", "tokens", "standees", "adventure"]
    result = run("build", "--from", "party.yaml", *(f"--only={name}" for name in showing))
    assert "new character" not in result.stderr
    for name in showing:
        assert reading.says(reading.text(f"output/goblindom/{name}.pdf"), "Sir Reginald"), name
    booklet = reading.text("output/goblindom/adventure.pdf")
    assert reading.says(booklet, "Leaky") and reading.says(booklet, "Gerald; Anvil (2 AP)")
