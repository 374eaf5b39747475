# yaml-language-server: $schema=../schemas/generator.schema.json
# Afloat on the open sea.
# A template uses this with `generation: { profile: ocean_overworld }`, and may override any key there.
enabled: true
environments: [NORMAL]
# Frozen seas are left out: ice and icebergs cover them.
biomes:
  - ocean
  - deep_ocean
  - warm_ocean
  - lukewarm_ocean
  - deep_lukewarm_ocean
  - cold_ocean
  - deep_cold_ocean
layer: ocean-surface
placement-attempts: 4
probability: { numerator: 1, denominator: 800 }
min-distance-same: 256
