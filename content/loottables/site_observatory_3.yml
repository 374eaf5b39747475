# yaml-language-server: $schema=../schemas/loottable.schema.json
# An Observatory's last vault: the astronomer's own.
rolls: 5-6
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 6-10 }
  - { item: diamond, weight: 4, amount: 2-4 }
  - { item: ancient_debris, weight: 2 }
  - { item: enchanted_golden_apple, weight: 1 }
  - { item: enchanted_book, weight: 2, enchantments: { mending: 1 } }
  - { item: eye_armor_trim_smithing_template, weight: 1 }
  - { item: "quarryruins:ruin_map", weight: 2 }
