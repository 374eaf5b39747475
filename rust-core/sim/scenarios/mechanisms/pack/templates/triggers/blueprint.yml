spawn-points:
  - { id: walker, x: 3, y: 0, z: 3, mob: ZOMBIE, stage: 1 }
  - { id: archer, x: 7, y: 0, z: 3, mob: SKELETON, stage: 2 }
objectives:
  stages:
    - { stage: 1, kills: { ZOMBIE: 1 } }
    - { stage: 2, kills: { SKELETON: 1 } }
spawn-commands:
  - { x: 1, y: 2, z: 3, command: "/say <ruin> at <x> <y> <z> in <world>, <minX> <minY> <minZ> to <maxX> <maxY> <maxZ>" }
mechanisms:
  - id: knock
    trigger: { type: INTERACT, x: 1, y: 0, z: 1 }
    cooldown: 30
    actions: [{ type: MESSAGE, text: Knocked }]
  - id: seal
    trigger: { type: BLOCK_BREAK, x: 0, y: 2, z: 5 }
    once: true
    actions: [{ type: MESSAGE, text: Broken }]
  - id: late-seal
    trigger: { type: BLOCK_BREAK, x: 0, y: 2, z: 7 }
    require-stage: 2
    actions: [{ type: MESSAGE, text: Shattered }]
  - id: wire
    trigger: { type: REDSTONE, x: 2, y: 0, z: 1 }
    actions: [{ type: MESSAGE, text: Powered }]
  - id: corner
    trigger: { type: REGION_ENTER, from: { x: 9, y: 2, z: 9 }, to: { x: 8, y: 1, z: 8 } }
    actions: [{ type: MESSAGE, text: "Entered by {player}" }]
  - id: clock
    trigger: { type: TIMER, interval: 20 }
    actions: [{ type: MESSAGE, text: Tock }]
  - { id: first, trigger: { type: STAGE, stage: 1 }, actions: [{ type: MESSAGE, text: Opening }] }
  - { id: second, trigger: { type: STAGE, stage: 2 }, actions: [{ type: MESSAGE, text: Middle }] }
  - { id: last, trigger: { type: STAGE, stage: 3 }, actions: [{ type: MESSAGE, text: Ending }] }
