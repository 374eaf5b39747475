# yaml-language-server: $schema=../../schemas/template.schema.json
# A ring of arches around a needle, on an outer island of the End.
# Each one is drawn anew, with its own mobs and chests. Its best chest is loottables/henge_hoard.yml.

display: "&dThe Hollow Henge"
icon: END_STONE_BRICKS
respawn: 4h

structure:
  builder: henge
  rotation: random

generation:
  profile: surface_end
  weight: 100
  # Its lowest layer takes the place of the top of the ground.
  y-offset: -1

foundation:
  enabled: true
  max-depth: 8
  blend-radius: 2
  materials: { default: end_stone }

titles:
  clear: "&dNothing is watching"

reward:
  clear-table: grand_prize
