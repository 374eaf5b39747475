rolls: 5
entries: [{ item: emerald, amount: 4 }]
