display: "The swarm"
entry: { extra-mobs-per-player: 50%, max-players: 3 }
structure: { file: ../pair/structure.nbt }
