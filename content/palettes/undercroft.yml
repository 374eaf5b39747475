# yaml-language-server: $schema=../schemas/palette.schema.json
# The rooms of the Bailiff's Undercroft. See a layout with `/qr genstruct undercroft dry`.
#
# To add a room, save it as a template and list it here. A connector is the lowest middle cell of
# a doorway. Here each doorway is 3 wide and 3 high, on a floor that is 2 thick.

max-rooms: 8
max-span: 45
start: undercroft_wellhouse

tiles:
  - template: undercroft_wellhouse
    weight: 0
    connectors:
      - { side: east, x: 10, y: 2, z: 5 }
      - { side: south, x: 5, y: 2, z: 10 }
      - { side: west, x: 0, y: 2, z: 5 }

  # Always there, and as far from the stair as it fits.
  - template: undercroft_court
    weight: 0
    min-count: 1
    max-count: 1
    connectors:
      - { side: south, x: 6, y: 2, z: 12 }

  - template: undercroft_crossing
    weight: 2
    max-count: 2
    no-repeat: true
    connectors:
      - { side: north, x: 3, y: 2, z: 0 }
      - { side: east, x: 6, y: 2, z: 3 }
      - { side: south, x: 3, y: 2, z: 6 }
      - { side: west, x: 0, y: 2, z: 3 }
  - template: undercroft_gaol
    weight: 3
    max-count: 1
    connectors:
      - { side: north, x: 5, y: 2, z: 0 }
      - { side: south, x: 5, y: 2, z: 10 }
  - template: undercroft_archive
    weight: 3
    max-count: 1
    connectors:
      - { side: east, x: 10, y: 2, z: 5 }
      - { side: south, x: 5, y: 2, z: 10 }
      - { side: west, x: 0, y: 2, z: 5 }
  - template: undercroft_cistern
    weight: 3
    max-count: 1
    connectors:
      - { side: north, x: 5, y: 2, z: 0 }
      - { side: east, x: 10, y: 2, z: 5 }
      - { side: south, x: 5, y: 2, z: 10 }
      - { side: west, x: 0, y: 2, z: 5 }
  - template: undercroft_cellar
    weight: 3
    max-count: 2
    no-repeat: true
    connectors:
      - { side: north, x: 4, y: 2, z: 0 }
      - { side: east, x: 8, y: 2, z: 4 }
      - { side: south, x: 4, y: 2, z: 8 }
  - template: undercroft_mint
    weight: 3
    max-count: 1
    connectors:
      - { side: east, x: 8, y: 2, z: 4 }
      - { side: south, x: 4, y: 2, z: 8 }
  - template: undercroft_grotto
    weight: 2
    max-count: 1
    connectors:
      - { side: north, x: 5, y: 2, z: 0 }
      - { side: east, x: 10, y: 2, z: 5 }
      - { side: south, x: 5, y: 2, z: 10 }
      - { side: west, x: 0, y: 2, z: 5 }

  # Caps close the doorways that are left over.
  - template: undercroft_shrine
    role: cap
    weight: 2
    connectors:
      - { side: south, x: 2, y: 2, z: 3 }
  - template: undercroft_cave_in
    role: cap
    weight: 3
    connectors:
      - { side: south, x: 2, y: 2, z: 3 }
  - template: undercroft_cache
    role: cap
    weight: 2
    max-count: 2
    connectors:
      - { side: south, x: 2, y: 2, z: 3 }
