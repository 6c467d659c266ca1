"""`check` accounts for every attribute, and shows how often each choice comes up."""

import pytest
from reading import says, text

import goblinprint

COATS = """
pack: {title: Fen Folk, author: A. Writer, licence: CC BY-SA 4.0, portraits: none}
lists:
  hats: [Cowl, {name: Crown, chance: 0}]
tables:
  coats: {rows: {1-19: {name: Smock, guard: 0}, 20: {name: Mail, guard: 2}}}
  hurts: {title: Hurts, dice: none, rows: {1: Winded, 2: Bruised, 3: Lamed, 4: Maimed}}
character:
  name: {default: Odo}
  coat: {roll: coats}
  hat: {pick: hats}
  stats: {roll: d2, over: [STR, DEX]}
"""
UNREAD = """
pack: {portraits: none}
lists:
  gear: [{name: Lamp, burns: 4}, {name: Rope, chance: 900}]
  secrets: [{name: Debt, shame: 3, owed: 2, text: Owes money.}]
  spare: [{name: Eel, burns: 1, comment: For later.}]
tables: {weather: [Rain]}
character:
  name: {default: Odo}
  gear: {pick: gear}
  secret: {pick: secrets, hidden: yes}
  coins: {formula: secret.owed if number > 5000 else 0}
documents:
  pregens: {template: mine.html, each: characters, count: 1}
"""
MINE = """{% extends "base.html" %}{% from "macros/slots.html" import line %}
{% block content %}{{ line("gear", "gear['bur' ~ 'ns']") }}{% endblock %}"""


def test_spread_counts_each_choice(write):
    found = goblinprint.spread(write("p.yaml", COATS))
    assert list(found["coat"]) == ["Smock", "Mail"] and 30 <= found["coat"]["Mail"] <= 70
    assert found["hat"] == {"Cowl": 1000, "Crown": 0}
    assert list(found["stats.STR"]) == ["1", "2"] and sum(found["stats.STR"].values()) == 1000


@pytest.mark.slow
def test_check_shows_the_spread_and_the_kit_prints_all_that_was_typed(write, run, ask):
    write("p.yaml", COATS + "documents: {cards: {template: deck.html, page: poker, each: hats}}")
    answer = ask("check", "p.yaml", "--spread")
    assert answer == {"problems": [], "spread": {"p.yaml": goblinprint.spread("p.yaml")}}
    assert says(run("check", "p.yaml", "--spread").stdout, "Crown 0 0.0% never")
    kit = goblinprint.build("p.yaml", seed="check")
    assert [one.path for one in kit.printouts if not says(text(one.path), "CC BY-SA 4.0")] == []
    assert says(text("output/p/pregens.pdf"), "Smock Guard: 0")
    screen = text("output/p/screen.pdf")
    assert says(screen, "Maimed") and "d4" not in screen


@pytest.mark.slow
def test_an_unread_attribute_is_named_whatever_the_cache_holds(write):
    write("p/pack.yaml", UNREAD)
    write("p/mine.html", MINE)
    for _ in range(2):
        assert [(one.at.line, one.message) for one in goblinprint.check("p")] == [
            (5, 'nothing prints or reads the "shame" of secrets'),
            (5, 'nothing prints or reads the "text" of secrets'),
            (6, 'nothing prints or reads the "burns" of spare'),
        ]
