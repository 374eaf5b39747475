# The checkers know these figures. Nothing here is left to chance, so that every payout has one size.
combat: { activation-radius: 16, spawn-period-ticks: 10 }
mechanisms: { max-mobs: 2 }
generation:
  director:
    chunk-chance: 8
    live: { enabled: false }
    density: { max-per-region: 2, min-spacing: 0 }
    regen-hours: 1
realm:
  tiers: { loot-bonus: "1" }
  reward: { currency-base: "1", currency-provider: ee, currency-id: realm }
  reroll: { cost-base: "1", currency-provider: playerpoints }
  abandon-seconds: 20
  time-limit: 60
  keystone-chance: 0
  next-tier-chance: 0
guide:
  discover-radius: 8
  confirm: { yes-name: Follow }
ancient:
  enabled: false
  register: { count: 1, radius: 0, pause-seconds: 0 }
  layout: { room-finds: 2, surface-finds: 2 }
  vaults: { payout: 2000, stratum-2-fragments: 1, stratum-3-fragments: 1 }
  sentinel: { coins: 0, cooldown: 10s }
  coins: { worth: 1 }
  claims: { share: 50% }
  curator: { prices: { astrolabe: 2 } }
  job: { pay: 0, pay-per-level: 0 }
economy: { tax: 0% }
