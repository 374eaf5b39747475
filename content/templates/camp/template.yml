# yaml-language-server: $schema=../../schemas/template.schema.json
# A raiders' stockade. It has no stages, so it is never locked, and its raiders come back in waves.
# Each one is drawn anew, with its own mobs and chests. Its best chest is loottables/camp_hoard.yml.

display: "&cRaiders' Stockade"
icon: CAMPFIRE
respawn: 20m

structure:
  builder: camp
  rotation: random

generation:
  profile: surface_overworld
  weight: 140
  # Its lowest layer takes the place of the top of the ground.
  y-offset: -1

foundation:
  enabled: true
  max-depth: 12
  blend-radius: 3
  materials: { default: auto }

titles:
  clear: "&cThe raiders are routed"

loot:
  container-table: scraps

reward:
  clear-table: default
