# yaml-language-server: $schema=../schemas/generator.schema.json
# Floating among the outer islands of the End.
# A template uses this with `generation: { profile: sky_end }`, and may override any key there.
enabled: true
environments: [THE_END]
# Not the_end, which is the dragon's island.
biomes: [end_highlands, end_midlands, end_barrens, small_end_islands]
layer: sky
# Blocks above the surface.
y-band: { min: 16, max: 48 }
placement-attempts: 4
probability: { numerator: 1, denominator: 1000 }
min-distance-same: 256
