# What the missions booklet rolls for its threats. A starred row comes up only once in a booklet.
source: original
tables:
  human_names:                # they must suit the pictures, most of which have beards
    title: Humans
    rows:
      1*: Old Hobday
      2*: Aldous Pike
      3*: Barnaby Thrupp
      4*: Big Edwin
      5*: Osbert the Keen
      6*: Tolliver Gale
      7*: Wilf Barleycorn
      8*: Plumb the Elder
      9*: Godfrey Nobb
      10*: Young Perkin
      11*: Honest Crake
      12*: Cuthbert Lightly

  beast_names:
    title: Beasts
    rows:
      1*: Biscuit
      2*: Duchess
      3*: Mister Teeth
      4*: Parsnip
      5*: The Bishop
      6*: Buttons
      7*: Havoc
      8*: Dumpling
      9*: Nan
      10*: Gravy
      11*: Lord Wobble
      12*: Tuesday

  folk_quirks:
    title: Quirks of folk
    rows:
      1*: Cannot resist correcting your grammar.
      2*: Announces every attack well in advance.
      3*: Has new boots, and will not step in anything.
      4*: Believes any lie that includes a compliment.
      5*: Is one day from retirement, and says so.
      6*: Takes any bet.
      7*: Dreads moths.
      8*: Has mistaken one of you for a cousin.
      9*: Stops for lunch at the exact time, whatever is going on.
      10*: Hums when about to do something sly.
      11*: Wants a witness for every clever thing.
      12*: Has a pebble in one shoe and a temper to match.
      13*: Must have the last word, even from far away.
      14*: Collects spoons, and would do much for a new one.
      15*: Gets hiccups when lying.
      16*: Is writing a poem, and needs a rhyme for “goblin”.
      17*: Counts to three, but keeps adding fractions.
      18*: Picks up anything shiny, at once.

  beast_quirks:
    title: Quirks of beasts
    rows:
      1*: Follows whoever last ran away.
      2*: Will do anything for a scratch behind the ear.
      3*: Has swallowed a small bell.
      4*: Sits on things to own them.
      5*: Hates one goblin on sight, and ignores the rest.
      6*: Eats straps, belts and laces first.
      7*: Plays dead, badly, with one eye open.
      8*: Joins in with any singing.
      9*: Brings back whatever is thrown, goblins included.
      10*: Is terrified of buckets.
      11*: Sleeps in the only doorway.
      12*: Stares at a spot just behind you.
