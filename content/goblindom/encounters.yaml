# Encounters, by kind of level and by Rank. No creature comes up that is more than 2 Ranks above the Adventure.
tables:
  encounters:
    title: Encounters
    dice: d88
    source: original
    where: >-
      (it.rank or 0) <= rank + 2 and (not it.places or
      (maybe(adventure.place) or level_kind) in it.places + ["any"])
    rows:
      - Round the corner is one [[bestiary]], [[doings]]. It [[moods]].
      - The local [[bestiary]] has not noticed the Bunch yet, being busy [[doings]]. It [[moods]].
      - One [[bestiary]] drops through the roof, closely followed by [[doing_prizes]]. It [[moods]].
      - A sign says “Beware of the [[bestiary]]”. The creature is just beyond it, [[doings]]. It [[moods]].
      - One [[bestiary]] has moved into [[doing_spots]]. The landlord, some [[bestiary]] or other, wants it gone. Both are hiring.
      - The toll here is 1 Ration a head, but the [[bestiary]] on duty is [[doings]]. It [[moods]].
      - The tunnel is flooding (a Threat of 4 Pieces). The only raft belongs to one [[bestiary]]. It [[moods]].
      - The Bunch has just sat on one sleeping [[bestiary]], overdue at [[doing_occasions]]. Once awake, it [[moods]].
      - places: [forest]
        text: One [[bestiary]] is up a tree and will not admit to being stuck. Below lies [[doing_prizes]].
      - places: [forest]
        text: The path forks, and one [[bestiary]] has eaten the signpost. It [[moods]].
      - places: [forest]
        text: The little sun is setting, on top of one [[bestiary]]. Everything nearby is starting to smoke (a Threat of 4 Pieces).
      - places: [forest]
        text: A bush is following the Bunch. Inside is one [[bestiary]], on its first day as a spy. It [[moods]].
      - places: [forest]
        text: One [[bestiary]] has been crowned Queen of the May, and needs a sacrifice or a dance partner by dusk.
      - places: [forest]
        text: Acorns the size of barrels are falling. The only shelter is under one [[bestiary]], which [[moods]].
      - places: [drains]
        text: One [[bestiary]] sails past in a hip bath, with no oars, towards the sound of a weir. It [[moods]].
      - places: [drains]
        text: The pipe ahead is blocked by the back half of one [[bestiary]]. The water behind you is rising (a Threat of 4 Pieces).
      - places: [drains]
        text: One [[bestiary]] is fishing, and has hooked the lightest goblin. It has a licence.
      - places: [drains]
        text: One [[bestiary]] drank from the pink outfall and is invisible, except for its lunch. It [[moods]].
      - places: [drains]
        text: A wedding ring drops from a grating, and one [[bestiary]] takes it as a proposal from the nearest goblin.
      - places: [drains]
        text: One [[bestiary]] runs the only dry ledge as a seaside resort. Deckchairs are 1 Ration. It [[moods]].
      - places: [mines]
        text: A cart rattles up with one [[bestiary]] in it, holding the brake lever, which has come off. It [[moods]].
      - places: [mines]
        text: One [[bestiary]] has staked a claim to the ground that the Bunch is standing on, and to anything found there.
      - places: [mines]
        text: One [[bestiary]] is holding up the roof, and asks if you could take over for a moment.
      - places: [mines]
        text: A lit fuse runs past (a Threat of 4 Pieces). Some way behind it comes one [[bestiary]], out of breath.
      - places: [mines]
        text: One [[bestiary]] has struck gold and is trying to look as if it has not. It [[moods]].
      - places: [mines]
        text: The shift whistle blows. One [[bestiary]] hands the Bunch a shovel each and asks where you have been.
      - places: [tombs]
        text: One [[bestiary]] has been buried by mistake, with full honours, and does not want to give back the presents.
      - places: [tombs]
        text: A procession needs one more bearer. In the coffin, one [[bestiary]] is giving directions. It [[moods]].
      - places: [tombs]
        text: One [[bestiary]] is robbing a grave, and the occupant has asked the Bunch to be witnesses.
      - places: [tombs]
        text: The walls are closing in (a Threat of 4 Pieces). One [[bestiary]] has the instructions, upside down.
      - places: [tombs]
        text: One [[bestiary]] is doing a brass rubbing of a knight, who is ticklish and armed. It [[moods]].
      - places: [tombs]
        text: One [[bestiary]] has read the inscription aloud, and would like to pass the curse on before it starts.
