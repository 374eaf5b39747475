spawn-points:
  - { id: warden, x: 2, y: 0, z: 3, mob: stray }
objectives:
  stages:
    - { stage: 1, name: The Toll, kills: { stray: 1 } }
loot-chests:
  - { id: hoard, x: 3, y: 1, z: 5, loot-table: chest, unlock-stage: cleared }
cores:
  - { x: 1, y: 1, z: 1 }
