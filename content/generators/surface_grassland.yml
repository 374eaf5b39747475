# yaml-language-server: $schema=../schemas/generator.schema.json
# Plains, woods and other green land.
# A template uses this with `generation: { profile: surface_grassland }`, and may override any key there.
enabled: true
environments: [NORMAL]
biomes:
  - plains
  - sunflower_plains
  - meadow
  - cherry_grove
  - forest
  - flower_forest
  - birch_forest
  - old_growth_birch_forest
  - dark_forest
  - pale_garden
  - taiga
  - old_growth_pine_taiga
  - old_growth_spruce_taiga
  - windswept_hills
  - windswept_forest
  - jungle
  - sparse_jungle
  - bamboo_jungle
  - swamp
  - mangrove_swamp
layer: surface
spawn-in-water: false
spawn-in-void: false
flatness: { radius: 6, max-variance: 4, max-errors: 3 }
placement-attempts: 6
probability: { numerator: 1, denominator: 560 }
min-distance-same: 192
