display: Camp
generation: { profile: wild }
foundation: { enabled: true, materials: { default: stone_bricks } }
loot: { mode: shared, container-table: shared }
reward: { clear-table: spin }
