display: "&6Hall of Triggers"
respawn: 10m
