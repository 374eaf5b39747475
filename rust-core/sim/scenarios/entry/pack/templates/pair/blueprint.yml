spawn-points:
  - { id: walkers, x: 3, y: 0, z: 3, mob: ZOMBIE, count: 4 }
objectives:
  stages:
    - { stage: 1, kills: { ZOMBIE: 4 } }
loot-chests:
  - { id: hoard, x: 5, y: 1, z: 9, loot-table: hoard, unlock-stage: cleared, growth-scaled: false }
