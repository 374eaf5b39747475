entries: [{ item: bread, amount: 10 }]
groups:
  fruit: { entries: [{ item: apple, amount: 4 }] }
