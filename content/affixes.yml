# yaml-language-server: $schema=schemas/affixes.schema.json
# The rules that a realm can draw. A realm of a higher tier draws more of them.
#
#   name, lore   What players see.
#   category     MOB, PLAYER, ENV or LOOT. A realm lists its affixes in that order.
#   group        A realm has at most one affix of a group.
#   danger       Counts against the tier's danger-budget in config.yml.
#   reward       An affix is as likely to be drawn as its danger plus its reward.
#   min-tier, max-tier
#   effect       Its type, and what that type takes:
#     mob-level-bonus      params: { bonus: 5 }         bonuses add up
#     mob-count-mult       params: { mult: 1.5 }        multipliers multiply
#     loot-quantity-mult   params: { mult: 1.5 }        more rolls of the realm's table
#     unique-chance-mult   params: { mult: 2 }          the weight of its unique entries
#     currency-mult        params: { mult: 2 }
#     player-status        params: { slowness: 0 }      0 is level I
#     no-heal
#     time-limit           params: { seconds: 300 }     the shortest counts
#     broadcast            message: "..."               to everyone, with {ruin} and {tier}
#     command              commands: ["..."]            by the console, for each {player} there, with {tier}
#
# Commands run when the realm opens. A failed realm gives its keystone back, so do not pay anything with them.

affixes:
  hardened:
    name: "&cHardened"
    lore: "&7Mobs are 3 levels higher."
    category: MOB
    group: level
    danger: 15
    reward: 15
    max-tier: 8
    effect: { type: mob-level-bonus, params: { bonus: 3 } }

  ancient-guard:
    name: "&4Ancient Guard"
    lore: "&7Mobs are 12 levels higher."
    category: MOB
    group: level
    danger: 40
    reward: 10
    min-tier: 6
    effect: { type: mob-level-bonus, params: { bonus: 12 } }

  crowded:
    name: "&cCrowded"
    lore: "&7Half as many mobs again."
    category: MOB
    group: numbers
    danger: 25
    reward: 15
    effect: { type: mob-count-mult, params: { mult: 1.5 } }

  legion:
    name: "&4Legion"
    lore: "&7Twice as many mobs."
    category: MOB
    group: numbers
    danger: 55
    reward: 5
    min-tier: 7
    effect: { type: mob-count-mult, params: { mult: 2 } }

  mire:
    name: "&5Mire"
    lore: "&7You are slowed."
    category: PLAYER
    group: pace
    danger: 20
    reward: 10
    effect: { type: player-status, params: { slowness: 0 } }

  tailwind:
    name: "&bTailwind"
    lore: "&7You are faster."
    category: PLAYER
    group: pace
    danger: 0
    reward: 15
    effect: { type: player-status, params: { speed: 0 } }

  famine:
    name: "&5Famine"
    lore: "&7You grow hungry fast."
    category: PLAYER
    group: sustenance
    danger: 15
    reward: 10
    effect: { type: player-status, params: { hunger: 1 } }

  open-wounds:
    name: "&4Open Wounds"
    lore: "&7Nothing heals you."
    category: PLAYER
    group: sustenance
    danger: 55
    reward: 0
    min-tier: 6
    effect: { type: no-heal }

  leaden-arms:
    name: "&5Leaden Arms"
    lore: "&7Your blows are weaker and slower."
    category: PLAYER
    danger: 35
    reward: 5
    min-tier: 4
    effect: { type: player-status, params: { weakness: 0, mining_fatigue: 0 } }

  gloom:
    name: "&8Gloom"
    lore: "&7Darkness closes in."
    category: ENV
    danger: 25
    reward: 5
    min-tier: 3
    effect: { type: player-status, params: { darkness: 0 } }

  waning:
    name: "&eWaning"
    lore: "&7The realm closes after 10 minutes."
    category: ENV
    group: clock
    danger: 15
    reward: 15
    min-tier: 2
    max-tier: 10
    effect: { type: time-limit, params: { seconds: 600 } }

  collapsing:
    name: "&6Collapsing"
    lore: "&7The realm closes after 5 minutes."
    category: ENV
    group: clock
    danger: 45
    reward: 5
    min-tier: 8
    effect: { type: time-limit, params: { seconds: 300 } }

  beacon:
    name: "&dBeacon"
    lore: "&7Everyone on the server hears of it."
    category: ENV
    danger: 5
    reward: 5
    min-tier: 5
    effect:
      type: broadcast
      message: "&dA tier {tier} realm has opened in &f{ruin}&d."

  plentiful:
    name: "&aPlentiful"
    lore: "&7Half as much loot again."
    category: LOOT
    group: plenty
    danger: 0
    reward: 30
    effect: { type: loot-quantity-mult, params: { mult: 1.5 } }

  overflowing:
    name: "&2Overflowing"
    lore: "&7Twice as much loot."
    category: LOOT
    group: plenty
    danger: 0
    reward: 15
    min-tier: 9
    effect: { type: loot-quantity-mult, params: { mult: 2 } }

  reliquary:
    name: "&bReliquary"
    lore: "&7Rare finds are three times as likely."
    category: LOOT
    danger: 0
    reward: 25
    min-tier: 3
    effect: { type: unique-chance-mult, params: { mult: 3 } }

  tribute:
    name: "&6Tribute"
    lore: "&7Twice as much money."
    category: LOOT
    danger: 0
    reward: 25
    effect: { type: currency-mult, params: { mult: 2 } }
