display: "The slow"
entry: { cooldown: 1h }
structure: { file: ../pair/structure.nbt }
