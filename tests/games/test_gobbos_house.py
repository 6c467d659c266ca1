"""What a house pack may change in Gobbos."""

import pytest
from reading import says, text

import goblinprint


@pytest.mark.slow
def test_the_npc_cards_take_a_house_packs_own_tiers(write):
    pack = """
    pack: {extends: gobbos}
    documents:
      npc-cards:
        template: npc-card.html
        page: poker
        each: npcs
        variant: {blank: blank}
        with: {skill_tier: "1", ordinary_tier: "2 if it == 'Brawn' else 1"}
    """
    cards = text(goblinprint.build(write("house.yaml", pack), only=["npc-cards"]).printouts[0].path)
    assert says(cards, "Striking d3") and not says(cards, "Striking d8") and says(cards, "d4 d3")
