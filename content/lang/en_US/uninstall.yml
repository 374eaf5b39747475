# Giving all the land back, and removing our creatures.
uninstall:
  help:
    uninstall: "uninstall"
  closed: "&cQuarryRuins is being uninstalled, so nothing new is built. &7To go on using it: /qr uninstall cancel"
