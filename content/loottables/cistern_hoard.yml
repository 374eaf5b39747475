# yaml-language-server: $schema=../schemas/loottable.schema.json
# The chest in the middle of the Forgotten Cistern.
rolls: 4-5
entries:
  - { item: raw_iron, weight: 8, amount: 4-9 }
  - { item: raw_gold, weight: 6, amount: 3-6 }
  - { item: redstone, weight: 5, amount: 6-14 }
  - { item: experience_bottle, weight: 5, amount: 3-6 }
  - { item: slime_ball, weight: 3, amount: 2-5 }
  - { item: enchanted_book, weight: 2, enchantments: { efficiency: 3 } }
  - { item: diamond, weight: 3, amount: 1-2 }
