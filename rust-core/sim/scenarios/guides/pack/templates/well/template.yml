display: The well
structure: { file: ../_parts/room.nbt }
