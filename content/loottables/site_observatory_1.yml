# yaml-language-server: $schema=../schemas/loottable.schema.json
# An Observatory's second vault: the chart room.
rolls: 3-4
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 3-5 }
  - { item: lapis_lazuli, weight: 4, amount: 8-16 }
  - { item: ender_pearl, weight: 3, amount: 2-4 }
  - { item: experience_bottle, weight: 4, amount: 4-8 }
  - { item: enchanted_book, weight: 2, enchantments: { feather_falling: 4 } }
  - { item: "quarryruins:descent_charge", weight: 1 }
