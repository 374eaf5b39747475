# yaml-language-server: $schema=../schemas/generator.schema.json
# Buried under the floor of a cavern in the Nether.
# A template uses this with `generation: { profile: underground_nether }`, and may override any key there.
enabled: true
environments: [NETHER]
layer: underground
# Blocks below the surface.
y-band: { min: 10, max: 28 }
spawn-in-void: false
placement-attempts: 8
probability: { numerator: 1, denominator: 800 }
min-distance-same: 160
