# yaml-language-server: $schema=../schemas/generator.schema.json
# The top of an outer island in the End.
# A template uses this with `generation: { profile: surface_end }`, and may override any key there.
enabled: true
environments: [THE_END]
# Not the_end, which is the dragon's island.
biomes: [end_highlands, end_midlands, end_barrens]
layer: surface
spawn-in-void: false
flatness: { radius: 6, max-variance: 5, max-errors: 3 }
placement-attempts: 6
probability: { numerator: 1, denominator: 800 }
min-distance-same: 224
