# yaml-language-server: $schema=../schemas/loottable.schema.json
# Everyday supplies. A blueprint's chest names a table by its file: `loot-table: default`.
#
# Each roll picks one entry. An entry's chance is its weight divided by the sum of the weights.
rolls: 3-4
entries:
  - { item: bread, weight: 6, amount: 2-5 }
  - { item: torch, weight: 5, amount: 4-12 }
  - { item: arrow, weight: 5, amount: 6-16 }
  - { item: coal, weight: 4, amount: 3-8 }
  - { item: iron_ingot, weight: 4, amount: 1-3 }
  - { item: cooked_mutton, weight: 3, amount: 2-4 }
  - { item: golden_apple, weight: 1 }
