# yaml-language-server: $schema=../schemas/loottable.schema.json
# A Catacomb's last vault: the founder's tomb.
rolls: 5-6
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 6-10 }
  - { item: diamond, weight: 4, amount: 2-4 }
  - { item: netherite_scrap, weight: 2, amount: 1-2 }
  - { item: totem_of_undying, weight: 1 }
  - { item: enchanted_book, weight: 2, enchantments: { swift_sneak: 3 } }
  - { item: rib_armor_trim_smithing_template, weight: 1 }
  - { item: "quarryruins:ruin_map", weight: 2 }
