# yaml-language-server: $schema=../schemas/generator.schema.json
# Dry, fairly level land in any biome of the Overworld.
# A template uses this with `generation: { profile: surface_overworld }`, and may override any key there.
enabled: true
environments: [NORMAL]
layer: surface
spawn-in-water: false
spawn-in-void: false
# Ice on a lake or the sea is not land.
blacklist-ground: [ice, packed_ice, blue_ice, powder_snow]
flatness: { radius: 6, max-variance: 5, max-errors: 3 }
placement-attempts: 6
probability: { numerator: 1, denominator: 640 }
min-distance-same: 192
