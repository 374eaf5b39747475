# yaml-language-server: $schema=../schemas/loottable.schema.json
# The chest under the dome of the Drowned Sanctum.
rolls: 4-5
entries:
  - { item: prismarine_crystals, weight: 6, amount: 4-10 }
  - { item: gold_ingot, weight: 6, amount: 3-6 }
  - { item: experience_bottle, weight: 5, amount: 3-6 }
  - { item: emerald, weight: 4, amount: 3-6 }
  - { item: nautilus_shell, weight: 3, amount: 1-2 }
  - { item: sponge, weight: 2 }
  - { item: enchanted_book, weight: 2, enchantments: { respiration: 2 } }
  - { item: enchanted_book, weight: 2, enchantments: { depth_strider: 2 } }
  - { item: diamond, weight: 2, amount: 1-2 }
