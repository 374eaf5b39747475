# Giving all the land back, and removing our creatures.
uninstall:
  help:
    uninstall: "uninstall"
  closed: "&cQuarryRuins 正在卸载，不会再建造新的遗迹。&7如需继续使用：/qr uninstall cancel"
