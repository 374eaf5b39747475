entries:
  - { item: diamond, amount: 3 }
