# yaml-language-server: $schema=../schemas/loottable.schema.json
# An Observatory's first vault: instruments. The plugin adds the Ancient Tablet.
rolls: 3-4
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 2-4 }
  - { item: amethyst_shard, weight: 4, amount: 4-8 }
  - { item: copper_ingot, weight: 4, amount: 6-12 }
  - { item: gold_ingot, weight: 4, amount: 2-4 }
  - { item: spyglass, weight: 2 }
  - { item: "quarryruins:astrolabe", weight: 1 }
