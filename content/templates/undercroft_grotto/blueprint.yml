# yaml-language-server: $schema=../../schemas/blueprint.schema.json
# A vault that the roots have taken. A room of palettes/undercroft.yml.
spawn-points:
  - { id: overgrown, x: 6, y: 1, z: 3, mob: bogged }
  - { id: gardener, x: 4, y: 1, z: 7, mob: zombie }
