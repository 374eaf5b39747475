display: "The narrow"
entry: { max-players: 2 }
structure: { file: ../pair/structure.nbt }
