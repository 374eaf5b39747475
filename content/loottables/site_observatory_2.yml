# yaml-language-server: $schema=../schemas/loottable.schema.json
# An Observatory's third vault: what fell from the sky.
rolls: 4-5
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 4-7 }
  - { item: diamond, weight: 3, amount: 1-3 }
  - { item: phantom_membrane, weight: 3, amount: 2-4 }
  - { item: ender_eye, weight: 2, amount: 1-3 }
  - { item: enchanted_book, weight: 2, enchantments: { fortune: 3 } }
  - { item: "quarryruins:ward_charm", weight: 2 }
