# The rules, and the dice test whose chances are counted for you.
# `text` goes on the reference, and `brief` on the screen and at the foot of the sheet.
rules:
  tests:
    title: Tests
    text: |
      When something could go wrong, the GM names a score: **Legs**, **Wits** or **Cheek**. Roll a d20. If it shows that score or less, you do it. If not, you do it anyway and choose a price: lose 1 Puff, dent the parcel, or hear a bell.

      With the right gear or a friend’s help, roll two dice and keep the lower. In a hopeless spot, keep the higher.
    brief: Roll a d20, your score or less. On a miss, lose 1 Puff, dent the parcel or hear a bell.
  round:
    title: The round
    text: |
      You work for the only postal service that delivers below ground. The GM deals one **Parcel** and one **Customer**, and rolls an address and three troubles on the way. Get past each trouble, then get a signature.

      The office shuts after **{{ bells }} bells**. Anything still undelivered goes home with you, and gets the bed.
    brief: One Parcel, one Customer, three troubles. Get a signature within {{ bells }} bells.
  puff:
    title: Puff
    text: |
      Puff is breath, nerve and unbitten trouser. At 0 you lie down and must be carried, with a stamp on your forehead, until the next tea break. A tea break takes one bell and gives everybody back 1d4 Puff, up to what they started with.
    brief: At 0 you must be carried. A tea break takes a bell and restores 1d4.
  scraps:
    title: Scraps
    text: |
      Customers and their pets never roll. Say how you dodge, trick or shame them, and make a test. A success takes 1 from their **Temper**; a miss costs you their **Bite** in Puff, in place of the usual price. At Temper 0 they sigh and sign.
    brief: A success takes 1 Temper; a miss costs their Bite in Puff. At Temper 0 they sign.
  pay:
    title: Pay
    text: |
      A delivery pays each postie the parcel’s **Fee** in pennies, less 1 for each dent. At {{ dents }} dents the parcel opens, and what is inside becomes your problem.

      After each round, pick a score and roll a d20. If the die is higher, the score goes up by 1.
    brief: Each postie earns the Fee, less 1 a dent. At {{ dents }} dents the parcel opens.

odds:
  test:
    title: Chance of passing a test
    for: {score: 3 to 18}     # worked out once for each score
    dice: d20
    result: '"pass" if total(dice) <= score else "miss"'
    outcomes: [pass, miss]
  helped:
    title: With gear or help
    like: test                # the same, except for what follows
    dice: 2d20
    result: '"pass" if lowest(1) <= score else "miss"'
