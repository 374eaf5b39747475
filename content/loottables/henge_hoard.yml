# yaml-language-server: $schema=../schemas/loottable.schema.json
# The chest under the needle of the Hollow Henge.
rolls: 5-6
entries:
  - { item: ender_pearl, weight: 7, amount: 2-5 }
  - { item: experience_bottle, weight: 7, amount: 6-10 }
  - { item: iron_ingot, weight: 5, amount: 5-10 }
  - { item: end_rod, weight: 4, amount: 4-8 }
  - { item: diamond, weight: 4, amount: 1-3 }
  - { item: enchanted_book, weight: 2, enchantments: { unbreaking: 3 } }
  - { item: shulker_shell, weight: 1 }
