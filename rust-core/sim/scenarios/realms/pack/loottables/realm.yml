rolls: 2
entries:
  - { item: gold_ingot }
