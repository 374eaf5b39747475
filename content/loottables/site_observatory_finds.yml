# yaml-language-server: $schema=../schemas/loottable.schema.json
# A find in an Observatory's rooms. The plugin adds the Sigil Fragments.
rolls: 1
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 1-2 }
  - { item: amethyst_shard, weight: 4, amount: 1-3 }
  - { item: copper_ingot, weight: 3, amount: 2-4 }
  - { item: lapis_lazuli, weight: 3, amount: 2-5 }
  - { item: explorer_pottery_sherd, weight: 1 }
  - { item: prize_pottery_sherd, weight: 1 }
