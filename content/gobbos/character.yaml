# How a Gobbo is made. Only the four starting tiers are the game's own; the rest is a house rule.
source: original
character:
  name: {deal: names}
  schtick: {deal: schticks}
  look: {deal: looks}
  quirk: {deal: quirks}
  keepsake: {deal: keepsakes}
  catchphrase: {deal: catchphrases}
  brawn: {default: 1, source: inferred}
  brainz: {default: 2, source: inferred}
  body: {default: 1, source: inferred}
  bulk: {default: 2, source: inferred}
  knacks:
    spread: [2, 2, 1, 1]
    over: [Voice, Pity, Cunning, Blood]
  tiers:
    hidden: yes
    over: characteristics
    formula: >-
      brawn if it == "Brawn" else brainz if it == "Brainz" else
      body if it == "Body" else bulk if it == "Bulk" else knacks[it]
    rules:
      A Characteristic’s tier is from 1 to 9: min(tiers) >= 1 and max(tiers) <= top_tier
  control:                    # the tier of each skill's better Characteristic
    hidden: yes
    over: skillz
    formula: max(each(it.by, tiers[it]))
  caps:
    hidden: yes
    over: skillz
    formula: min(control[it] + cap_above, top_tier)
  skills:
    spread: skill_points
    over: skillz
    cap: caps[it]
    chance: 500 if it == schtick.best else 6 if it in schtick.favours else 1
  follower_limit: {formula: skills.scamming, source: stated}
  gift_room: {formula: tiers.blood * (tiers.blood + 1) / 2, label: Room for Giftz, source: inferred}
  respect: {default: "{{ starting_respect }}"}
  deaths:
    default: 0
    rules:
      Respect and deaths are never below 0: min(respect, deaths) >= 0
  hp: {default: "", label: HP}
  giftz: {blank: 2}
  egg: {blank: 2}
  samples: {blank: 1}
  words: {blank: 1}
  followers: {blank: 1}
  gear: {blank: 2}
