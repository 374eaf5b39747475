# yaml-language-server: $schema=../../schemas/template.schema.json
# A rotunda on the seabed. Its dome still holds air.
# Each one is drawn anew, with its own mobs and chests. Its best chest is loottables/sanctum_hoard.yml.

display: "&3The Drowned Sanctum"
icon: PRISMARINE_BRICKS
respawn: 2h

structure:
  builder: sanctum
  rotation: random

generation:
  profile: seabed_overworld
  weight: 100
  # Its lowest layer takes the place of the top of the ground.
  y-offset: -1

foundation:
  enabled: true
  max-depth: 12
  blend-radius: 2
  materials: { default: auto }

titles:
  clear: "&3The tide turns"

reward:
  clear-table: prize
