generation:
  enabled: false
ancient:
  enabled: false
session:
  enter-radius: 20
realm:
  keystone-chance: 0
