# yaml-language-server: $schema=../schemas/loottable.schema.json
# A Catacomb's second vault: grave goods.
rolls: 3-4
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 3-5 }
  - { item: gold_ingot, weight: 5, amount: 3-6 }
  - { item: experience_bottle, weight: 4, amount: 4-8 }
  - { item: golden_apple, weight: 2 }
  - { item: enchanted_book, weight: 2, enchantments: { smite: 4 } }
  - { item: "quarryruins:descent_charge", weight: 1 }
