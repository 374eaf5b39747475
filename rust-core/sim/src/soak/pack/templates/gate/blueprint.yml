spawn-points:
  - { id: husks, x: 2, y: 0, z: 3, mob: husk, count: 2 }
boss-gate:
  required-kills: 3
  boss: { id: chief, x: 4, y: 0, z: 3, mob: vindicator }
loot-chests:
  - { id: hoard, x: 3, y: 1, z: 5, loot-table: chest, unlock-stage: cleared }
cores:
  - { x: 1, y: 1, z: 1 }
# With a variant, each ruin stores a layout of its own.
variants:
  - { id: urn, x: 6, y: 3, z: 3, options: [{ template: urn }] }
mechanisms:
  - id: lever
    trigger: { type: INTERACT, x: 5, y: 1, z: 5 }
    actions:
      - { type: FILL, from: { x: 3, y: 3, z: 6 }, to: { x: 3, y: 3, z: 6 }, material: bricks }
