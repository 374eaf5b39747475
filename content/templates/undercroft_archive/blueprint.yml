# yaml-language-server: $schema=../../schemas/blueprint.schema.json
# Where the debts are written. A room of palettes/undercroft.yml.
spawn-points:
  - { id: scribes, x: 3, y: 1, z: 2, mob: skeleton, count: 2 }
