# yaml-language-server: $schema=../../schemas/template.schema.json
# A floating island with a belvedere. Players climb to it by a rope of glowing vines.
# Each one is drawn anew, with its own mobs and chests. Its best chest is loottables/isle_hoard.yml.

display: "&bThe Astronomer's Isle"
icon: SPYGLASS
respawn: 4h

structure:
  builder: isle
  rotation: random

generation:
  profile: sky_overworld
  weight: 12
  # Over the sea it has few rivals, so its weight alone would not make it rare.
  spawn-chance: 0.4
  # The height of the rope's end over the land or sea. The island is 26 blocks above that.
  y-band: { min: 8, max: 14 }

titles:
  clear: "&bThe sky is clear"

reward:
  clear-table: grand_prize
