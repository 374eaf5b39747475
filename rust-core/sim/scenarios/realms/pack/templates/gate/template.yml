display: "The Gate"
structure: { file: ../crypt/structure.nbt }
