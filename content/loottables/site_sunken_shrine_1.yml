# yaml-language-server: $schema=../schemas/loottable.schema.json
# A Sunken Shrine's second vault: the divers' store.
rolls: 3-4
entries:
  - { item: "quarryruins:relic_coin", weight: 6, amount: 3-5 }
  - { item: sponge, weight: 3, amount: 1-3 }
  - { item: turtle_scute, weight: 3, amount: 1-3 }
  - { item: nautilus_shell, weight: 3, amount: 1-2 }
  - { item: enchanted_book, weight: 2, enchantments: { respiration: 3 } }
  - { item: "quarryruins:descent_charge", weight: 1 }
