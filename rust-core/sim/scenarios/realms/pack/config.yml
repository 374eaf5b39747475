generation:
  enabled: false
ancient:
  enabled: false
realm:
  tiers: { max: 12, affix-count: "3", mob-level: "1", loot-bonus: "1", danger-budget: "0" }
  reward: { per-tier-table: true, growth-scaled: false, currency-base: "100" }
  keystone-chance: 0
  next-tier-chance: 0
