spawn-points:
  - { id: walker, x: 3, y: 0, z: 3, mob: ZOMBIE, stage: 1 }
  - { id: archer, x: 7, y: 0, z: 3, mob: SKELETON, stage: 2 }
objectives:
  stages:
    - { stage: 1, kills: { ZOMBIE: 1 } }
    - { stage: 2, kills: { SKELETON: 1 } }
# Each is set off by a click on a block of the floor.
mechanisms:
  - id: door
    trigger: { type: INTERACT, x: 1, y: 0, z: 1 }
    once: true
    actions:
      - { type: FILL, from: { x: 10, y: 1, z: 4 }, to: { x: 10, y: 2, z: 6 }, material: AIR }
      - { type: FILL, from: { x: 11, y: 0, z: 4 }, to: { x: 13, y: 0, z: 6 }, material: OAK_PLANKS }
  - id: ambush
    trigger: { type: INTERACT, x: 2, y: 0, z: 1 }
    actions: [{ type: SPAWN, pos: { x: 5, y: 1, z: 6 }, mob: ZOMBIE, count: 2, level: 3 }]
  - id: words
    trigger: { type: INTERACT, x: 3, y: 0, z: 1 }
    radius: 5
    actions: [{ type: MESSAGE, text: "&cThe walls whisper" }]
  - id: banner
    trigger: { type: INTERACT, x: 4, y: 0, z: 1 }
    actions: [{ type: TITLE, title: "&6Beware", subtitle: "of the floor" }]
  - id: bell
    trigger: { type: INTERACT, x: 5, y: 0, z: 1 }
    actions:
      - { type: SOUND, sound: BLOCK_NOTE_BLOCK_BELL, pitch: 2 }
      - { type: SOUND, sound: "minecraft:block.chest.open", volume: 0.5 }
  - id: curse
    trigger: { type: INTERACT, x: 6, y: 0, z: 1 }
    actions: [{ type: EFFECT, effect: SLOW, level: 2, seconds: 10 }]
  - id: orders
    trigger: { type: INTERACT, x: 7, y: 0, z: 1 }
    once: true
    actions:
      - { type: COMMAND, command: "/xp add {player} 5" }
      - { type: COMMAND, command: "me is here", as: player }
  - id: hoard
    trigger: { type: INTERACT, x: 8, y: 0, z: 1 }
    once: true
    actions: [{ type: LOOT, table: prize, x: 8, y: 1, z: 1, growth-scaled: false }]
  - id: jump
    trigger: { type: INTERACT, x: 9, y: 0, z: 1 }
    actions: [{ type: TELEPORT, x: 2, y: 1, z: 8, yaw: 90 }]
  - id: gather
    trigger: { type: INTERACT, x: 1, y: 0, z: 2 }
    actions: [{ type: TELEPORT, pos: { x: 8, y: 1, z: 8 }, target: all }]
  - id: sparks
    trigger: { type: INTERACT, x: 2, y: 0, z: 2 }
    actions: [{ type: PARTICLE, x: 5, y: 2, z: 5, particle: VILLAGER_HAPPY }]
  - id: gift
    trigger: { type: INTERACT, x: 3, y: 0, z: 2 }
    once: true
    actions: [{ type: GIVE, item: EMERALD, amount: 70 }]
  - id: guide
    trigger: { type: INTERACT, x: 4, y: 0, z: 2 }
    once: true
    actions: [{ type: NPC, x: 2, y: 1, z: 6, name: "&aOld Tam", skin: Notch, yaw: 180 }]
