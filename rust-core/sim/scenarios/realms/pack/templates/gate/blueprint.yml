spawn-points:
  - { id: husks, x: 3, y: 0, z: 3, mob: HUSK, count: 3 }
boss-gate:
  required-kills: 3
  boss: { id: chief, x: 5, y: 0, z: 7, mob: VINDICATOR }
