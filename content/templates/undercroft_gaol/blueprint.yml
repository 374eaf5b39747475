# yaml-language-server: $schema=../../schemas/blueprint.schema.json
# Four cells. A room of palettes/undercroft.yml.
spawn-points:
  - { id: west-debtor, x: 2, y: 1, z: 2, mob: zombie }
  - { id: east-debtor, x: 8, y: 1, z: 8, mob: zombie }
  - { id: turnkey, x: 5, y: 1, z: 5, mob: skeleton, equipment: { hand: stone_sword } }
loot-chests:
  - { id: keepsakes, x: 1, y: 2, z: 6, loot-table: undercroft_tithe, unlock-stage: 2 }
