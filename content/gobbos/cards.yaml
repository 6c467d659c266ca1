# Showoff cards, each with a noise and an idea to start from, and the blank Gift sample.
lists:
  showoffs:
    title: Showoff cards
    source: original
    entries:
      - name: Kapow!
        text: Swing in on a chandelier. Outdoors is no excuse.
      - name: Boing!
        text: Land on the one soft thing in the whole castle.
      - name: Aha!
        text: Reveal that you swapped it for a turnip an hour ago.
      - name: Yoink!
        text: Steal the trousers without disturbing the wearer.
      - name: Krash!
        text: Arrive through the wall, just beside the open door.
      - name: Psst!
        text: The jailer turns out to be your cousin’s ex.
      - name: Ptoing!
        text: Bounce one pebble off five helmets and a gong.
      - name: Whoosh!
        text: Ride a tea tray down every stair in the tower.
      - name: Ta-daa!
        text: You were inside the pie all along.
      - name: Kaboom!
        text: Stroll away from the blast without looking round.
      - name: Gulp!
        text: Swallow the key. Cough up a better one.
      - name: Thunk!
        text: The statue topples, and you are stood in the gap.
      - name: Zoom!
        text: Run up the giant, across the arrows and out of the window.
      - name: Meanwhile…
        text: Cut to the goat you untied this morning.
      - name: Splat!
        text: Stop the great machine with one well-aimed custard.
      - name: Gasp!
        text: Produce the birthmark. You are the rightful duke.
      - name: Chomp!
        text: Catch the sword in your teeth and ask for seconds.
      - name: Honk!
        text: Geese. Hundreds of them. They owe you a favour.

  blank_samples:
    - Gift sample
