# yaml-language-server: $schema=../schemas/loottable.schema.json
# A Sunken Shrine's last vault: the holy of holies.
rolls: 5-6
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 6-10 }
  - { item: diamond, weight: 4, amount: 2-4 }
  - { item: heart_of_the_sea, weight: 2 }
  - { item: trident, weight: 1 }
  - { item: enchanted_book, weight: 2, enchantments: { riptide: 3 } }
  - { item: tide_armor_trim_smithing_template, weight: 1 }
  - { item: "quarryruins:ruin_map", weight: 2 }
