enabled: true
spawn-region: { min-x: 900 }
