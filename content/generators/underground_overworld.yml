# yaml-language-server: $schema=../schemas/generator.schema.json
# Buried in the rock of the Overworld.
# A template uses this with `generation: { profile: underground_overworld }`, and may override any key there.
enabled: true
environments: [NORMAL]
layer: underground
# Blocks below the surface.
y-band: { min: 16, max: 40 }
spawn-in-water: false
spawn-in-void: false
placement-attempts: 4
probability: { numerator: 1, denominator: 800 }
min-distance-same: 192
