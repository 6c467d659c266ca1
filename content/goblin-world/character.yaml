# How a goblin is made. Each `chance` only steers the dice towards a goblin who plays well.
source: inferred
character:
  name: {deal: names}
  look: {deal: looks}
  career: {deal: careers}
  stat_line: {pick: career.stat_lines}
  level:
    default: 1
    veteran: level > 1
    rules:
      Levels start at 1: level >= 1
  moves:
    pick: career_moves + goblin_moves
    where: it.career == career or not it.career
    count: level
    chance: 0 if it.office else 3 if it.career else 1
    rules:
      Nobody starts with an office: level > 1 or count(moves.office) == 0
  borrowed:
    when: total(moves.borrows) > 0
    pick: career_moves
    where: it.career != career
  coppers: {formula: starting_coppers + career.extra_coppers, label: Purse}
  weapon:
    pick: weapons
    where: not it.extra
    count: 0 to 1
    spend: coppers
    chance: >-
      0 if career.weapon and it.price <= find(weapons, career.weapon).price
      else 0 if "Assassin" in moves + borrowed and it.price > coppers - find(weapons, "Stinger Poison").price
      else 2 if it.price >= 4 else 3
    rules:
      Every goblin has a weapon, if only a Club: count(weapon) > 0 or career.weapon
  free_weapon:
    when: career.weapon
    given: find(weapons, career.weapon)
  gear:
    pick: armours + sundries + where(weapons, it.extra)
    where: not it.needs or it.needs in weapon
    count: 0 to 3
    spend: coppers
    chance: 200 if it.damage_bonus and "Assassin" in moves + borrowed else 4 if it.armour else 2
    rules:
      One suit of armour at most: total(gear.suit) <= 1
      A shield needs a small weapon: >-
        total(gear.shield) == 0 or count(where(weapon + free_weapon, it.damage <= small_damage)) > 0
  change: {formula: left(coppers), label: Coppers left}
  lurk: {formula: "min(stat_cap, stat_line.lurk + total(moves.lurk, gear.lurk))"}
  quick: {formula: "min(stat_cap, stat_line.quick + total(moves.quick))"}
  size: {formula: "min(stat_cap, stat_line.size + total(moves.size))"}
  toad: {formula: "min(stat_cap, stat_line.toad + total(moves.toad))"}
  hp: {formula: "base_hp + size + total(moves.hp, borrowed.hp)", label: HP}
  armour: {formula: "total(gear.armour, moves.armour, borrowed.armour)"}
  grudges: {pick: grudges, count: starting_grudges}
  enemies: {blank: 5}         # whom each grudge is against, written at the table
