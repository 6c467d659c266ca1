# What goblins haggle with, and what the market offers in return.
source: original
lists:
  secrets_kept:
    title: Secrets
    dice: d20
    entries:
      - Where the moon goes on her nights off
      - The miller’s daughter did her own spinning
      - Which of the seven swans is only a swan
      - The princess has been awake for years
      - What the well does with the wishes
      - The constable’s true name, which is Poppet
      - Who waters the Empress’s starlight
      - The thirteenth fairy was invited, and forgot
      - A thin place in the veil, behind the tripe stall
      - How the wolf got the nightgown to fit
      - The market scales can be flattered
      - What the teeth are being collected for
      - The piper still has the rats, and a plan
      - Last Tuesday was a forgery
      - The mayor is the changeling, and the better mayor
      - The last line of a lullaby that nobody wakes to hear
      - Whose foot the slipper fitted first
      - The troll does not own the bridge
      - Why the cuckoo really leaves in July
      - The magic mirror is simply being kind
  trinkets_held:
    title: Bloodbacked trinkets
    dice: d20
    entries:
      - A thimble holding one drop of a queen’s blood
      - A spindle, used once
      - A milk tooth that bites liars
      - The key to a house not yet built
      - A jar of last summer’s last afternoon
      - One seven-league boot
      - A wedding ring that tightens near the truth
      - A pea, bruised by royalty
      - A red ribbon that unties other knots
      - A snuffbox with a giant’s sneeze in it
      - A pin that points at whoever it last pricked
      - Three beans and a receipt for a cow
      - A locket showing whoever misses you least
      - A penny that comes home by morning, with friends
      - A comb that would rather be a forest
      - A shirt of nettles, short of one sleeve
      - A bell that rings just before it is stolen
      - An apple, red on the side to be offered
      - A soldier’s shadow, neatly folded
      - A quill that signs in the nearest person’s blood
  debts_owed:
    title: Debts
    dice: d20
    entries:
      - You owe the ferryman a return journey
      - A witch is due your firstborn idea
      - You owe the north wind a new hat
      - Your shadow is in pawn until midwinter
      - You promised the same wish to two sisters
      - The crows expect a wedding invitation
      - You owe a mortal child one good fright
      - A fox has the use of your voice on Sundays
      - You borrowed an hour from dawn, and spent it
      - The Empress lent you a star, and you sat on it
      - A cobbler owes you eleven years’ wages
      - A king owes you whatever first greets him at home
      - The river owes you one drowned bell
      - A hedgehog owes you its life, and resents it
      - You stood surety for a will-o’-the-wisp
      - A giant owes you a lift, in either sense
      - You owe three bears a breakfast
      - A ghost owes you rent on your own attic
      - Your reflection paid your bail, and wants a turn
      - You must lose your next argument to a goose

tables:
  stalls:
    title: This stall sells
    dice: d8
    rows:
      1: Second-hand dreams, aired and pressed
      2: Plums that taste of being forgiven
      3: Left gloves, with the handshake still in
      4: Bottled echoes, some of them rude
      5: Lost tempers, sorted by size
      6: Maps of where you should have gone
      7: Beginner’s luck, one careful owner
      8: Happy endings, slightly foxed
  prices:
    title: And the price is
    dice: d8
    rows:
      1: The colour of your eyes, for a week
      2: A lock of hair, with the thought under it
      3: Your next three sneezes
      4: The tune that you hum when alone
      5: One Thursday, the seller to say which
      6: Your place in somebody’s will
      7: The knack of whistling
      8: Nothing at all. Just remember the kindness
