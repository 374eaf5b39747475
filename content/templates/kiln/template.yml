# yaml-language-server: $schema=../../schemas/template.schema.json
# The Cold Kiln: a potters' yard whose workers never left. Try it with `/qr spawn kiln`.
#
# To make a ruin of your own, copy this folder. The folder's name is the template's id.

display: "&6The Cold Kiln"
# The item that stands for it in `/qr codex`.
icon: DECORATED_POT

# How long after a clear the ruin can be fought again. 0 is never.
respawn: 2h

structure:
  # Saved with a structure block. This one is 21 x 15 x 21, and its lowest layer is the floor.
  file: structure.nbt
  # `random` gives each new ruin one of the four quarter turns; `none` keeps it as it was saved.
  rotation: random

# Where it grows by itself. Without this section it is placed only by command.
generation:
  # A file in generators/. Any of its keys can be overridden here.
  profile: surface_overworld
  # Its share among the templates that suit a spot.
  weight: 70
  # Its lowest layer takes the place of the top of the ground.
  y-offset: -1

# Fills the gap under it on uneven ground, and slopes the land up to its floor.
foundation:
  enabled: true
  max-depth: 12
  blend-radius: 3
  materials: { default: auto }

titles:
  clear: "&6The last ember goes out"

# What the structure's own containers hold.
loot:
  # `per-player` gives each player a roll of their own; `shared` fills the real container once.
  mode: per-player
  container-table: scraps

reward:
  # One spin of this loot table for each player who fought, taken with `/qr reward`.
  clear-table: kiln_prize
  # Whether the containers, the chests and that spin pay the same player again after a respawn.
  repeat: false
