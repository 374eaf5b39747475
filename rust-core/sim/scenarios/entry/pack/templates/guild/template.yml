display: "The guild"
entry: { required-classes: [warrior, Mage] }
structure: { file: ../pair/structure.nbt }
