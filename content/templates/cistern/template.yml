# yaml-language-server: $schema=../../schemas/template.schema.json
# A buried reservoir. Miners break into it by its four conduits.
# Each one is drawn anew, with its own mobs and chests. Its best chest is loottables/cistern_hoard.yml.

display: "&2The Forgotten Cistern"
icon: WATER_BUCKET
respawn: 2h

structure:
  builder: cistern
  rotation: random

generation:
  profile: underground_overworld
  weight: 35
  # It fits almost anywhere, and would take the places of ruins that can be seen.
  spawn-chance: 0.4

titles:
  clear: "&2The water runs clear"

reward:
  clear-table: prize
