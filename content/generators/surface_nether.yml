# yaml-language-server: $schema=../schemas/generator.schema.json
# The floor of a cavern in the Nether, clear of lava.
# A template uses this with `generation: { profile: surface_nether }`, and may override any key there.
enabled: true
environments: [NETHER]
layer: surface
spawn-in-void: false
blacklist-ground: [bedrock]
flatness: { radius: 4, max-variance: 6, max-errors: 5 }
placement-attempts: 10
probability: { numerator: 1, denominator: 640 }
min-distance-same: 160
