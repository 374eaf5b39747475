# Giving all the land back, and removing our creatures.
uninstall:
  help:
    uninstall: "uninstall"
