# yaml-language-server: $schema=../schemas/generator.schema.json
# Badlands, savanna and bare rock.
# A template uses this with `generation: { profile: surface_barren }`, and may override any key there.
enabled: true
environments: [NORMAL]
biomes:
  - badlands
  - eroded_badlands
  - wooded_badlands
  - savanna
  - savanna_plateau
  - windswept_savanna
  - windswept_gravelly_hills
  - stony_peaks
  - stony_shore
  - mushroom_fields
layer: surface
spawn-in-water: false
spawn-in-void: false
flatness: { radius: 6, max-variance: 6, max-errors: 3 }
placement-attempts: 8
probability: { numerator: 1, denominator: 560 }
min-distance-same: 192
