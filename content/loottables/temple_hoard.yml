# yaml-language-server: $schema=../schemas/loottable.schema.json
# The chest on the altar of the Temple of the Low Sun.
rolls: 5-6
entries:
  - { item: gold_ingot, weight: 8, amount: 4-8 }
  - { item: emerald, weight: 6, amount: 4-8 }
  - { item: experience_bottle, weight: 6, amount: 5-9 }
  - { item: lapis_lazuli, weight: 4, amount: 8-16 }
  - { item: golden_apple, weight: 4, amount: 1-2 }
  - { item: diamond, weight: 4, amount: 1-2 }
  - { item: enchanted_book, weight: 2, enchantments: { protection: 3 } }
  - { item: enchanted_book, weight: 1, enchantments: { fortune: 2 } }
