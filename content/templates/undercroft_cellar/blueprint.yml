# yaml-language-server: $schema=../../schemas/blueprint.schema.json
# The tithe of the harvest. A room of palettes/undercroft.yml.
spawn-points:
  - { id: porters, x: 5, y: 1, z: 4, mob: husk, count: 2 }
