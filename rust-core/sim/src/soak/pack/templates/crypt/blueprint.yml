spawn-points:
  - { id: walkers, x: 2, y: 0, z: 3, mob: zombie, count: 2, stage: 1 }
  - { id: ooze, x: 3, y: 0, z: 3, mob: slime, stage: 1 }
  - { id: keeper, x: 4, y: 0, z: 3, mob: skeleton, stage: 2 }
objectives:
  stages:
    - { stage: 1, name: The Watch, kills: { zombie: 2, slime: 1 } }
    - { stage: 2, name: The Keeper, kills: { skeleton: 1 } }
loot-chests:
  - { id: hoard, x: 3, y: 1, z: 5, loot-table: chest, unlock-stage: cleared }
cores:
  - { x: 1, y: 1, z: 1 }
mechanisms:
  - id: lever
    trigger: { type: INTERACT, x: 5, y: 1, z: 5 }
    once: true
    actions:
      - { type: LOOT, table: lever }
      - { type: COMMAND, command: "say {player} found the catch" }
      - { type: FILL, from: { x: 3, y: 3, z: 6 }, to: { x: 3, y: 3, z: 6 }, material: bricks }
  - id: door
    trigger: { type: STAGE, stage: 2 }
    actions:
      - { type: FILL, from: { x: 3, y: 1, z: 0 }, to: { x: 3, y: 1, z: 0 }, material: air }
  - id: seal
    trigger: { type: BLOCK_BREAK, x: 5, y: 1, z: 1 }
    actions:
      - { type: NPC, x: 2, y: 1, z: 1, name: Sexton }
  - id: vermin
    trigger: { type: TIMER, interval: 3s }
    actions:
      - { type: SPAWN, x: 4, y: 1, z: 2, mob: silverfish }
