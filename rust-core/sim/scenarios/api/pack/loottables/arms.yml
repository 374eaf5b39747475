entries:
  - item: "mi-SWORD:CUTLASS"
