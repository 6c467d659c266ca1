# The rule book’s worked examples. The dice are rolled for each seed, and fill the words in {braces}.
# `rank` is the goblin’s, `against` the Challenge’s, and `outcomes` run from the worst result to the best.
source: original
values:
  example_enemy: Giant Mole
  example_turns:              # the order of the Round, by the side that starts
    enemies: [enemy_turn, first_turn, second_turn]
    pcs: [first_turn, second_turn, enemy_turn]

rules:
  example_level: The Ranks match, so that is plain {dice}.
  example_ahead: That is Advantage by {gap}, so {dice}.
  example_behind: That is Disadvantage by {gap}, so {dice}.
  example_rolled: The dice show {faces}.
  example_replaced: "{helper} rolls {support}, which replaces the lowest die, the {lowest}."
  example_wasted: "{helper} rolls {support}, no better than the lowest die, so nothing changes."
  example_level_total: "Together, {low} and {high} make **{total}**."
  example_ahead_total: "The best two, {low} and {high}, make **{total}**."
  example_behind_total: "The worst two, {low} and {high}, make **{total}**."
  example_round: >-
    Nib (Weight 2) and Grub (Weight 5) have caught a {enemy} above ground, and nobody is surprised.
    It is Rank {against}, with {pieces} Pieces of Health. The GM rolls {roll} for Initiative: **{starts}**.
    Nib is the lighter, and will act before Grub.
  example_round_end: >-
    Everyone has had a Turn, and nobody used a Reaction. The Round ends with **{filled} of the mole’s
    {pieces} Pieces** filled. Nib begins to wonder about an Alternative Solution.
  example_leaving: >-
    Grub has one Piece left when a troll sits down on him. It fills, and he Leaves the Scene stuck to the
    troll. All agree that Vigor came off worst. The GM rolls {choice}, which picks **{table}**, and
    the roll on it is {roll}: **{disgrace}**. “{text}” After the Scene he peels off and rejoins the
    Bunch, with {{ return_pieces }} Pieces filled.

lists:
  example_goblins:
    title: The goblins of the examples
    entries:
      - name: Grub
        shows: {mouth: mouth-tusks, held: held-ladle, hat: hat-pot}
      - name: Nib
        shows: {ears: ear-bat, held: held-knife}

  example_challenges:
    title: The Challenges of the examples
    entries:
      - name: advantage
        title: "Example: a Challenge at Advantage"
        goblin: Grub
        rank: 3
        against: 1
        text: >-
          Grub wants to get into a larder by hitting the door. It is rotten: Rank {against}. Vigor, Bonking
          and his Boar tusks all fit, making him Rank {rank}.
        outcomes:
          - text: He could fail at a Mild cost, but chooses success at a Dire one. The door gives, and so does the ceiling.
          - text: He is in, with a Mild Consequence. The door is coming too, on his tusks.
          - text: The door falls flat, and nobody so much as wakes up.
      - name: disadvantage
        title: "Example: Disadvantage, with Support"
        goblin: Nib
        helper: Grub
        rank: 2
        against: 4
        text: >-
          Nib creeps past a snoring cook with Instinct and Skulking: Rank {rank}. The job is Rank 3, and
          the snores hurt her Over-sensitive ears, a Hardship that makes it {against}.
        support: Grub Supports by humming a lullaby.
        outcomes:
          - text: Nib chooses to fail, with a Mild Consequence that Grub shares. Both back into the cold gravy.
          - text: She gets past, with a Mild Consequence that Grub shares. Both leave floury footprints.
          - text: She gets past without a sound, and there is no Consequence to share.
      - name: first_turn
        title: Nib’s Turn
        goblin: Nib
        rank: 2
        against: 3
        text: Nib stabs at a paw. Instinct and Shanking make her Rank {rank} against its {against}.
        outcomes:
          - text: She chooses to fail, with a Mild Consequence. Her knife skitters under a rock.
            fills: 0
          - text: She fills 1 of its Pieces, with a Mild Consequence. The knife stays in the mole.
            fills: 1
          - text: She fills 1 of its Pieces and strolls away.
            fills: 1
      - name: second_turn
        title: Grub’s Turn
        goblin: Grub
        rank: 4
        against: 3
        text: >-
          Grub charges with Vigor, Bonking and Boar tusks, and smashes his Shield over its head, which
          is the end of the Shield: Rank {rank} against {against}.
        outcomes:
          - text: He chooses success, and fills 1 of its Pieces. The Dire Consequence is that its mother heard.
            fills: 1
          - text: He fills 1 of its Pieces. As a Mild Consequence, he lands on a Ration.
            fills: 1
          - text: He fills 1 of its Pieces, and it makes a lovely noise.
            fills: 1
      - name: enemy_turn
        title: The mole’s Turn
        goblin: Nib
        rank: 1
        against: 3
        text: >-
          The mole does not roll. The GM says that it flops onto Nib, who answers with a Challenge to
          dodge. Only Instinct fits: Rank {rank} against {against}.
        outcomes:
          - text: >-
              She chooses to fail, and the Mild Consequence is harm. She fills {{ plural(mild_harm, "Piece") }}
              and gains her first Status, Rather Flat.
          - text: She rolls clear, with a Mild Consequence. Her trousers are still under the mole.
          - text: She is simply somewhere else when it lands.
