display: The pantry
structure: { file: ../_parts/room.nbt }
loot: { container-table: food }
