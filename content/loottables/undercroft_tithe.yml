# yaml-language-server: $schema=../schemas/loottable.schema.json
# The side chests of the Bailiff's Undercroft.
rolls: 3
entries:
  - { item: gold_nugget, weight: 6, amount: 9-24 }
  - { item: iron_ingot, weight: 6, amount: 2-5 }
  - { item: emerald, weight: 4, amount: 1-4 }
  - { item: book, weight: 4, amount: 2-4 }
  - { item: honey_bottle, weight: 3, amount: 1-3 }
  - { item: lapis_lazuli, weight: 3, amount: 4-9 }
  - { item: name_tag, weight: 1 }
