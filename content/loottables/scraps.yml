# yaml-language-server: $schema=../schemas/loottable.schema.json
# What is left in a ruin's barrels. A template names it under `loot: container-table`.

# Its other containers stay ordinary ones.
containers: [BARREL]
rolls: 1-2
entries:
  - { item: stick, weight: 5, amount: 2-6 }
  - { item: wheat, weight: 5, amount: 2-5 }
  - { item: string, weight: 4, amount: 1-4 }
  - { item: apple, weight: 3, amount: 1-3 }
  - { item: leather, weight: 3, amount: 1-2 }
  - { item: iron_nugget, weight: 3, amount: 3-8 }

# A group is rolled as well, for the players who meet its condition.
groups:
  seasoned:
    condition: "%player_level% >= 20"
    entries:
      - { item: air, weight: 4 }
      - { item: emerald }
      # An item that leads to another ruin:
      # - { item: "quarryruins:guide_crypt" }
