# yaml-language-server: $schema=../schemas/generator.schema.json
# Floating over land or sea in the Overworld.
# A template uses this with `generation: { profile: sky_overworld }`, and may override any key there.
enabled: true
environments: [NORMAL]
layer: sky
# Blocks above the surface.
y-band: { min: 32, max: 64 }
placement-attempts: 2
probability: { numerator: 1, denominator: 1600 }
min-distance-same: 384
