# yaml-language-server: $schema=schemas/companions.schema.json
# Companion blocks. A player places a recipe's block with the required blocks around it, and a
# companion appears beside it. It leaves when the build is broken up.
#
# To have none, write `recipes: {}`. With this file deleted, the recipes below still apply.

# How many companions there may be at once.
limits:
  per-player: 6
  per-chunk: 4

# The recipes of one block are tried from the top, and the first that can be met wins.
#
#   block     the spawner block. Choose one that is rare in ordinary builds: each one that a
#             player places is looked at twice a minute while its chunk is loaded
#   radius    how far the required blocks may be from it along each axis, from 1 to 8 (3)
#   requires  each a `block` or a `tag`, with a `count` (1). A block serves one companion only
#   creature  the mob, and `name` what it is called (nothing). What it holds or wears is lost
#             when it leaves, so think twice about an allay, a fox or a horse
#   respawn   how long after it dies or is tamed the next one comes (5m)
#   leash     how far it may stray before it is brought back (16)
recipes:
  chime-spirit:
    block: lodestone
    radius: 2
    requires:
      - { block: amethyst_block, count: 4 }
      - { block: note_block, count: 2 }
      - { tag: candles, count: 4 }
    creature: bat
    name: "&bChime Spirit"
    respawn: 20m

  library-cat:
    block: lodestone
    radius: 2
    requires:
      - { block: chiseled_bookshelf, count: 4 }
      - { tag: wool, count: 4 }
      - { block: cake }
    creature: cat
    name: "&6Library Cat"
    respawn: 1h

  orchard-parrot:
    block: lodestone
    radius: 2
    requires:
      - { block: jukebox }
      - { block: melon, count: 4 }
      - { tag: jungle_logs, count: 4 }
    creature: parrot
    name: "&aOrchard Parrot"
    respawn: 1h
