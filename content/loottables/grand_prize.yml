# yaml-language-server: $schema=../schemas/loottable.schema.json
# The reward for clearing one of the hard or rare ruins.
rolls: 1
entries:
  - { item: diamond, weight: 6, amount: 3-4 }
  - { item: diamond_sword, weight: 3, name: "&dRelic Blade", enchantments: { sharpness: 3 } }
  - { item: diamond_boots, weight: 3, name: "&dPilgrim's Boots", enchantments: { protection: 2, feather_falling: 3 } }
  - { item: enchanted_book, weight: 3, enchantments: { looting: 3 } }
  - { item: enchanted_book, weight: 1, enchantments: { mending: 1 } }
