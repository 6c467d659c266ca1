# Scenes, each with its own check table and the enemies that a Kismet Encounter can bring.
# What a result changes on the sheet is in bold.
source: original
lists:
  scenes:
    title: Scenes
    entries:
      - name: Come Buy, Come Buy
        kind: Market Scene
        text: A mortal has wandered in with a silver penny and strict instructions not to eat anything.
        check: Guile
        modifier: 1
        success: One bite, and they will be back every night. **Gain 1 boon.**
        blunder: They buy, but pay with a lock of hair that keeps growing.
        disaster: Their sensible sister arrives, with an umbrella. **Take 1 damage.**
        enemies: [The Youngest Son, Constable Marrow]
      - name: Weights and Measures
        kind: Market Scene
        text: The inspector wishes to know why your pound weighs eleven ounces, and purrs.
        check: Guile
        modifier: -1
        success: Your pound becomes the standard. **Gain 1 boon.**
        blunder: A small consideration is expected. **Give up a trinket or take a debt.**
        disaster: You are weighed yourself, and found wanting. **Lose 1 boon.**
        enemies: [Constable Marrow, Alderman Rind]
      - name: The Auction of Names
        kind: Market Scene
        text: Lot nine is a true name, hardly used. It sounds dreadfully familiar.
        check: Smarts
        modifier: 0
        success: You win it for a button. **Gain a secret and 1 fortune.**
        blunder: You win it by scratching your ear. **Take a debt.**
        disaster: Sold to the back row. **Your next check is at −1b.**
        enemies: [Nobody-You-Know, Mr Velvet, The Market Crier]
      - name: The Luck Changer
        kind: Market Scene
        text: Good luck for bad and bad for good, at a rate chalked up in a language that moves.
        check: Smarts
        modifier: -1
        success: "**Turn any of your banes into boons, or boons into banes.**"
        blunder: "**Change one fortune, and pay a secret as commission.**"
        disaster: You misread the rate. **All your boons become banes.**
        enemies: [Mr Velvet, Old Compound]
      - name: The Best Pitch
        kind: Market Scene
        text: The spot under the hanging lantern goes to whoever is standing on it at moonrise.
        check: Muscle
        modifier: 0
        success: Yours, and the passing trade with it. **Gain 2 fortunes.**
        blunder: You hold half of it. A rival holds the other half, and your ear.
        disaster: You are folded up with the awning. **Take 1 damage.**
        enemies: [The Toll Troll, Nobody-You-Know]
      - name: No Refunds
        kind: Market Scene
        text: A customer is back with the wish you sold her. It has come true, and she has brought him along.
        check: Guile
        modifier: 0
        success: She buys a second wish to mend the first. **Gain a trinket.**
        blunder: You take him back. He follows you about, being handsome.
        disaster: She wishes you had never been born, and it stings. **Take 1 damage.**
        enemies: [The Wishing Pail, The Market Crier]
      - name: Cockcrow
        kind: Market Scene
        text: The market vanishes at dawn, with or without you, and the cockerel is clearing his throat.
        check: Muscle
        modifier: 1
        success: Packed and gone, with some of next door’s stock. **Gain a trinket.**
        blunder: You get through the veil. **One of your trinkets does not.**
        disaster: You spend the day as a garden ornament. **Take 1 damage.**
        enemies: [The Lamplighter, Alderman Rind]
      - name: The Sleeping Parlour
        kind: Mortal scene
        text: The spoons are in the dresser. Between you and them lie a dog, a grandfather and nine loose boards.
        check: Muscle
        modifier: 0
        success: Not a creak. **Gain a trinket and 1 fortune.**
        blunder: You have the spoons, but a child has seen you and has terms.
        disaster: The horseshoe over the door drops on you. **Take 1 damage.**
        enemies: [Sir Thimble, The Piper’s Arrears]
      - name: The Christening
        kind: Mortal scene
        text: Twelve fairies have given beauty, wit and so forth. You came for the cake, and it is your turn.
        check: Smarts
        modifier: 0
        success: Your gift is the only useful one. **Gain 1 boon.**
        blunder: The child will always know where you are. **Take a debt.**
        disaster: You have given your own good health. **Take 1 damage.**
        enemies: [The Uninvited Aunt, Goody Crumb]
      - name: Straw into Gold
        kind: Mortal scene
        text: A roomful by morning, you said. You have never so much as seen a spinning wheel.
        check: Smarts
        modifier: -1
        success: It is yellow, and the king is in a hurry. **He owes you a debt.**
        blunder: It is gold until somebody feeds it to a horse. **Gain 1 bane.**
        disaster: You find the sharp part. **Take 1 damage, and a long nap.**
        enemies: [Nobody-You-Know, The Youngest Son]
      - name: The Kitchen at Midnight
        kind: Mortal scene
        text: The cook forgot to leave out the cream. Tradition demands that something be done to the larder.
        check: Muscle
        modifier: 1
        success: Every egg now holds a smaller egg. **Gain 1 bane.**
        blunder: You curdle the lot, but leave your footprints in the butter.
        disaster: She has left you a little suit of clothes. **Lose 1 fortune, from shame.**
        enemies: [The Endless Porridge, Sir Thimble, Goody Crumb]
      - name: Through the Veil
        kind: Nighttide scene
        text: The way home is the gap between two birches, and there is now a customs post in it.
        check: Guile
        modifier: 0
        success: Nothing to declare, and you declare it well. **Gain 1 fortune.**
        blunder: Duty is payable on secrets. **Tell one aloud.**
        disaster: The veil shuts on your wings. **Take 1 damage.**
        enemies: [The Toll Troll, The Lamplighter]
      - name: One More Dance
        kind: Nighttide scene
        text: The ring is merry, the fiddler is tireless, and your partner came in during the last king but four.
        check: Muscle
        modifier: -1
        success: You dance the fiddler down. **Clear 1 damage and gain 1 boon.**
        blunder: You get out a week late, in someone else’s shoes.
        disaster: You are worn down to the ankles. **Take 2 damage.**
        enemies: [Dame Agaric, The Piper’s Arrears]
      - name: Cards with the Empress
        kind: Nighttide scene
        text: She likes to win, and she hates to be allowed to. The stakes are stars.
        check: Guile
        modifier: -2
        success: You lose by a whisker, superbly. **Every goblin gains 1 boon.**
        blunder: She sees through you and is amused, for now. **Take a debt.**
        disaster: You win. **Lose all your boons.**
        enemies: [The Uninvited Aunt, Old Compound, The Lamplighter]
