# yaml-language-server: $schema=../../schemas/blueprint.schema.json
# The builder brings the mobs, the gate and the chests. No two temples have one plan, so these
# positions count from the chest on the altar, `hoard`.
mechanisms:
  - id: glimmer
    origin: hoard
    trigger: { type: TIMER, interval: 4s }
    actions:
      - { type: PARTICLE, x: 0, y: 2, z: -1, particle: wax_on, count: 10, spread: 0.6 }

  - id: inscription
    origin: hoard
    trigger: { type: REGION_ENTER, from: { x: -3, y: -1, z: 0 }, to: { x: 3, y: 2, z: 2 } }
    cooldown: 10m
    radius: 6
    actions:
      - { type: MESSAGE, text: "&e&oWords are cut in the altar: touch the sun, and be made whole." }

  # The idol's shining heart.
  - id: blessing
    origin: hoard
    trigger: { type: INTERACT, x: 0, y: 2, z: -1 }
    cooldown: 2m
    radius: 8
    actions:
      - { type: EFFECT, effect: regeneration, level: 2, seconds: 8 }
      - { type: PARTICLE, x: 0, y: 2, z: 0, particle: end_rod, count: 50, spread: 1.2 }
      - { type: SOUND, sound: block.beacon.power_select }

  # With a boss gate, stage 2 is the clear.
  - id: sunrise
    origin: hoard
    trigger: { type: STAGE, stage: 2 }
    actions:
      - { type: PARTICLE, x: 0, y: 2, z: 0, particle: totem_of_undying, count: 120, spread: 1.5 }
      - { type: SOUND, sound: block.beacon.activate }
