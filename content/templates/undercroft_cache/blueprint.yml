# yaml-language-server: $schema=../../schemas/blueprint.schema.json
# A niche with a chest. A room of palettes/undercroft.yml.
loot-chests:
  - { id: cache, x: 2, y: 2, z: 1, loot-table: default, unlock-stage: 1 }
