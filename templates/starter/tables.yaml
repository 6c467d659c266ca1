# yaml-language-server: $schema=pack.schema.json
# Tables to roll on. Put a row in "quotes" if it starts with [ { or *, or holds a colon.
tables:
  puddles:
    title: What is in the puddle
    dice: d8
    rows:
      1-2: Water, disappointingly
      3-5: "[[2d4]] leeches, queuing"          # [[dice]] are rolled with the row
      6-7: A boot that smells of [[smells]]    # and so is [[another table]]
      8*: The puddle **looks back**            # a star means once only
  smells:
    rows:                                      # a plain list: each is as likely as the next
      - wet dog
      - old, cold soup
      - a troll’s sock drawer
      - lavender, suspiciously
