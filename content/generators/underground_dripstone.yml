# yaml-language-server: $schema=../schemas/generator.schema.json
# Buried among dripstone caves.
# A template uses this with `generation: { profile: underground_dripstone }`, and may override any key there.
enabled: true
environments: [NORMAL]
biomes: [dripstone_caves]
layer: underground
# Blocks below the surface.
y-band: { min: 24, max: 80 }
spawn-in-void: false
placement-attempts: 8
probability: { numerator: 1, denominator: 400 }
min-distance-same: 160
