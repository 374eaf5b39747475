# yaml-language-server: $schema=../../schemas/blueprint.schema.json
# Walkways over black water. A room of palettes/undercroft.yml.
spawn-points:
  - { id: sunken, x: 5, y: 1, z: 3, mob: drowned, count: 2 }
