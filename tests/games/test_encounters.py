"""Goblindom's encounters suit the kind of level and the Rank."""

from functools import cache

import pytest

import goblinprint
from goblinprint.engine.game import Game
from goblinprint.engine.queries import rolls


@cache
def met(kind, rank):
    game = Game(goblinprint.load("goblindom"), "s", {"level_kind": kind, "rank": rank}, True)
    stories = " ".join(str(one) for one in rolls(game, "encounters", 300))
    return {str(foe): foe for foe in game.scope["bestiary"] if str(foe) in stories}, stories


@pytest.mark.parametrize("kind", ["any", "forest", "drains", "mines", "tombs"])
def test_nothing_is_more_than_two_ranks_up_and_everything_has_a_way_out(kind):
    foes, _ = met(kind, "1")
    assert len(foes) >= 7
    assert max(foe["rank"] for foe in foes.values()) == 3
    assert all(foe["way_out"] for foe in foes.values())


def test_each_kind_of_level_has_its_own_creatures_and_scenes():
    own = {
        "forest": ("Cross Stump", "Queen of the May"),
        "drains": ("Helmet Crab", "hip bath"),
        "mines": ("Ore Grub", "staked a claim"),
        "tombs": ("Sheet Ghost", "brass rubbing"),
    }
    for kind in own:
        for home, marks in own.items():
            assert [mark in met(kind, "1")[1] for mark in marks] == [home == kind] * 2


def test_the_dragon_waits_for_rank_4():
    assert "Old Dragon" in met("mines", "4")[0]


def test_a_where_that_leaves_nothing_is_an_error(write, run):
    write("p.yaml", "tables:\n  foes:\n    where: it.rank < 1\n    rows: [{name: Orc, rank: 2}]\n")
    output = run("roll", "p.yaml", "foes", status=1).output
    assert "p.yaml:2" in output
    assert "leaves no row" in output
