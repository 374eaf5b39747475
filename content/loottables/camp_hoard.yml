# yaml-language-server: $schema=../schemas/loottable.schema.json
# The plunder in the Raider Chief's tent.
rolls: 4
entries:
  - { item: emerald, weight: 8, amount: 2-5 }
  - { item: iron_ingot, weight: 6, amount: 2-5 }
  - { item: cooked_beef, weight: 5, amount: 4-8 }
  - { item: leather, weight: 4, amount: 3-6 }
  - { item: experience_bottle, weight: 4, amount: 2-4 }
  - { item: saddle, weight: 2 }
  - { item: crossbow, weight: 2, enchantments: { quick_charge: 1 } }
  - { item: diamond, weight: 1 }
