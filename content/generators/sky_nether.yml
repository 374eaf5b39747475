# yaml-language-server: $schema=../schemas/generator.schema.json
# Floating in a large cavern of the Nether, over its floor or a lava sea.
# A template uses this with `generation: { profile: sky_nether }`, and may override any key there.
enabled: true
environments: [NETHER]
layer: sky
# Blocks above the surface.
y-band: { min: 10, max: 28 }
spawn-in-lava: true
placement-attempts: 10
probability: { numerator: 1, denominator: 1000 }
min-distance-same: 224
