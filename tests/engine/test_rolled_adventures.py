"""Rolled adventures, with a pack that has nothing to do with goblins."""

import json

import pytest

from goblinprint.engine.game import Game
from goblinprint.loading.packs import load_pack

WRECK = """\
settings:
  crew: {default: 3, range: 1 to 6}
lists:
  pests: [{name: Space Weevil, legs: 6}, {name: Vacuum Crab, legs: 10}]
adventures:
  wreck:
    title: The wreck of the {{ ship.name }}
    hook: "{{ captain.name }} waits in the {{ bridge.link }}, room {{ bridge.number }}."
    generate:
      size: d3+3
      draws:
        ship: [Heron, Ibis, Stork]
        captain:
          - {name: Old Mo, where: ship == "Heron"}
          - {name: Young Flo, where: ship != "Heron"}
          - {name: Nobody, chance: 0}
        pest: where(pests, it.legs > 6)
      roles:
        airlock: {place: first}
        bridge:
          place: last
          way: {kind: door, text: a card reader}
        card:
          place: shared
          adds:
            notes: ["The pass for the {{ bridge.name }} is here."]
      rooms:
        - {name: Airlock, role: airlock}
        - name: Flight Deck
          role: bridge
          enemies: [{name: "{{ pest.name }}", count: "{{ crew }}"}]
        - {name: Galley, notes: [Cold soup.], counters: [Leak]}
        - Hold
        - Bunks
        - Reactor
        - {name: Aviary, where: ship == "Stork"}
      counters:
        - {name: Leak, pieces: 4}
        - {name: Never met, pieces: 4}
      tables:
        salvage:
          count: 3
          once: 1
          repeats_count_as: 1
          rows:
            - {text: "The log of the {{ ship.name }}", once: yes}
            - {text: A medal, once: yes}
            - Wire
            - Tape
            - Bolts
"""


@pytest.fixture
def wrecks(write, ask):
    write("wreck.yaml", WRECK)
    return lambda *more, seed="a": ask("roll", "wreck.yaml", "wreck", "--seed", seed, *more)


def test_texts_agree_with_what_was_drawn(wrecks):
    for wreck in wrecks("-n", 30, "--set", "crew=5"):
        ship, rooms = wreck["title"].split()[-1], wreck["rooms"]
        captain = "Old Mo" if ship == "Heron" else "Young Flo"
        deck = f"[Flight Deck](#flight-deck), room {len(rooms)}"
        assert wreck["hook"] == f"{captain} waits in the {deck}."
        assert [rooms[0]["name"], rooms[-1]["name"]] == ["Airlock", "Flight Deck"]
        assert [(e["name"], e["count"]) for e in rooms[-1]["enemies"]] == [("Vacuum Crab", 5)]
        assert [(e["kind"], e["text"]) for e in rooms[-1]["exits"]] == [("door", "a card reader")]
        assert ship == "Stork" or "Aviary" not in json.dumps(rooms)


def test_a_shared_role_adds_to_one_room(wrecks):
    for wreck in wrecks("-n", 30):
        (holder,) = [room for room in wreck["rooms"] if "pass for" in str(room.get("notes"))]
        assert 1 < holder["number"] == wreck["roles"]["card"] < len(wreck["rooms"])
        assert len(holder["notes"]) == (2 if holder["name"] == "Galley" else 1)


def test_only_what_a_room_names_is_printed(wrecks):
    for wreck in wrecks("-n", 30):
        galley = any(room["name"] == "Galley" for room in wreck["rooms"])
        assert [counter["name"] for counter in wreck["counters"]] == ["Leak"] * galley


def test_tables_put_once_only_rows_last(wrecks):
    for wreck in wrecks("-n", 10):
        (table,) = wreck["tables"]
        assert [(row["roll"], row["once"]) for row in table["rows"]] == [
            ("1", False),
            ("2", False),
            ("3", True),
        ]
        assert len({row["text"] for row in table["rows"]}) == 3


def test_a_seed_repeats_and_its_adventures_differ(wrecks):
    found = wrecks("-n", 30)
    assert found == wrecks("-n", 30) != wrecks("-n", 30, seed="b")
    assert len({wreck["title"] for wreck in found[:3]}) == 3
    assert {len(wreck["rooms"]) for wreck in found} == {4, 5, 6}


def test_nothing_is_generated_until_it_is_asked_for(write, run):
    write("wreck.yaml", WRECK.replace("it.legs > 6", "it.legs > 60"))
    assert list(Game(load_pack("wreck.yaml"), "a").scope["adventures"]) == ["wreck"]
    output = run("roll", "wreck.yaml", "wreck", status=1).output
    assert "wreck.yaml:17:" in output
    assert 'nothing to draw for "pest"' in output


@pytest.mark.parametrize(
    ("good", "bad", "line", "words"),
    [
        ("{{ captain.name }}", "{{ captian.name }}", 8, 'did you mean "captain"'),
        ("{{ captain.name }}", "{{ captain.legs }}", 8, 'no captain has a "legs"'),
        ("{{ captain.name }}", "{{ captain.name", 8, "formula"),
        ('where: ship == "Stork"', "where: shop == 1", 36, 'nothing is called "shop"'),
        ("Cold soup.", '"[[soups]]"', 32, 'called "soups"'),
        ("role: bridge", "role: brig", 30, 'there is no role "brig"'),
        ("{name: Airlock, role: airlock}", "Airlock", 19, 'no room has the role "airlock"'),
        ("- Bunks", "- Hold", 34, 'two rooms are called "Hold"'),
        ("counters: [Leak]", "counters: [Leek]", 32, 'did you mean "Leak"'),
        ("size: d3+3", "size: d6+3", 10, "rooms for only 7"),
        ("size: d3+3", "size: d6", 10, "needs 4 rooms or more"),
        ("place: shared", "place: first", 23, "only one role can be first"),
        ("place: shared", "place: attic", 24, "place"),
        ("kind: door", "kind: secret", 22, "the only way in cannot be a secret"),
        ("count: 3", "count: 6", 41, "from only 3 and 2"),
        ("ship: [Heron, Ibis, Stork]", "ship: []", 12, "should be a list"),
    ],
)
def test_bad_material_is_refused_on_loading(write, run, good, bad, line, words):
    write("wreck.yaml", WRECK.replace(good, bad))
    output = run("roll", "wreck.yaml", "d6", status=1).output
    assert f"wreck.yaml:{line}:" in output
    assert words in output


def test_draws_that_wait_for_each_other_are_refused(write, run):
    loop = 'ship: [{name: Heron, where: captain == "Old Mo"}]'
    write("wreck.yaml", WRECK.replace("ship: [Heron, Ibis, Stork]", loop))
    output = run("roll", "wreck.yaml", "wreck", status=1).output
    assert "wreck.yaml:12:" in output
    assert '"ship" depends on itself' in output
