display: The treasury
structure: { file: ../_parts/room.nbt }
