spawn-points:
  - { id: raiders, x: 2, y: 0, z: 3, mob: pillager, count: 2 }
cores:
  - { x: 1, y: 1, z: 1 }
