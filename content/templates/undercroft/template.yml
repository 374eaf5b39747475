# yaml-language-server: $schema=../../schemas/template.schema.json
# The Bailiff's Undercroft: tithe vaults under a well house, laid out anew each time.
# Its rooms are the templates named undercroft_*.

display: "&6The Bailiff's Undercroft"
icon: IRON_BARS
respawn: 3h

structure:
  palette: undercroft
  rotation: random

generation:
  profile: surface_overworld
  weight: 80
  # This deep, the rooms are under the turf and the well house's lowest door is level with it.
  layer: -11
  # The highest door serves land that is 7 blocks over the lowest.
  flatness: { radius: 6, max-variance: 7, max-errors: 0 }

titles:
  clear: "&6All debts are cancelled"

loot:
  container-table: scraps

reward:
  clear-table: undercroft_prize
