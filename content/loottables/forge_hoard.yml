# yaml-language-server: $schema=../schemas/loottable.schema.json
# The chest beside the furnace of the Cinder Forge.
rolls: 5-6
entries:
  - { item: gold_ingot, weight: 8, amount: 4-9 }
  - { item: iron_ingot, weight: 7, amount: 5-10 }
  - { item: experience_bottle, weight: 5, amount: 5-9 }
  - { item: quartz, weight: 4, amount: 8-16 }
  - { item: magma_cream, weight: 3, amount: 2-5 }
  - { item: diamond, weight: 3, amount: 1-2 }
  - { item: enchanted_book, weight: 2, enchantments: { fire_aspect: 2 } }
  - { item: netherite_scrap, weight: 1 }
