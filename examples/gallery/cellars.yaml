source: stated
adventures:
  cellars:
    title: The Excise Cellars
    tagline: Anything to declare?
    blurb: Two hundred years of seized brandy lie under the Customs House. So does the night shift.
    cover_art: monsters/tax-collector
    hook_art: salvage/well-laid-down-port
    tables: [signs, remarks]
    hook: |
      The landlord of the Wet Dog will pay 200 shillings for cask 41, which was taken from his
      great-grandmother. He still has the receipt.
    running: The tide is out for twelve turns. Anyone who shows the receipt is sent to another desk.
    objectives:
      - {name: Find cask 41, text: It is in the Bonded Vault.}
      - {name: Get it stamped, text: An unstamped cask rolls home by itself.}
    rooms:
      - name: The Queue
        features: [pillars, water]
        aloud: A wet rope leads back and forth across an empty hall. A sign says WAIT HERE.
        notes:
          - "**Following the rope** takes a turn, and earns each salvager a ticket."
          - "**Ducking the rope** rings a bell at [the Long Desk](#the-long-desk)."
      - name: The Long Desk
        size: large
        features: [throne, stores]
        aloud: Somebody is blotting a ledger with a flatfish. He does not look up.
        notes:
          - "**The stamp** is chained to the Clerk. He lends it to anyone with three forms."
          - "**The ledger** says where every cask is. Save Deft to read it upside down."
        enemies: [{name: Night Clerk, count: 1}]
      - name: Lost Property
        features: [rubble, nest]
        aloud: Four hundred umbrellas turn to face you.
        notes:
          - "**A turn’s search** finds d4 blank forms, rolled up inside the umbrellas."
          - "**Opening one indoors** is bad luck: roll on Signs at once."
      - name: The Sump
        features: [water, bridge]
        aloud: A plank crosses black water, which smells strongly of plums.
        notes:
          - "**The plank** bears one salvager, or one cask, but not both."
          - "**Falling in** soaks you. Save Nerve, or sing until somebody comes to complain."
      - name: The Tea Room
        size: small
        features: [fire]
        aloud: The kettle is on. It has been nearly boiling since the flood.
        notes:
          - "**A turn’s rest** is safe here. Nobody interrupts a tea break."
          - "**The biscuit tin** is screwed to the wall, and turns like a doorknob."
      - name: The Bonded Vault
        size: large
        features: [stores, treasure]
        aloud: Casks rise to the roof, all numbered, and none in order.
        notes:
          - "**Finding cask 41** takes d4 turns, or one if you have read the ledger."
          - "**It is bulky,** and it sloshes whenever you are trying to be quiet."
    links:
      - {between: [The Queue, The Long Desk], kind: door, text: a turnstile}
      - {between: [The Queue, Lost Property]}
      - {between: [Lost Property, The Sump], kind: crawl, text: a parcel chute}
      - {between: [The Long Desk, The Tea Room], kind: door}
      - {between: [The Long Desk, The Sump], kind: stairs}
      - {between: [The Sump, The Bonded Vault], kind: flooded}
      - {between: [The Tea Room, The Bonded Vault], kind: secret, text: behind the biscuit tin}
    enemies:
      - name: Night Clerk
        art: monsters/tax-collector
        HP: 6
        Armour: 1
        attack: Date stamp (d6)
        text: Cannot leave his desk while anybody is waiting.
    endings:
      - {name: Duty paid, text: The landlord weeps. The brandy is terrible.}
      - {name: The tide returns, text: Your place in the queue is kept for you.}
