# yaml-language-server: $schema=../schemas/loottable.schema.json
# A find in a Sunken Shrine's rooms. The plugin adds the Sigil Fragments.
rolls: 1
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 1-2 }
  - { item: prismarine_shard, weight: 4, amount: 2-4 }
  - { item: prismarine_crystals, weight: 3, amount: 1-3 }
  - { item: nautilus_shell, weight: 1 }
  - { item: emerald, weight: 2 }
  - { item: angler_pottery_sherd, weight: 1 }
  - { item: shelter_pottery_sherd, weight: 1 }
