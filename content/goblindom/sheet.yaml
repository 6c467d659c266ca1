# The rules that the character sheet carries, each under the box it governs. † ends a house rule.
rules:
  sheet_rank: >-
    **Base Rank 0.** Add 1 for a Keyword that fits, at most one from each box; 1 for a prepared plan;
    1 for a spent Curiosity [C]; 1 for a smashed Shield.
  sheet_luck: >-
    Toss it to start. Flip **Fortune** to Pass the Buck, or to Scale up.† The GM flips
    **Misfortune** to Scale you down.†
  sheet_harm: >-
    Mild harm fills {{ mild_harm }}, Dire {{ dire_harm }}.† Each AP cancels 1. Leaving earns a Disgrace.
  sheet_weight: Lightest acts first. At {{ overencumbered }} you are Overencumbered.
  sheet_pool: >-
    **Roll 2d8**, plus a d8 for each Rank between you and the Challenge.
    In the lead? Add the best two. Behind? The worst two.
  sheet_support: >-
    **Support:** after an ally rolls, your d8 replaces their lowest die if it is higher, and you share
    the Consequences. **Pass the Buck:** an ally must Support you, and takes them all.
  sheet_casting: >-
    **Cast** with Cunning and Thingamagiking and no Support; it empties the Slot until a Full Rest. Being
    hit ends focus. **Make It Up:** burn a prepared spell for any effect in your Sphere, at Rank
    {{ make_it_up_lowest }}–{{ make_it_up_highest }} plus modifiers, and take an extra Mild Consequence.
    On a 12+, flip Fortune to learn it.
