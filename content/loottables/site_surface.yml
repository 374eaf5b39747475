# yaml-language-server: $schema=../schemas/loottable.schema.json
# A find around a site's tell. It needs no key, so it stays modest.
rolls: 1
entries:
  - { item: "quarryruins:relic_coin", weight: 5, amount: 1-2 }
  - { item: echo_shard, weight: 1 }
  - { item: amethyst_shard, weight: 5, amount: 1-3 }
  - { item: gold_nugget, weight: 5, amount: 3-8 }
  - { item: iron_nugget, weight: 2, amount: 3-8 }
  - { item: bone, weight: 3, amount: 1-3 }
