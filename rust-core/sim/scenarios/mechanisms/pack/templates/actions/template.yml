display: "&6Hall of Actions"
respawn: 10m
