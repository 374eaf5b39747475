display: "The toll"
entry: { cost: "money:100" }
structure: { file: ../pair/structure.nbt }
