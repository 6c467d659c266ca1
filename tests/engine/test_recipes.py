import pytest

import goblinprint

GAME = """
    lists:
      firsts: [Al, Bo, Cy]
      lasts: [Ash, Bog, Cob, Dun]
      names: {combine: "[[firsts]] [[lasts]]"}
      jobs:
        - {name: Cook, tool: Pot, tricks: [Fry, Boil]}
        - {name: Thief, tricks: [Lurk]}
        - {name: Seer, tricks: [Scry], adds: {wits: 2, grit: 1}}
      gear:
        - {name: Pot, price: 3, suit: 1}
        - {name: Mail, price: 2, suit: 1}
        - {name: "Rope, short", price: 1}
        - {name: Crown, price: 99}
    character:
      name: {deal: names}
      job: {deal: jobs}
      trick: {pick: job.tricks}
      omen: {when: job == "Seer", roll: d6}
      base: {spread: [3, 1], over: [Wits, Meat]}
      stats: {formula: "base[it]", over: [Wits, Meat]}
      skills: {spread: 4, over: [Run, Hide, Beg], cap: base.wits + 1}
      grit: {formula: 1 + stats.meat}
      coins: {default: 4}
      gear:
        given: job.tool
        pick: gear
        count: 1 to 3
        spend: coins
        rules: {One suit at most: total(gear.suit) <= 1}
      change: {formula: left(coins)}
      friends: {blank: 2}
"""


@pytest.fixture
def game(write):
    return goblinprint.load(write("game.yaml", GAME))


def names(entries):
    return [entry["name"] for entry in entries]


def test_every_character_follows_the_recipe(game):
    for one in goblinprint.roll(game, count=300, seed="s"):
        job, gear = one["job"]["name"], names(one["gear"])
        assert one["trick"]["name"] in one["job"]["tricks"]
        assert (one["omen"] in range(1, 7)) == (job == "Seer")
        assert sorted(one["base"].values()) == [1, 3]
        assert one["stats"]["Wits"] == one["base"]["Wits"] + 2 * (job == "Seer")
        assert one["grit"] == 1 + one["base"]["Meat"] + (job == "Seer")
        assert sum(one["skills"].values()) == 4
        assert max(one["skills"].values()) <= one["base"]["Wits"] + 1
        assert "Pot" in gear or job != "Cook"
        assert not {"Pot", "Mail"} <= set(gear)
        paid = sum(item["price"] for item in one["gear"]) - 3 * (job == "Cook")
        assert one["change"] == 4 - paid >= 0


def test_dealing_repeats_nothing_until_the_deck_runs_out(game):
    batch = goblinprint.roll(game, count=24, seed="s")
    for start in (0, 12):
        assert len({one["name"] for one in batch[start : start + 12]}) == 12
    assert len({word for one in batch[:3] for word in one["name"].split()}) == 6
    for start in range(0, 24, 3):
        assert len({one["job"]["name"] for one in batch[start : start + 3]}) == 3


def test_a_character_is_the_same_alone_as_in_a_batch(game):
    assert (
        goblinprint.roll(game, start=7, seed="s") == goblinprint.roll(game, count=9, seed="s")[6:7]
    )


def test_pinning_changes_only_what_depends_on_it(game):
    free = goblinprint.roll(game, count=20, seed="s")
    pinned = goblinprint.roll(game, count=20, seed="s", settings={"Job": " thief"})
    assert {one["trick"]["name"] for one in pinned} == {"Lurk"}
    for field in ("name", "base", "skills"):
        assert [one[field] for one in free] == [one[field] for one in pinned]


@pytest.mark.parametrize(
    ("pin", "holds"),
    [
        ({"omen": 6}, lambda one: one["job"]["name"] == "Seer" and one["omen"] == 6),
        ({"trick": "Boil"}, lambda one: one["job"]["name"] == "Cook"),
        ({"grit": 5}, lambda one: one["job"]["name"] == "Seer" and one["base"]["Meat"] == 3),
        ({"gear": "Rope, short, Mail"}, lambda one: names(one["gear"]) == ["Rope, short", "Mail"]),
        ({"base": "wits 1, Meat: 3"}, lambda one: one["base"] == {"Wits": 1, "Meat": 3}),
        ({"coins": 200, "gear": "Crown"}, lambda one: "Crown" in names(one["gear"])),
        ({"name": "007"}, lambda one: one["name"] == "007"),
    ],
)
def test_any_field_can_be_set_and_earlier_ones_give_way(game, pin, holds):
    assert all(map(holds, goblinprint.roll(game, count=6, seed="s", settings=pin)))


@pytest.mark.parametrize(
    ("pins", "why"),
    [
        (["job=Thief", "omen=3"], "a character with job Thief has no omen; that takes job Seer"),
        (["job=Theif"], 'did you mean "Thief"'),
        (["jbo=Thief"], 'did you mean "job"'),
        (["omen=7"], "cannot give 7"),
        (["gear=Crown"], "costs 99, with only 4 coins"),
        (["base=Wits 2, Meat 2"], "must share out 3, 1"),
        (["grit=40"], "grit follows from stats, and never came to 40"),
        (["coins=lots"], "is a number"),
    ],
)
def test_an_impossible_set_says_why(game, run, pins, why):
    options = [word for pin in pins for word in ("--set", pin)]
    assert why in run("roll", "game.yaml", "character", *options, status=1).stderr


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ("{pick: '[1, 2]', count: 3}", "cannot be met"),
        ("{roll: d6, rules: {Too low: x > 6}}", "cannot be met: Too low"),
        ("{formula: later}", 'move it above "x"'),
        ("{pick: nowhere}", 'nothing is called "nowhere"'),
        ("{roll: d6, default: 1}", "just one of"),
        ("{roll: d6, spend: later}", "`spend` goes with pick"),
    ],
)
def test_a_bad_recipe_is_refused_at_its_line(write, run, field, words):
    write("p.yaml", f"character:\n  name: {{default: A}}\n  x: {field}\n  later: {{default: 1}}\n")
    complaint = run("roll", "p.yaml", "character", status=1).stderr
    assert "p.yaml:3:" in complaint
    assert words in complaint


@pytest.mark.parametrize(
    ("pack", "pins", "why"),
    [
        (
            "goblin-world",
            ["career=Cutter", "moves=Assassin"],
            "Assassin (career: Blackblade) is not open to a character with career Cutter; "
            "moves may be Bloodcrazed, Brute,",
        ),
        ("tablespess", ["primary=Pistol"], "Pistol (slot: Secondary) is not open to a new"),
        ("goblin-market", ["damage=5"], "Damage must fit in the boxes"),
    ],
)
@pytest.mark.slow
def test_a_choice_that_is_not_open_is_explained_without_its_formula(run, pack, pins, why):
    options = [word for pin in pins for word in ("--set", pin)]
    said = run("roll", pack, "character", *options, status=1).stderr
    assert why in said and "it." not in said


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ("{pick: [firsts, names]}", "with another list"),
        ("{pick: [names, firsts]}", "with another list"),
        ("{deal: names, count: 2}", "with `count`"),
        ("{pick: names, where: it != name}", "with `where`"),
    ],
)
def test_a_combined_list_is_refused_where_a_part_of_the_field_would_be_ignored(
    write, run, field, words
):
    lists = 'lists: {firsts: [Al, Bo], names: {combine: "[[firsts]] [[firsts]]"}}'
    write("p.yaml", f"{lists}\ncharacter:\n  name: {{deal: names}}\n  x: {field}\n")
    complaint = run("roll", "p.yaml", "character", status=1).stderr
    assert "p.yaml:4:" in complaint and words in complaint
