# yaml-language-server: $schema=../schemas/loottable.schema.json
# The chest inside the Cold Kiln.
rolls: 4
entries:
  - { item: iron_ingot, weight: 8, amount: 3-7 }
  - { item: gold_ingot, weight: 6, amount: 2-5 }
  - { item: brick, weight: 6, amount: 12-24 }
  - { item: experience_bottle, weight: 5, amount: 3-6 }
  - { item: emerald, weight: 4, amount: 2-6 }
  - { item: burn_pottery_sherd, weight: 3 }
  - { item: diamond, weight: 2, amount: 1-2 }
