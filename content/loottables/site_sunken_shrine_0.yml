# yaml-language-server: $schema=../schemas/loottable.schema.json
# A Sunken Shrine's first vault: offerings. The plugin adds the Ancient Tablet.
rolls: 3-4
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 2-4 }
  - { item: prismarine_crystals, weight: 4, amount: 4-8 }
  - { item: gold_ingot, weight: 4, amount: 2-4 }
  - { item: emerald, weight: 4, amount: 2-5 }
  - { item: nautilus_shell, weight: 2 }
  - { item: "quarryruins:ward_charm", weight: 1 }
