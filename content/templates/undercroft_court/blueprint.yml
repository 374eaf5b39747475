# yaml-language-server: $schema=../../schemas/blueprint.schema.json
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
mechanisms:
  - id: summons
    trigger: { type: REGION_ENTER, from: { x: 1, y: 2, z: 4 }, to: { x: 11, y: 4, z: 10 } }
    require-stage: 2
    once: true
    radius: 12
    actions:
      - { type: SOUND, sound: block.bell.use, pitch: 0.6 }
      - { type: MESSAGE, text: "&cThe Bailiff: &7{player}! You are in arrears." }
      - { type: EFFECT, effect: slowness, seconds: 3 }
