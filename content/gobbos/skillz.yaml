# The fourteen Skillz. `by` lists the controlling Characteristics; `npc_by`, those that any creature has.
lists:
  skillz:
    title: Skillz
    source: stated
    entries:
      - name: Sneaking
        group: basic
        by: [Body, Cunning]
        npc_by: [Body]
        brief: hide, ambush, leave no trail
        text: Hiding, creeping, ambushing and leaving no trail.
        modifiers: Bulk, light, camouflage, movement
      - name: Striking
        group: basic
        by: [Brawn, Cunning]
        npc_by: [Brawn]
        brief: fight up close
        text: Fighting up close, with a weapon or without.
        modifiers: light, teamwork
      - name: Shooting
        group: basic
        by: [Body]
        npc_by: [Body]
        brief: throw, fire, aim a spell
        text: Whatever you throw or fire, and aimed spells.
        modifiers: range, light, the target’s exposure
      - name: Shouting
        group: basic
        by: [Voice, Brainz]
        npc_by: [Brainz]
        brief: scare, listen, echolocate
        text: Scaring people, listening and echolocation.
      - name: Searching
        group: basic
        by: [Brainz]
        npc_by: [Brainz]
        brief: rummage and frisk
        text: "Finding with your fingers: rummage or frisk."
        modifiers: visibility, disguise, skill
      - name: Spotting
        group: basic
        by: [Brainz]
        npc_by: [Brainz]
        brief: see it, even if invisible
        text: Finding with your eyes, invisible things included.
        modifiers: light, camouflage, concealment, visual effects
      - name: Scamming
        group: basic
        by: [Pity, Brainz]
        npc_by: [Brainz]
        brief: con, beg, coax, boss about
        text: Conning, begging, coaxing, bossing non-goblins.
        modifiers: race, Pity, Bulk, Brainz, situation
      - name: Sportz
        group: basic
        by: [Body, Brawn]
        npc_by: [Body, Brawn]
        brief: other feats of muscle
        text: Physical feats that no other skill covers.
      - name: Smartz
        group: basic
        by: [Brainz]
        npc_by: [Brainz]
        brief: other feats of mind
        text: Mental feats that no other skill covers.
      - name: Scrounge
        group: basic
        by: [Brainz]
        npc_by: [Brainz]
        brief: forage, bodge, convert
        text: Foraging, bodging, making one thing into another.
      - name: Showoff
        group: Gobbo
        by: [Body]
        brief: stunts and plot twists
        text: Big-screen stunts and twists in the story.
      - name: Snicker
        group: Gobbo
        by: [Blood]
        brief: cut a Gift from a corpse
        text: Cutting a Gift out of a corpse.
      - name: Smelter
        group: Gobbo
        by: [Blood]
        brief: graft it into your egg
        text: Grafting that Gift into your egg.
      - name: Support
        group: Gobbo
        by: [Cunning]
        brief: help another Gobbo
        text: Helping another Gobbo.

  spell_skillz:
    title: Skillz that come with a Gift
    source: stated
    entries:
      - name: Spellz (Arcane)
        gift: Arcane Magic
      - name: Spellz (Divine)
        gift: Holy
