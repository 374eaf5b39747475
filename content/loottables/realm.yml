# yaml-language-server: $schema=../schemas/loottable.schema.json
# What a cleared realm pays each player. Its tier and its affixes add rolls.
rolls: 3
entries:
  - { item: emerald, weight: 24, amount: 3-6 }
  - { item: gold_ingot, weight: 20, amount: 3-6 }
  - { item: experience_bottle, weight: 20, amount: 4-8 }
  - { item: diamond, weight: 14, amount: 1-2 }
  - { item: golden_apple, weight: 8 }
  - { item: ender_pearl, weight: 6, amount: 2-4 }
  - { item: netherite_scrap, weight: 3, unique: true }
  - { item: enchanted_book, weight: 2, unique: true, enchantments: { mending: 1 } }
  - { item: totem_of_undying, weight: 2, unique: true }
  - { item: enchanted_golden_apple, weight: 1, unique: true }
