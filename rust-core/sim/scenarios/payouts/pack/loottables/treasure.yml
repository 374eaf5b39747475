entries: [{ item: diamond, amount: 2 }]
groups:
  veterans:
    condition: "%player_level% >= 30"
    entries: [{ item: "qinhruins:guide_arena" }]
  patrons:
    condition: "%vault_rank% == patron"
    entries: [{ item: "mi-SWORD:CUTLASS" }]
