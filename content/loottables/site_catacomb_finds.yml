# yaml-language-server: $schema=../schemas/loottable.schema.json
# A find in a Catacomb's rooms. The plugin adds the Sigil Fragments.
rolls: 1
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 1-2 }
  - { item: bone, weight: 4, amount: 2-4 }
  - { item: candle, weight: 2, amount: 1-2 }
  - { item: gold_nugget, weight: 4, amount: 4-9 }
  - { item: skull_pottery_sherd, weight: 1 }
  - { item: mourner_pottery_sherd, weight: 1 }
