# Each monster is a card, and a stat block wherever a chapter asks for one.
lists:
  monsters:
    - name: Doorstep Crab
      kind: Beast
      art: monsters/doorstep-crab
      stats: {HP: 3, Armour: 2, Heft: 8, Deft: 9, Nerve: 6}
      text: Lives in a letterbox, a boot or a helmet, and is always looking to move up.
      attacks:
        - {name: Pincer, damage: d6}
      wants: Somewhere bigger
    - name: Gutter Eel
      kind: Beast
      art: monsters/gutter-eel
      stats: {HP: 4, Armour: 0, Heft: 9, Deft: 15, Nerve: 7}
      text: Knows every drain in the city.
      attacks:
        - {name: Bite, damage: d6, text: "On a wound, it hangs on and fills a slot."}
      wants: Fingers
    - name: Mob of Gulls
      kind: Swarm
      art: monsters/mob-of-gulls
      stats: {HP: 6, Armour: 0, Heft: 6, Deft: 16, Nerve: 14}
      text: Single blows against it are poor.
      attacks:
        - {name: Beaks, damage: d4, text: "Hits everyone, and steals one petty item."}
      wants: Whatever you are holding
    - name: Lamplighter Fish
      kind: Beast
      art: monsters/lamplighter-fish
      stats: {HP: 7, Armour: 1, Heft: 13, Deft: 8, Nerve: 10}
      text: Lies in a flooded doorway, showing a light just like a friend’s lantern.
      attacks:
        - {name: Gulp, damage: d10}
      wants: You to come a little closer
    - name: Burglar Octopus
      kind: Beast
      art: monsters/burglar-octopus
      stats: {HP: 5, Armour: 0, Heft: 10, Deft: 18, Nerve: 12}
      text: Opens any lock in a turn. Fits through the keyhole anyway.
      attacks:
        - {name: Eight coshes, damage: d6}
      wants: Keys, for the collection
    - name: Bailiff Lobster
      kind: Beast
      art: monsters/bailiff-lobster
      stats: {HP: 9, Armour: 3, Heft: 15, Deft: 6, Nerve: 13}
      text: Has grown a size each year since the flood.
      attacks:
        - {name: Distraint, damage: d8, text: "Save Heft, or it takes your weapon."}
      wants: Your goods, to the value of the debt
    - name: Chandelier Jelly
      kind: Beast
      art: monsters/chandelier-jelly
      stats: {HP: 5, Armour: 0, Heft: 6, Deft: 4, Nerve: 18}
      text: Hangs from ballroom ceilings, looking worth 200 shillings.
      attacks:
        - {name: Tassels, damage: d6, text: The damage comes off Deft.}
      wants: Admirers
    - name: Street Urchins
      kind: Swarm
      art: monsters/street-urchins
      stats: {HP: 4, Armour: 2, Heft: 5, Deft: 3, Nerve: 15}
      text: They cover a whole lane, and shuffle after you when you look away.
      attacks:
        - {name: Spines, damage: d4, text: You cannot run until you rest.}
      wants: Bare feet
    - name: Welcome Mat
      kind: Beast
      art: monsters/welcome-mat
      stats: {HP: 4, Armour: 0, Heft: 12, Deft: 10, Nerve: 8}
      text: A flat, patient ray. It is still growing the last two letters.
      attacks:
        - {name: Sting, damage: d8, text: Always splendid from hiding.}
      wants: Visitors
    - name: Alley Shark
      kind: Beast
      art: monsters/alley-shark
      stats: {HP: 10, Armour: 1, Heft: 16, Deft: 12, Nerve: 9}
      text: Stranded twice a month, and has learned to get about on its elbows.
      attacks:
        - {name: Bite, damage: d10}
      wants: Anyone wounded
    - name: Cobble Turtle
      kind: Beast
      art: monsters/cobble-turtle
      stats: {HP: 12, Armour: 3, Heft: 17, Deft: 3, Nerve: 14}
      text: Has been part of the High Street for ninety years. Carries four, slowly.
      attacks:
        - {name: Snap, damage: d8}
      wants: Not to be stood on
    - name: Drowned Citizen
      kind: Drowned
      art: monsters/drowned-citizen
      stats: {HP: 3, Armour: 0, Heft: 10, Deft: 7, Nerve: 12}
      text: Still goes to work. Turns nasty only if you mention the damp.
      attacks:
        - {name: Cold hands, damage: d6}
      wants: A normal day
    - name: Night Watchman
      kind: Drowned
      art: monsters/night-watchman
      stats: {HP: 6, Armour: 1, Heft: 12, Deft: 9, Nerve: 13}
      text: Cries the hour. It is always ten past two.
      attacks:
        - {name: Boathook, damage: d8}
        - {name: Rattle, text: Calls d4 Drowned Citizens.}
      wants: Your name and business
    - name: Tax Collector
      kind: Drowned
      art: monsters/tax-collector
      stats: {HP: 5, Armour: 0, Heft: 9, Deft: 11, Nerve: 16}
      text: Charges a tenth of all salvage. The Drowned honour his receipts.
      attacks:
        - {name: Assessment, damage: d6, text: The damage comes off Nerve.}
      wants: Two centuries of arrears
    - name: Bell Ringer
      kind: Drowned
      art: monsters/bell-ringer
      stats: {HP: 7, Armour: 0, Heft: 15, Deft: 8, Nerve: 14}
      text: Slept through the flood. Is catching up.
      attacks:
        - {name: Clapper, damage: d8}
        - {name: Peal, text: Mark the tide clock. Once only.}
      wants: To be told that it helped
    - name: Waiting Bride
      kind: Drowned
      art: monsters/waiting-bride
      stats: {HP: 8, Armour: 0, Heft: 11, Deft: 14, Nerve: 17}
      text: The groom is two hundred years late. You have his eyes, or could.
      attacks:
        - {name: Veil, damage: d8, text: "Save Deft, or you are engaged."}
      wants: A ring and a witness
    - name: Sunken Choir
      kind: Drowned
      art: monsters/sunken-choir
      stats: {HP: 9, Armour: 0, Heft: 8, Deft: 6, Nerve: 16}
      text: Twelve voices and one long bubble. Stops dead for applause.
      attacks:
        - {name: Descant, damage: d6, text: Comes off the Nerve of all who hear.}
      wants: A tenor
    - name: Ferryman
      kind: Drowned
      art: monsters/ferryman
      stats: {HP: 8, Armour: 1, Heft: 14, Deft: 10, Nerve: 18}
      text: Poles his boat along dry streets. Will take you home in one turn.
      attacks:
        - {name: Oar, damage: d8}
      wants: A fare that you will miss
    - name: Lord Mayor
      kind: Drowned
      art: monsters/lord-mayor
      stats: {HP: 14, Armour: 2, Heft: 15, Deft: 8, Nerve: 18}
      text: Maintains that the flooding is minor and local.
      attacks:
        - {name: Mace, damage: d10}
        - {name: Decree, text: "Save Nerve, or obey one by-law."}
      wants: Your vote
    - name: Figurehead
      kind: Wrack
      art: monsters/figurehead
      stats: {HP: 8, Armour: 2, Heft: 16, Deft: 7, Nerve: 12}
      text: Has left her ship and is seeing the world, chin first.
      attacks:
        - {name: Ram, damage: d10, text: Only in a straight line.}
      wants: A view
    - name: Empty Diving Suit
      kind: Wrack
      art: monsters/empty-diving-suit
      stats: {HP: 10, Armour: 3, Heft: 16, Deft: 5, Nerve: 18}
      text: Its air hose leads away round the corner. Something is still pumping.
      attacks:
        - {name: Lead boot, damage: d8, text: "On a wound, it puts you on."}
      wants: A filling
    - name: Ghost Net
      kind: Wrack
      art: monsters/ghost-net
      stats: {HP: 6, Armour: 0, Heft: 14, Deft: 12, Nerve: 18}
      text: Only blades harm it. Holds d4 finds, and their last finders.
      attacks:
        - {name: Tangle, damage: d4, text: "Save Deft, or be held."}
      wants: One more good catch
    - name: Anchor Hound
      kind: Wrack
      art: monsters/anchor-hound
      stats: {HP: 7, Armour: 3, Heft: 15, Deft: 11, Nerve: 10}
      text: Runs to the end of forty feet of chain. Somebody has measured it wrong.
      attacks:
        - {name: Fluke, damage: d8}
      wants: A walk
    - name: Barnacle Saint
      kind: Wrack
      art: monsters/barnacle-saint
      stats: {HP: 11, Armour: 3, Heft: 17, Deft: 4, Nerve: 16}
      text: A statue, worked from outside by ten thousand barnacles who have found religion.
      attacks:
        - {name: Blessing, damage: d10}
      wants: Converts
    - name: Bottle Post
      kind: Swarm
      art: monsters/bottle-post
      stats: {HP: 5, Armour: 0, Heft: 5, Deft: 13, Nerve: 11}
      text: Every message that was never answered, rolling uphill together.
      attacks:
        - {name: Broken glass, damage: d6}
      wants: A reply
    - name: Seal Wife
      kind: Deep
      art: monsters/seal-wife
      stats: {HP: 6, Armour: 1, Heft: 11, Deft: 16, Nerve: 14}
      text: Sells true directions at false prices. Never touch her coat.
      attacks:
        - {name: Flensing knife, damage: d8}
      wants: News of her ex-husbands
    - name: Kelp Hag
      kind: Deep
      art: monsters/kelp-hag
      stats: {HP: 9, Armour: 1, Heft: 13, Deft: 12, Nerve: 17}
      text: Keeps the municipal gardens.
      attacks:
        - {name: Strangleweed, damage: d8}
        - {name: Bargain, text: "Two more turns, for d6 Nerve."}
      wants: Compost
    - name: Mud Bishop
      kind: Deep
      art: monsters/mud-bishop
      stats: {HP: 12, Armour: 1, Heft: 16, Deft: 5, Nerve: 15}
      text: A vast mudskipper. The hat was only the start of it.
      attacks:
        - {name: Crozier, damage: d8, text: "Save Heft, or sink to the waist."}
      wants: To baptise you, at length
    - name: Undertow
      kind: Deep
      art: monsters/undertow
      stats: {HP: 13, Armour: 0, Heft: 18, Deft: 14, Nerve: 18}
      text: A wave that stayed behind. Only fire and flares harm it.
      attacks:
        - {name: Drag, damage: d8, text: "You are soaked, and pulled a street seaward."}
      wants: Company
    - name: Old Landlady
      kind: Deep
      art: monsters/old-landlady
      stats: {HP: 24, Armour: 2, Heft: 18, Deft: 9, Nerve: 18}
      text: The kraken who holds the freehold.
      attacks:
        - {name: Arms, damage: d12, text: Attacks three targets.}
        - {name: Notice to quit, text: The tide turns at once.}
      wants: Everything put back
