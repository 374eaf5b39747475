# yaml-language-server: $schema=../../schemas/blueprint.schema.json
# The builder brings the mobs, stages and chests. No two crypts have one plan, so these positions
# count from the lord's chest, `hoard`.
mechanisms:
  - id: lord-rises
    origin: hoard
    trigger: { type: STAGE, stage: 3 }
    actions:
      - { type: PARTICLE, x: 0, y: 0, z: 4, particle: soul, count: 60, spread: 1 }
      - { type: SOUND, sound: block.bell.resonate, pitch: 0.5 }

  - id: grave-chill
    origin: hoard
    trigger: { type: REGION_ENTER, from: { x: -4, y: -1, z: 0 }, to: { x: 4, y: 2, z: 5 } }
    require-stage: 3
    once: true
    radius: 10
    actions:
      - { type: EFFECT, effect: darkness, seconds: 6 }
      - { type: SOUND, sound: ambient.soul_sand_valley.mood }
      - { type: MESSAGE, text: "&7&oTwo lanterns beside the grave hold the souls of those who sealed it." }

  # Each lantern can be broken while the ruin is locked, and is back when it re-arms.
  - id: west-lantern
    origin: hoard
    trigger: { type: BLOCK_BREAK, x: -1, y: 1, z: 0 }
    require-stage: 3
    once: true
    radius: 10
    actions:
      - { type: EFFECT, effect: strength, seconds: 30 }
      - { type: PARTICLE, x: -1, y: 1, z: 0, particle: soul, count: 30 }
      - { type: SOUND, sound: particle.soul_escape }
      - { type: MESSAGE, text: "&b&oA freed soul lends you its arm." }

  - id: east-lantern
    origin: hoard
    trigger: { type: BLOCK_BREAK, x: 1, y: 1, z: 0 }
    require-stage: 3
    once: true
    radius: 10
    actions:
      - { type: EFFECT, effect: resistance, seconds: 30 }
      - { type: PARTICLE, x: 1, y: 1, z: 0, particle: soul, count: 30 }
      - { type: SOUND, sound: particle.soul_escape }
      - { type: MESSAGE, text: "&b&oA freed soul lends you its shield." }
