spawn-points:
  - { id: lord, x: 5, y: 0, z: 7, mob: mm-BoneLord, level: 4 }
objectives:
  stages:
    - { stage: 1, name: "The Lord", kills: { mm-BoneLord: 1 } }
loot-chests:
  - { id: hoard, x: 5, y: 1, z: 9, loot-table: arms, unlock-stage: cleared }
