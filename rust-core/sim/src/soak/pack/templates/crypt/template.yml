display: Crypt
structure: { rotation: random }
generation: { profile: wild }
loot: { container-table: barrel }
reward: { clear-table: spin }
session: { cleanup-on-empty: 3s }
