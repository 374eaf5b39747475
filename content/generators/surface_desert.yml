# yaml-language-server: $schema=../schemas/generator.schema.json
# Open desert.
# A template uses this with `generation: { profile: surface_desert }`, and may override any key there.
enabled: true
environments: [NORMAL]
biomes: [desert]
layer: surface
spawn-in-water: false
spawn-in-void: false
flatness: { radius: 6, max-variance: 4, max-errors: 3 }
placement-attempts: 6
probability: { numerator: 1, denominator: 500 }
min-distance-same: 192
