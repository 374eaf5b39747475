spawn-points:
  - { id: walkers, x: 3, y: 0, z: 3, mob: ZOMBIE, count: 2, stage: 1 }
  - { id: keeper, x: 5, y: 0, z: 7, mob: SKELETON, health: 50, stage: 2 }
objectives:
  stages:
    - { stage: 1, name: "The Watch", kills: { ZOMBIE: 2 } }
    - { stage: 2, name: "The Keeper", kills: { SKELETON: 1 } }
loot-chests:
  - { id: hoard, x: 5, y: 1, z: 9, loot-table: hoard, unlock-stage: cleared, growth-scaled: false }
cores:
  - { x: 2, y: 0, z: 8 }
