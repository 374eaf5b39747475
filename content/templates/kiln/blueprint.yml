# Positions count from the structure's lowest corner: x east, y up, z south.

# x, y and z are the block that the mobs stand on.
spawn-points:
  - { id: diggers, x: 16, y: 0, z: 17, mob: husk, count: 3, stage: 1, equipment: { hand: stone_shovel } }
  - { id: potters, x: 6, y: 0, z: 16, mob: zombie, count: 2, stage: 1 }

  - { id: west-stokers, x: 3, y: 0, z: 9, mob: skeleton, count: 2, stage: 2, equipment: { hand: bow } }
  - { id: east-stokers, x: 17, y: 0, z: 6, mob: skeleton, count: 2, stage: 2, equipment: { hand: bow } }

  - id: kilnmaster
    x: 10
    y: 0
    z: 8
    mob: wither_skeleton
    stage: 3
    name: "&cThe Kilnmaster"
    health: 60
    equipment:
      hand: iron_shovel
      head: chainmail_helmet

# A stage ends when its kills are met, and the last one clears the ruin.
objectives:
  stages:
    - { stage: 1, name: "The Yard", kills: { husk: 3, zombie: 2 } }
    - { stage: 2, name: "The Stokers", kills: { skeleton: 4 } }
    - { stage: 3, name: "The Kilnmaster", kills: { wither_skeleton: 1 } }

# x, y and z are the chest itself. Each player gets a roll of their own, once.
loot-chests:
  - { id: shed, x: 1, y: 1, z: 17, loot-table: default, unlock-stage: 2 }
  - { id: last-firing, x: 10, y: 1, z: 4, loot-table: kiln_hoard, unlock-stage: cleared }
