display: "The pair"
entry: { min-players: 2 }
