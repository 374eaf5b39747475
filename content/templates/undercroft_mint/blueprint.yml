# yaml-language-server: $schema=../../schemas/blueprint.schema.json
# Where the tithe was melted down. A room of palettes/undercroft.yml.
spawn-points:
  - { id: coiners, x: 4, y: 1, z: 5, mob: zombie, count: 2, equipment: { hand: stone_pickaxe } }
loot-chests:
  - { id: blanks, x: 1, y: 2, z: 6, loot-table: undercroft_tithe, unlock-stage: 2 }
mechanisms:
  # The anvil, once the ruin is cleared.
  - id: last-coins
    trigger: { type: INTERACT, x: 3, y: 2, z: 4 }
    require-stage: 3
    once: true
    radius: 6
    actions:
      - { type: GIVE, item: gold_nugget, amount: 9 }
      - { type: SOUND, sound: block.anvil.use }
      - { type: MESSAGE, text: "&7&oThe last blanks were still in the die." }
