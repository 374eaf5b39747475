affixes:
  slow: { effect: { type: player-status, params: { slowness: 0 } } }
  frail: { effect: { type: no-heal } }
