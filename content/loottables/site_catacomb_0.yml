# yaml-language-server: $schema=../schemas/loottable.schema.json
# A Catacomb's first vault: what the mourners left. The plugin adds the Ancient Tablet.
rolls: 3-4
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 2-4 }
  - { item: bone, weight: 4, amount: 6-12 }
  - { item: iron_ingot, weight: 5, amount: 3-6 }
  - { item: gold_ingot, weight: 4, amount: 2-4 }
  - { item: soul_lantern, weight: 2, amount: 1-3 }
  - { item: "quarryruins:ward_charm", weight: 1 }
