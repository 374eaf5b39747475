# yaml-language-server: $schema=../../schemas/template.schema.json
# A graveyard chapel, with a stair down to the vaults.
# Each one is drawn anew, with its own mobs and chests. Its best chest is loottables/crypt_hoard.yml.

display: "&5The Barrow Chapel"
icon: SKELETON_SKULL
respawn: 2h

structure:
  builder: crypt
  rotation: random

generation:
  profile: surface_overworld
  weight: 130
  # The graveyard takes the place of the top of the ground, and the vaults lie under it.
  y-offset: -1

foundation:
  enabled: true
  max-depth: 12
  blend-radius: 3
  materials: { default: auto }

titles:
  clear: "&5The dead lie still"

reward:
  clear-table: prize
