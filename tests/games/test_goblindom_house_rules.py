"""A rule that a house pack changes is changed wherever it is printed."""

import json
import re

from reading import says, text
from test_goblindom_handouts import source, words

HOUSE = "pack: {title: House, extends: goblindom}\n"


def test_half_health_follows_the_house_on_cards(write, run):
    write(
        "house.yaml",
        HOUSE
        + """
values:
  half_health_pieces: "{{ each(numbers(1, 24), it - 1) }}"
documents:
  enemies:
    template: cards/enemy.html
    page: poker
    each: where(bestiary, it == "Giant Mole")
    variant: {blank: 1 > 2, disgraces: 1 < 2}
""",
    )
    run("build", "house.yaml", "--only", "enemies", "-o", "kit")
    card = text("kit/house/enemies.pdf")
    assert says(card, "Health 6, half at 5")
    # The dial's mark is the only other 5, and nothing is left at 3 but the Rank.
    assert re.findall(r"\b[35]\b", card.replace("Rank 3", "")) == ["5", "5"]


def test_the_order_of_initiative_follows_the_house_on_the_roster_and_markers(write):
    rule = 'values: {initiative_order: "sort(characters, -it.weight)"}'
    house = write("house.yaml", HOUSE + rule).resolve()
    roster = re.findall(r'"weight">(\d+)', source("encounters", game=house))
    markers = re.findall(r"<br>Weight (\d+)", source("tokens", game=house))
    assert roster == markers == sorted(roster, key=int, reverse=True)
    assert roster[0] != roster[-1]


def test_the_worked_examples_follow_the_houses_dice_and_words(write):
    house = write(
        "dice.yaml",
        HOUSE
        + """
values:
  example_enemy: Cave Troll
  number_phrases: ["Total #"]
odds:
  challenge:
    for: {gap: -4 to 4}
    dice: "{{ 3 + abs(gap) }}d8"
    result: highest(3)
    outcomes: [11-, 12-17, 18+]
""",
    ).resolve()
    book = source("rules", game=house, characters=())
    assert "caught a Cave Troll" in words(book)
    examples = re.findall(r'<p class="dice">(.*?)</p>', book, re.DOTALL)
    assert len(examples) == 5
    for example in examples:
        pool = [int(face) for face in re.findall(r'die (?:kept)?">(\d)', example)]
        kept = [int(face) for face in re.findall(r'die kept">(\d)', example)]
        assert kept == sorted(pool)[-3:]
        band = "11−" if sum(kept) < 12 else "12–17" if sum(kept) < 18 else "18+"
        assert f"Total\u00a0{sum(kept)}: that is {band}" in example


def test_the_counters_command_follows_the_house(write, run):
    write("house.yaml", HOUSE + "values: {counter_command: {pieces: 3 to 20, numbers: []}}")
    run("counters", "Siege:20; kind=Threat", "--pack", "house.yaml")
    assert says(text("output/counters.pdf"), "Threat · 20 Pieces")
    for wrong, message in ("2", "3 to 20 Pieces"), ("Lock:4; failures=1", "marks=…, full=…\n"):
        assert message in run("counters", wrong, "--pack", "house.yaml", status=2).stderr


def test_a_pack_with_no_rules_for_counters_has_goblindoms(write, run):
    counters = "{template: counter.html, page: poker, each: clocks}"
    write(
        "own.yaml",
        f"lists: {{clocks: [{{name: A, pieces: 4}}]}}\ndocuments: {{counters: {counters}}}",
    )
    run("counters", "Lock:12; failures=1", "--pack", "own.yaml")
    assert says(text("output/counters.pdf"), "Fails")
    assert "2 to 12 Pieces" in run("counters", "13", "--pack", "own.yaml", status=2).stderr


def test_the_sheets_rows_add_up_to_the_total_under_a_house_rule_for_supplies(write, run):
    rules = (
        "character: {rations_weight: {formula: rations * 7}, tails_weight: {formula: tails * 3}}"
    )
    write("house.yaml", HOUSE + rules)
    pins = ["--set", "rations=5", "--set", "tails=9"]
    goblin = json.loads(
        run("roll", "house.yaml", "character", *pins, "--seed", "s", "--json").stdout
    )
    run("pregens", "house.yaml", "-n", "1", *pins, "--seed", "s", "-o", "one.pdf")
    goblin = goblin[0] if isinstance(goblin, list) else goblin
    items = [goblin["weapon"], goblin.get("magistick"), *goblin["gear"]]
    total = 35 + 27 + sum(item["weight"] for item in items if item)
    assert {"35", "27", str(total)} <= set(text("one.pdf").split())
