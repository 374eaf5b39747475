rolls: 200
entries:
  - { item: gold_ingot }
  - { item: emerald, unique: true }
