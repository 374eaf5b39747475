# yaml-language-server: $schema=../schemas/generator.schema.json
# Snowfields, snowy woods and high peaks.
# A template uses this with `generation: { profile: surface_snowy }`, and may override any key there.
enabled: true
environments: [NORMAL]
biomes:
  - snowy_plains
  - ice_spikes
  - snowy_taiga
  - snowy_beach
  - grove
  - snowy_slopes
  - jagged_peaks
  - frozen_peaks
layer: surface
spawn-in-water: false
spawn-in-void: false
# Packed ice is firm ground here; plain ice covers water.
blacklist-ground: [ice, powder_snow]
flatness: { radius: 6, max-variance: 5, max-errors: 3 }
placement-attempts: 8
probability: { numerator: 1, denominator: 560 }
min-distance-same: 192
