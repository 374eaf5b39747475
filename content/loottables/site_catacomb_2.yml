# yaml-language-server: $schema=../schemas/loottable.schema.json
# A Catacomb's third vault: the priests' store.
rolls: 4-5
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 4-7 }
  - { item: diamond, weight: 3, amount: 1-3 }
  - { item: echo_shard, weight: 3, amount: 1-3 }
  - { item: skeleton_skull, weight: 1 }
  - { item: enchanted_book, weight: 2, enchantments: { looting: 3 } }
  - { item: "quarryruins:ward_charm", weight: 2 }
