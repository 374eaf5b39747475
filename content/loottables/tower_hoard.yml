# yaml-language-server: $schema=../schemas/loottable.schema.json
# The chest on top of the Broken Watch.
rolls: 4-5
entries:
  - { item: iron_ingot, weight: 8, amount: 3-6 }
  - { item: arrow, weight: 6, amount: 12-24 }
  - { item: emerald, weight: 5, amount: 2-5 }
  - { item: experience_bottle, weight: 5, amount: 3-6 }
  - { item: gold_ingot, weight: 4, amount: 2-4 }
  - { item: spyglass, weight: 2 }
  - { item: bow, weight: 2, enchantments: { power: 2, unbreaking: 2 } }
  - { item: diamond, weight: 2, amount: 1-2 }
