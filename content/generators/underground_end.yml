# yaml-language-server: $schema=../schemas/generator.schema.json
# Buried in an outer island of the End.
# A template uses this with `generation: { profile: underground_end }`, and may override any key there.
enabled: true
environments: [THE_END]
# Only the highlands are thick enough.
biomes: [end_highlands]
layer: underground
# Blocks below the surface.
y-band: { min: 10, max: 24 }
spawn-in-void: false
placement-attempts: 6
probability: { numerator: 1, denominator: 1000 }
min-distance-same: 224
