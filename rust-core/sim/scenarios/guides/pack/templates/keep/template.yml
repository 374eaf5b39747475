display: The keep
structure: { file: ../_parts/room.nbt }
icon: BRICKS
