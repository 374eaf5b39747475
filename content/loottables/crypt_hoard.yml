# yaml-language-server: $schema=../schemas/loottable.schema.json
# The Barrow Lord's grave goods.
rolls: 4-5
entries:
  - { item: gold_ingot, weight: 8, amount: 2-5 }
  - { item: bone, weight: 5, amount: 6-12 }
  - { item: lapis_lazuli, weight: 5, amount: 5-12 }
  - { item: experience_bottle, weight: 5, amount: 3-6 }
  - { item: emerald, weight: 4, amount: 2-5 }
  - { item: golden_apple, weight: 3 }
  - { item: name_tag, weight: 2 }
  - { item: enchanted_book, weight: 2, enchantments: { smite: 3 } }
  - { item: diamond, weight: 2, amount: 1-2 }
