display: The commons
structure: { file: ../_parts/room.nbt }
loot: { mode: shared, container-table: food }
