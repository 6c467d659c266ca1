# Shaman magic: the Spheres, their starting spells and what makes Making It Up harder.
lists:
  spheres:
    title: Spheres
    dice: d8
    source: original
    entries:
      - name: Light
        element: Light
        text: The Overworld has a big angry one that never comes down. You have some of its babies.
        themes: glare, glitter, colours, mirages, showing things up
      - name: Hot Stuff
        element: Fire
        text: Fire is a hungry little animal that lives inside everything. You just let it out for walks.
        themes: flames, smoke, sparks, cooking, tempers
      - name: Damp
        element: Water
        text: Some speak of oceans. You serve the older, more patient power that gets into socks.
        themes: drips, puddles, slime, fog, rust, sogginess
      - name: Stink
        element: Air
        text: Air is only a smell that has not happened yet. You make it happen, and are always blamed.
        themes: gusts, fumes, breath, floating, rude noises
      - name: Rocks
        element: Earth
        text: Rocks are goblins who sat down for too long. They will still do a favour for family.
        themes: stone, mud, tunnels, heaviness, stubbornness
      - name: Mould
        element: Life
        text: Leave anything alone for a week and it grows a coat and makes friends. You call this love.
        themes: fungus, spores, sprouting, mending, going off
      - name: Leftovers
        element: Death
        text: When somebody has finished with a body there is often plenty of good wear left in it.
        themes: bones, ghosts, scraps, last words, second helpings
      - name: Lurking
        element: Darkness
        text: You know the thing that lives under every bed. It is lonely, and it owes you one.
        themes: shadows, hiding, hush, sleep, the creeps

  spells:
    title: Thingamagiks
    source: original
    entries:
      - name: Glow-Worm Bottom
        sphere: Light
        rank: 1
        duration: Focus
        text: One creature’s rear shines like a lantern. It lights the room and cannot hide, even sitting down.
      - name: Ooh, Shiny
        sphere: Light
        rank: 2
        duration: Focus
        text: You steer a dancing glint. One enemy chases it, over ledges if need be, until hurt.
      - name: Indoor Noon
        sphere: Light
        rank: 3
        duration: Instantaneous
        text: The sun drops in. Every enemy that can see is −2 Rank for a Round. Everyone gets a tan.
      - name: Hot Potato
        sphere: Hot Stuff
        rank: 1
        duration: Instantaneous
        text: One small object in sight turns scalding. Its holder drops it or fills 1 Piece. Potatoes are done.
      - name: Fire’s Little Legs
        sphere: Hot Stuff
        rank: 2
        duration: Focus
        text: A flame trots where you point, lighting things. Each Round one enemy it hugs fills 1 Piece.
      - name: Dragon Burp
        sphere: Hot Stuff
        rank: 3
        duration: Instantaneous
        text: Up to three enemies in a flaming huddle fill 2 Pieces each. Say “pardon” or fill 1 yourself.
      - name: Wet Socks
        sphere: Damp
        rank: 1
        duration: Focus
        text: One enemy gets cold, wet socks, even if it has no feet. It is −1 Rank and squelches audibly.
      - name: Be a Puddle
        sphere: Damp
        rank: 2
        duration: Focus
        text: One goblin melts, gear and all, and can trickle under doors and through bars. Beware of mops.
      - name: The Great Flush
        sphere: Damp
        rank: 3
        duration: Instantaneous
        text: Pull an unseen chain. Up to three enemies fill 1 Piece each and swirl away into the next room.
      - name: Whoever Smelt It
        sphere: Stink
        rank: 1
        duration: Instantaneous
        text: A noise and a reek come from any spot in sight. Guards nearby lose a Round to accusations.
      - name: Bloat Boat
        sphere: Stink
        rank: 2
        duration: Focus
        text: Swell up and float, with the Bunch dangling from your ankles. Do not ask how you steer.
      - name: Silent but Deadly
        sphere: Stink
        rank: 3
        duration: Focus
        text: Each Round, every enemy in the room that breathes must leave or fill 1 Piece. Goblins feel homesick.
      - name: Ask a Rock
        sphere: Rocks
        rank: 1
        duration: Instantaneous
        text: A stone truthfully answers three questions about who has passed by. It only noticed their feet.
      - name: Budge Up
        sphere: Rocks
        rank: 2
        duration: Focus
        text: A stone wall grudgingly opens a goblin-wide gap, ten paces deep. When it shuts, it spits you out.
      - name: Ceiling, Meet Floor
        sphere: Rocks
        rank: 3
        duration: Instantaneous
        text: A slab drops. It blocks a passage, or one enemy fills 3 Pieces and becomes noticeably wider.
      - name: Best Before
        sphere: Mould
        rank: 1
        duration: Instantaneous
        text: Touch wood, rope or leather up to the size of a door. It rots into fluff, which is 1 Ration.
      - name: Furry Bandage
        sphere: Mould
        rank: 2
        duration: Instantaneous
        text: Blue fuzz grows over a goblin’s wounds and clears 2 Pieces of Health. It purrs for a day.
      - name: Mushroom for a Brain
        sphere: Mould
        rank: 3
        duration: Focus
        text: A toadstool sprouts on an enemy of Rank 3 or less, which obeys one-word orders very literally.
      - name: Interview the Lunch
        sphere: Leftovers
        rank: 1
        duration: Instantaneous
        text: Any dead thing, even a sausage, answers two questions honestly. Sausages answer as a group.
      - name: Up You Get
        sphere: Leftovers
        rank: 2
        duration: Focus
        text: Scraps and bones rise as a wobbly servant. It fetches, tests traps and gives Support once a Round.
      - name: Your Bones Want Out
        sphere: Leftovers
        rank: 3
        duration: Instantaneous
        text: A skeleton, or the nearest thing, tries to leave its owner, who fills 2 Pieces and loses a Turn.
      - name: Lamp for Lunch
        sphere: Lurking
        rank: 1
        duration: Instantaneous
        text: Swallow every light in the room. The Bunch can hide or slip away. Your next burp is dazzling.
      - name: Just a Pile of Coats
        sphere: Lurking
        rank: 2
        duration: Focus
        text: The Bunch looks like a heap of coats so long as it moves only when unwatched. You may be tried on.
      - name: Thing Under the Bed
        sphere: Lurking
        rank: 3
        duration: Focus
        text: A long arm drags one enemy of Rank 4 or less under something. It returns pale, with 1 Piece filled.

  make_it_up_modifiers:
    title: Make It Up modifiers
    source: original
    entries:
      - name: Several targets
        rank: 1
      - name: Far away
        rank: 1
      - name: Lasts a while
        rank: 1
      - name: Barely fits the Sphere
        rank: 1
