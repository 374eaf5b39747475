# yaml-language-server: $schema=../schemas/loottable.schema.json
# The reward for clearing the Cold Kiln.
entries:
  - item: iron_shovel
    weight: 3
    name: "&6Kilnmaster's Shovel"
    lore: "&7Still warm."
    enchantments: { efficiency: 3, unbreaking: 3 }
  - item: enchanted_book
    weight: 2
    enchantments: { fire_protection: 4 }
  - item: diamond
    amount: 3
