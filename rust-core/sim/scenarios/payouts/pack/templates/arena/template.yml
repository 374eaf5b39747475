display: The arena
structure: { file: ../_parts/room.nbt }
reward: { clear-table: jackpot }
