"""The rules of editing a party, and the command's own errors."""

import json
import math
import socket

import pytest
from pydantic import ValidationError
from reading import texts

from goblinprint import api, bundle
from goblinprint.web import history
from goblinprint.web.changes import apply_change
from goblinprint.web.choices import Choices
from goblinprint.web.history import History
from goblinprint.web.messages import Change

GAME = """
settings: {party: {default: 2, range: 1 to 3}}
lists:
  names: [Ada, Bo, Cy, Di, Ed, Flo, Gus, Hal]
  jobs: [{name: Cook, tool: Pan}, {name: Monk, tool: Bell}]
  kit: [{name: Pan, weight: 2}, {name: Bell, weight: 1}, {name: "Rope, short", weight: 1}]
  hymns: [Low, High]
  tricks: [Hop, Hide, Hum]
character:
  name: {deal: names}
  job: {pick: jobs}
  hymn: {when: job == "Monk", pick: hymns}
  level: {default: 1, veteran: level > 1}
  tricks: {pick: tricks, count: level}
  ranks: {roll: d4, over: tricks}
  kit: {given: job.tool, pick: kit, count: 1}
  load: {formula: total(kit.weight), advice: {Too heavy: load < 3}}
"""
COOK = {"name": "Ada", "job": "Cook", "level": 1, "tricks": ["Hop"], "ranks": {"Hop": 3}}
COOK |= {"kit": ["Pan", "Rope, short"], "number": 1, "player": "Ann"}


@pytest.fixture(scope="module")
def pack():
    return api.load({"pack.yaml": GAME})


def edited(pack, *edit):
    return api.edit_character(pack, COOK, api.Edit(*edit), "salt", set(), seed="s")


def seated(pack, choices):
    return api.seat_party(pack, choices.lineup, "s", choices.settings)


def test_a_new_job_swaps_what_went_with_the_old_and_keeps_the_rest(pack):
    monk = edited(pack, "job", "Monk")
    assert monk.pop("hymn") in ("Low", "High")
    assert monk == COOK | {"job": "Monk", "kit": ["Bell", "Rope, short"]}


def test_a_level_adds_to_a_list_that_counts_it_and_scores_stay(pack):
    veteran = edited(pack, "level", "2")
    assert len(set(veteran["tricks"])) == 2 and veteran["tricks"][0] == "Hop"
    assert list(veteran["ranks"]) == veteran["tricks"] and veteran["ranks"]["Hop"] == 3
    assert veteran["ranks"][veteran["tricks"][1]] in (1, 2, 3, 4)


@pytest.mark.parametrize("edit", [("level", "2.5"), ("ranks", "x", "Hop"), ("name", "")])
def test_a_value_that_makes_no_sense_is_refused(pack, edit):
    with pytest.raises(api.GoblinprintError, match="cannot be"):
        edited(pack, *edit)


def test_each_broken_rule_is_beside_its_field_and_a_spreadsheet_loses_nothing(pack):
    alone = COOK | {"number": 2, "kit": ["Rope, short"], "tricks": [], "ranks": {}, "name": "=1"}
    roster = api.seat_party(pack, api.Lineup({1: COOK, 2: alone}), "s", {})
    faults = {one["name"]: one["problems"] for one in roster.cards[0]["fields"] if one["problems"]}
    assert faults == {"kit": ["Kit has 2, and a new character has 1"], "load": ["Too heavy"]}
    opened = api.adopt_party(pack, "us.csv", roster.spreadsheet)[0].held
    assert [one["kit"] for one in opened.values()] == [COOK["kit"], alone["kit"]]
    assert (opened[1], opened[2]["name"], opened[2]["tricks"]) == (COOK, "=1", [])


def test_a_smaller_party_sets_the_kept_aside_last_and_loses_nobody(pack):
    choices = Choices(pack.path, settings={"party": "3"})
    three = seated(pack, choices)
    choices = apply_change(Change(keep=3, settings={"party": "1"}), choices, "s", three)
    assert seated(pack, choices).members == three.members[2:]
    choices = apply_change(Change(settings={"party": "3"}), choices, "s", seated(pack, choices))
    assert seated(pack, choices).members == three.members
    with pytest.raises(api.GoblinprintError, match="1 to 3"):
        apply_change(Change(add=True), choices, "s", three)


