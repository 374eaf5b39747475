# Where the tithe was melted down. A room of palettes/undercroft.yml.
spawn-points:
  - { id: coiners, x: 4, y: 1, z: 5, mob: zombie, count: 2, equipment: { hand: stone_pickaxe } }
loot-chests:
  - { id: blanks, x: 1, y: 2, z: 6, loot-table: undercroft_tithe, unlock-stage: 2 }
