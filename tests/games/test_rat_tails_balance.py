"""Tails, You Win, played many times with seeded dice. Its numbers are read from the pack.

Both simulations assume Level 1 goblins as the pack rolls them, who bring two Keywords to every
Challenge and never use preparation, Support, Luck, Qualities, spells or Hardships. On a 7- they
choose to succeed with a Dire Consequence.

The straight fight also assumes that:
- the Bunch arrives unhurt, with its own AP, and a d8 says which side starts;
- every Consequence is harm, and AP cancel it until they run out, except against the king's bite;
- everyone attacks the king, and hits back at any attacker, but nobody aims at the tooth or pins
  the tail;
- enemies choose their targets at random, and a swept goblin takes the Mild Consequence of a 7-;
- the king bolts once, at half Health, to a Nursery that is awake, and his guards then resign.

The race assumes instead that half of those who roll 7- choose to fail, and that no Counter runs
out of Fails. The Bunch takes the rooms that need no Counter, tries the easiest approach in each,
and has a Nap after every third go.
"""

import random
from functools import cache

import pytest

import goblinprint
from goblinprint import api
from goblinprint.engine.adventure.resolve import adventure_as_json

KEYWORDS = 2
TRIES = 400
D8 = range(1, 9)


@cache
def game_for(party, rank):
    return api.game_of("goblindom", "s", {"party": party, "rank": rank})


class Table:
    def __init__(self, party, rank):
        self.values = game_for(party, rank).scope
        self.book = adventure_as_json(self.values["adventures"]["rat_tails"])
        self.party, self.rank, self.dice = party, rank, random.Random(f"{party}/{rank}")
        self.rooms = {room["name"]: room for room in self.book["rooms"]}

    def challenge(self, rank):
        """Return 0 for a 12+, 1 for 8-11 and 2 for a 7-."""
        gap = KEYWORDS - rank
        pool = sorted(self.dice.choices(D8, k=2 + abs(gap)))
        total = sum(pool[-2:] if gap >= 0 else pool[:2])
        return (total < 12) + (total < 8)

    def fight(self, armor):
        """Return whether the Bunch beats the king."""
        king, guard = self.rooms["The Throne Room"]["enemies"]
        harm = 0, self.values["mild_harm"], self.values["dire_harm"]
        bunch = [
            {"health": self.values["health"], "ap": ap}
            for ap in self.dice.choices(armor, k=self.party)
        ]
        left, guards, bolted = king["pieces"], guard["count"] * guard["pieces"], False

        def hurt(goblin, damage, ignores_armor=False):
            cancelled = 0 if ignores_armor else min(damage, goblin["ap"])
            goblin["ap"] -= cancelled
            goblin["health"] -= damage - cancelled

        def standing(most):
            up = [one for one in bunch if one["health"] > 0]
            return self.dice.sample(up, min(most, len(up)))

        goblins_turn = self.dice.choice(D8) > 4
        while left > 0 and standing(1):
            if goblins_turn:
                for goblin in standing(self.party):
                    hurt(goblin, harm[self.challenge(king["rank"])])
                    left -= 1
            elif not bolted and left <= king["pieces"] // 2:
                left, guards, bolted = left + self.values["king_kiss"], 0, True
            else:
                for _ in range(-(-guards // guard["pieces"])):
                    for goblin in standing(1):
                        hurt(goblin, harm[self.challenge(guard["rank"])])
                        guards -= 1
                for goblin in standing(1):
                    hurt(goblin, harm[self.challenge(king["rank"])], ignores_armor=True)
                    left -= 1
                for goblin in standing(self.values["king_sweep"]) if left > 0 else ():
                    hurt(goblin, harm[min(1, self.challenge(king["rank"]))])
            goblins_turn = not goblins_turn
        return left <= 0

    def race(self):
        """Return how often the tribe's Counter is marked before the Bunch has its tails."""
        tails = goes = 0
        rooms = iter(("Crack", "Larder", "Diggings", "Sump", "Tax Office"))
        while tails < self.book["tails_wanted"]:
            there = self.rooms[f"The {next(rooms)}"]["tails"]
            while there and tails < self.book["tails_wanted"]:
                results = [self.challenge(self.rank) for _ in range(self.party)]
                won = min(there, sum((2, 1, self.dice.randrange(2))[one] for one in results))
                tails, there, goes = tails + won, there - won, goes + 1
        return goes + goes // 3


@pytest.fixture(scope="module")
def armor():
    goblins = goblinprint.roll("goblindom", count=100, seed="armor")
    return [sum(item.get("ap", 0) for item in one["gear"]) for one in goblins]


@pytest.mark.parametrize("rank", [1, 2])
@pytest.mark.parametrize("party", range(2, 7))
def test_a_straight_fight_with_yellow_fang_can_go_either_way(armor, party, rank):
    table = Table(party, rank)
    assert 0.40 <= sum(table.fight(armor) for _ in range(TRIES)) / TRIES <= 0.85


@pytest.mark.parametrize("rank", [1, 2])
@pytest.mark.parametrize("party", [2, 4, 6])
def test_the_tails_use_up_most_of_the_tribes_patience(party, rank):
    table = Table(party, rank)
    pieces = table.book["counters"][0]["pieces"]
    marks = [table.race() for _ in range(TRIES)]
    assert min(marks) > pieces / 2
    assert 0.6 < sum(marks) / TRIES / pieces < 0.9
