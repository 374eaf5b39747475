recipes:
  bell-cat:
    block: bell
    radius: 1
    requires: [{ block: honeycomb_block }]
    creature: cat
    respawn: 10s