def test_the_page_may_set_any_option_but_a_file_and_a_new_target_drops_the_old_ones(pack):
    def sent(choices, printing):
        change = Change.model_validate_json(json.dumps({"printing": printing}))
        return apply_change(change, choices, "s", None)

    first = Choices(pack.path, options=api.Options("a4", fillable=True, cover_sheet=True))
    shop = sent(first, {"target": "press", "printer": "lulu", "theme": "punk"})
    assert shop.options == api.Options("a4", "press", printer="lulu", theme="punk")
    home = sent(shop, {"target": "home", "theme": None, "back_offset": [1.5, 0]})
    assert home.options == api.Options("a4", back_offset=(1.5, 0))
    for refused in ({"icc": "press.icc"}, {"ink": None}, {"grid": "round"}, {"spine": math.nan}):
        with pytest.raises(ValidationError):
            sent(shop, refused)


def test_a_restart_obeys_only_the_options_that_are_new(pack):
    first = Choices(pack.path, seed="a", options=api.Options(paper="a4"))
    history = History(first, first)
    history.move_to(apply_change(Change(seed="b", paper="letter"), first, "a", None))
    history.apply_command_line(first)
    assert (history.now.seed, history.now.options.paper) == ("b", "letter")
    history.apply_command_line(
        Choices(pack.path, seed="c", options=api.Options(paper="a4", ink="light"))
    )
    assert (history.now.seed, history.now.options.flags) == ("c", "--paper letter --ink light")


def test_a_missing_pack_or_document_and_a_busy_port_are_explained(run):
    assert "no game, folder or file" in run("preview", "nowhere", "--no-open", status=1).stderr
    said = run("preview", "gobbos", "--only", "pregen", "--no-open", status=1).stderr
    assert 'no document "pregen"' in said and 'did you mean "pregens"?' in said
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = run("preview", "gobbos", "--no-open", "--port", port, status=1).stderr
    assert f"cannot listen on port {port}" in said


def test_a_fraction_is_no_setting(run):
    said = run("roll", "gobbos", "character", "--set", "party=2.5", status=1).stderr
    assert 'party cannot be "2.5"' in said and "round_up" not in said


@pytest.mark.slow
@pytest.mark.parametrize("seed", ["rat🐀", "W" * 200, "W" * 40])
def test_no_seed_stops_a_sheet_or_adds_a_page(run, seed):
    said = run("pregens", "goblindom", "-n", 2, "--seed", seed, "-o", "two.pdf").stderr
    assert len(pages := texts("two.pdf")) == 2
    assert (seed in pages[0]) == (len(seed) == 40) != ("the seed is not printed" in said)


def test_a_written_in_job_keeps_the_rest_and_loot_breaks_no_rule(pack):
    assert edited(pack, "job", "Mime") == COOK | {"job": "Mime"}
    goblindom = api.load("goblindom")

    def changed(saved, *edit):
        return api.edit_character(goblindom, saved, api.Edit(*edit), "salt", set(), seed="s")

    brute = changed({"name": "Grub", "role": "Brute", "number": 1}, "gear", "One keg")
    [card, *_] = api.seat_party(goblindom, api.Lineup({1: brute}), "s", {}).cards
    assert len(brute["gear"]) == 2 and not any(one["problems"] for one in card["fields"])
    cook = changed(brute, "role", "Cook")
    assert cook == brute | {"role": "Cook"}
    assert changed(cook, "role", "Trickster")["quality"] not in ("", brute["quality"])


def test_a_campaign_outlasts_a_reinstall_in_another_place(monkeypatch, tmp_path):
    monkeypatch.setattr(history, "_folder", lambda: tmp_path)
    game = bundle.CONTENT / "goblindom"
    History(Choices(game, seed="week-two"), past=[Choices(game, seed="week-one")]).save()
    monkeypatch.setattr(bundle, "CONTENT", tmp_path / "elsewhere")
    (game := bundle.CONTENT / "goblindom").mkdir(parents=True)
    (game / "pack.yaml").touch()
    snapshot = history.load_history(game)
    assert history.last_pack() == game and snapshot.now.seed == "week-two"
    snapshot.step(back=True)
    assert (snapshot.now.pack, snapshot.now.seed) == (game, "week-one")
