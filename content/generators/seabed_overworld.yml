# yaml-language-server: $schema=../schemas/generator.schema.json
# On the bed of any sea.
# A template uses this with `generation: { profile: seabed_overworld }`, and may override any key there.
enabled: true
environments: [NORMAL]
biomes:
  - ocean
  - deep_ocean
  - warm_ocean
  - lukewarm_ocean
  - deep_lukewarm_ocean
  - cold_ocean
  - deep_cold_ocean
  - frozen_ocean
  - deep_frozen_ocean
layer: seabed
flatness: { radius: 6, max-variance: 6, max-errors: 5 }
placement-attempts: 6
probability: { numerator: 1, denominator: 640 }
min-distance-same: 224
