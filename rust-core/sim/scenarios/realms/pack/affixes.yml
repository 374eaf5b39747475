# Each tier has the affixes of one effect, and tier 1 has none.
affixes:
  tough: { min-tier: 2, max-tier: 2, effect: { type: mob-level-bonus, params: { bonus: 4 } } }
  tougher: { min-tier: 2, max-tier: 2, effect: { type: mob-level-bonus, params: { bonus: 6 } } }
  many: { min-tier: 3, max-tier: 3, effect: { type: mob-count-mult, params: { mult: 1.5 } } }
  more: { min-tier: 3, max-tier: 3, effect: { type: mob-count-mult, params: { mult: 2 } } }
  rich: { min-tier: 4, max-tier: 4, effect: { type: loot-quantity-mult, params: { mult: 2.5 } } }
  richer: { min-tier: 4, max-tier: 4, effect: { type: loot-quantity-mult, params: { mult: 2 } } }
  lucky: { min-tier: 5, max-tier: 5, effect: { type: unique-chance-mult, params: { mult: 100 } } }
  gilt: { min-tier: 6, max-tier: 6, effect: { type: currency-mult, params: { mult: 1.5 } } }
  golden: { min-tier: 6, max-tier: 6, effect: { type: currency-mult, params: { mult: 3 } } }
  heavy:
    name: "&5Heavy"
    lore: "&7You are slow."
    min-tier: 7
    max-tier: 7
    effect: { type: player-status, params: { SLOWNESS: 1, weakness: 0 } }
  raw: { min-tier: 8, max-tier: 8, effect: { type: no-heal } }
  soon: { min-tier: 9, max-tier: 9, effect: { type: time-limit, params: { seconds: 300 } } }
  sooner: { min-tier: 9, max-tier: 9, effect: { type: time-limit, params: { seconds: 60 } } }
  loud: { min-tier: 10, max-tier: 10, effect: { type: broadcast, message: "T{tier} at {ruin}!" } }
  rite: { min-tier: 11, max-tier: 11, effect: { type: command, commands: ["/curse {player} {tier}", "say begun"] } }
