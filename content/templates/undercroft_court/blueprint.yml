# The bailiff's own hall. A room of palettes/undercroft.yml.
spawn-points:
  - { id: west-clerk, x: 2, y: 1, z: 6, mob: skeleton, stage: 2 }
  - { id: east-clerk, x: 10, y: 1, z: 6, mob: skeleton, stage: 2 }
  - id: bailiff
    x: 6
    y: 2
    z: 2
    mob: vindicator
    stage: 2
    name: "&cThe Bailiff"
    health: 80
    # With its usual axe, two blows would kill.
    equipment: { hand: golden_sword }
loot-chests:
  - { id: strongbox, x: 4, y: 3, z: 1, loot-table: undercroft_hoard, unlock-stage: cleared }
