display: Toll
entry: { cost: "ee:toll:1" }
reward: { clear-table: spin }
