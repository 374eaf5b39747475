# yaml-language-server: $schema=../../schemas/template.schema.json
# A foundry on the floor of a Nether cavern.
# Each one is drawn anew, with its own mobs and chests. Its best chest is loottables/forge_hoard.yml.

display: "&4The Cinder Forge"
icon: ANVIL
respawn: 4h

structure:
  builder: forge
  rotation: random

generation:
  profile: surface_nether
  weight: 150
  # Its lowest layer takes the place of the top of the ground.
  y-offset: -1

foundation:
  enabled: true
  max-depth: 16
  blend-radius: 2
  materials: { default: blackstone }

titles:
  clear: "&4The hammers fall silent"

reward:
  clear-table: grand_prize
