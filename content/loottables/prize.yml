# yaml-language-server: $schema=../schemas/loottable.schema.json
# The reward for clearing one of the lesser ruins.
rolls: 1
entries:
  - { item: emerald, weight: 5, amount: 5-8 }
  - { item: golden_apple, weight: 4, amount: 2 }
  - { item: iron_sword, weight: 3, name: "&6Delver's Blade", enchantments: { sharpness: 2, unbreaking: 2 } }
  - { item: iron_pickaxe, weight: 3, name: "&6Delver's Pick", enchantments: { efficiency: 3, unbreaking: 2 } }
  - { item: diamond, weight: 3, amount: 2 }
