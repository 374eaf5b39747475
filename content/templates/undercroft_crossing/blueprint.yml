# yaml-language-server: $schema=../../schemas/blueprint.schema.json
# Where four ways meet. A room of palettes/undercroft.yml.
spawn-points:
  - { id: watchman, x: 3, y: 1, z: 3, mob: zombie, equipment: { head: chainmail_helmet } }
