# yaml-language-server: $schema=../../schemas/template.schema.json
# A watchtower in a broken ring wall. The fight climbs it, floor by floor.
# Each one is drawn anew, with its own mobs and chests. Its best chest is loottables/tower_hoard.yml.

display: "&6The Broken Watch"
icon: MOSSY_STONE_BRICKS
respawn: 2h

structure:
  builder: tower
  rotation: random

generation:
  profile: surface_overworld
  weight: 160
  # Its lowest layer takes the place of the top of the ground.
  y-offset: -1

foundation:
  enabled: true
  max-depth: 12
  blend-radius: 3
  materials: { default: auto }

titles:
  clear: "&6The watch is relieved"

loot:
  container-table: scraps

reward:
  clear-table: prize
