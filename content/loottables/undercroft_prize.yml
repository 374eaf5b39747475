# yaml-language-server: $schema=../schemas/loottable.schema.json
# The reward for clearing the Bailiff's Undercroft.
entries:
  - item: diamond_sword
    weight: 3
    name: "&6Final Notice"
    lore: "&7Payment is overdue."
    enchantments: { sharpness: 2, looting: 2 }
  - item: diamond_pickaxe
    weight: 3
    name: "&6The Tenth Part"
    lore: "&7It always takes a little more."
    enchantments: { fortune: 2, unbreaking: 2 }
  - item: enchanted_book
    weight: 2
    enchantments: { mending: 1 }
