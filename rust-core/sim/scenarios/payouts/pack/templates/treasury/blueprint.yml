spawn-points: [{ id: guard, x: 3, y: 0, z: 3, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }
loot-chests: [{ id: hoard, x: 5, y: 1, z: 9, loot-table: treasure, unlock-stage: cleared }]
