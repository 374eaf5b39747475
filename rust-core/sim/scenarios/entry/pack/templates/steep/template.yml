display: "The steep"
entry: { min-growth: 30 }
structure: { file: ../pair/structure.nbt }
