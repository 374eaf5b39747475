# yaml-language-server: $schema=../schemas/loottable.schema.json
# A Sunken Shrine's third vault: the tithe.
rolls: 4-5
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 4-7 }
  - { item: diamond, weight: 3, amount: 1-3 }
  - { item: sea_lantern, weight: 3, amount: 4-8 }
  - { item: sniffer_egg, weight: 1 }
  - { item: enchanted_book, weight: 2, enchantments: { depth_strider: 3 } }
  - { item: "quarryruins:ward_charm", weight: 2 }
