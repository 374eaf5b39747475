display: Gate
respawn: 10s
reward: { clear-table: spin, repeat: true }
