# yaml-language-server: $schema=../schemas/loottable.schema.json
# The Bailiff's strongbox.
rolls: 5
entries:
  - { item: gold_ingot, weight: 7, amount: 4-9 }
  - { item: emerald, weight: 7, amount: 5-12 }
  - { item: iron_ingot, weight: 5, amount: 6-12 }
  - { item: experience_bottle, weight: 5, amount: 4-9 }
  - { item: diamond, weight: 4, amount: 1-3 }
  - { item: golden_apple, weight: 3, amount: 1-2 }
  - { item: prize_pottery_sherd, weight: 1 }
