# yaml-language-server: $schema=../../schemas/blueprint.schema.json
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

# A keystone is used on this block. Where the structure has none, it is a lodestone.
cores:
  - { x: 13, y: 1, z: 10 }

# Re-arming undoes every fill, so the kiln is cold again for the next visitors.
mechanisms:
  - id: stoked
    trigger: { type: STAGE, stage: 2 }
    actions:
      - { type: FILL, from: { x: 4, y: 1, z: 1 }, to: { x: 4, y: 1, z: 1 }, material: "campfire[facing=south,lit=true]" }
      - { type: PARTICLE, x: 10, y: 12, z: 8, particle: campfire_signal_smoke, count: 40, spread: 1 }
      - { type: SOUND, sound: item.firecharge.use, pitch: 0.6 }
      - { type: MESSAGE, text: "&7&oBehind the kiln, someone has lit a fire." }

  # The Kilnmaster does not burn, and his guests do.
  - id: fired
    trigger: { type: STAGE, stage: 3 }
    actions:
      - { type: FILL, from: { x: 8, y: 0, z: 7 }, to: { x: 8, y: 0, z: 9 }, material: magma_block }
      - { type: FILL, from: { x: 12, y: 0, z: 7 }, to: { x: 12, y: 0, z: 9 }, material: magma_block }
      - { type: PARTICLE, x: 10, y: 1, z: 8, particle: lava, count: 40, spread: 1.5 }
      - { type: SOUND, sound: entity.blaze.shoot, pitch: 0.5 }
      - { type: MESSAGE, text: "&7&oThe floor of the kiln begins to glow." }

  # One stage past the last is the clear.
  - id: cooled
    trigger: { type: STAGE, stage: 4 }
    actions:
      - { type: FILL, from: { x: 8, y: 0, z: 7 }, to: { x: 8, y: 0, z: 9 }, material: smooth_basalt }
      - { type: FILL, from: { x: 12, y: 0, z: 7 }, to: { x: 12, y: 0, z: 9 }, material: smooth_basalt }
      - { type: FILL, from: { x: 4, y: 1, z: 1 }, to: { x: 4, y: 1, z: 1 }, material: "campfire[facing=south,lit=false]" }
      - { type: PARTICLE, x: 10, y: 1, z: 8, particle: cloud, count: 60, spread: 1.5 }
      - { type: SOUND, sound: block.fire.extinguish, pitch: 0.7 }

  - id: rattle
    trigger: { type: REGION_ENTER, from: { x: 16, y: 1, z: 17 }, to: { x: 19, y: 2, z: 19 } }
    radius: 4
    once: true
    actions:
      - { type: SOUND, sound: entity.silverfish.ambient }
      - { type: MESSAGE, text: "&7&oSilverfish tracks lead across the clay to the corner of the yard." }

  # This block can be broken while the ruin is locked. It pays, so it is never put back.
  - id: savings
    trigger: { type: BLOCK_BREAK, x: 18, y: 1, z: 19 }
    once: true
    radius: 8
    actions:
      - { type: GIVE, item: gold_nugget, amount: 12 }
      - { type: SPAWN, x: 18, y: 1, z: 18, mob: silverfish, count: 3 }
      - { type: MESSAGE, text: "&7&oA potter's savings, and what has been living in them." }
