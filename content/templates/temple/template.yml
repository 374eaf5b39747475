# yaml-language-server: $schema=../../schemas/template.schema.json
# A colonnaded temple. Its priest comes out when his guards have fallen.
# Each one is drawn anew, with its own mobs and chests. Its best chest is loottables/temple_hoard.yml.

display: "&eTemple of the Low Sun"
icon: CHISELED_SANDSTONE
respawn: 6h

structure:
  builder: temple
  rotation: random

generation:
  profile: surface_overworld
  weight: 80
  # Its lowest layer takes the place of the top of the ground.
  y-offset: -1

foundation:
  enabled: true
  max-depth: 12
  blend-radius: 3
  materials: { default: auto }

titles:
  clear: "&eThe last rite is over"

reward:
  clear-table: grand_prize
