# yaml-language-server: $schema=../schemas/loottable.schema.json
# The chest in the belvedere of the Astronomer's Isle.
rolls: 5
entries:
  - { item: amethyst_shard, weight: 6, amount: 4-10 }
  - { item: gold_ingot, weight: 6, amount: 3-6 }
  - { item: experience_bottle, weight: 6, amount: 5-9 }
  - { item: wind_charge, weight: 4, amount: 4-8 }
  - { item: ender_pearl, weight: 4, amount: 1-3 }
  - { item: phantom_membrane, weight: 3, amount: 2-4 }
  - { item: enchanted_book, weight: 3, enchantments: { feather_falling: 4 } }
  - { item: diamond, weight: 3, amount: 1-2 }
