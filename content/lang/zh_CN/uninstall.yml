# yaml-language-server: $schema=../../schemas/messages.schema.json
# /qr uninstall：归还全部土地，并移除本插件的生物。

uninstall:
  help:
    uninstall: "确认后归还全部土地，并移除本插件的生物"
  preview: "&e这将拆除 {ruins} 座遗迹和 {sites} 处古代遗址（连同其中尚未领取的战利品），并移除本插件的生物。&7玩家的建筑会保留（遗址周围的泥土和石头除外），此后不再生成任何新内容。"
  adopted: "已被玩家据为己有的遗迹会保留：&f{count}&7 座（{ids}）。如需一并拆除：/qr uninstall confirm all"
  old-sites: "建造时没有快照的古代遗址会保留：&f{count}&7 处（{ids}）。"
  migrated: "迁入的遗迹：&f{count}&7 座。QinhRuins 没有快照的位置，方块会保留；若发现有玩家居住，则整座保留。"
  will-wait: "以下世界尚未加载，将等待它们加载：&f{worlds}"
  confirm: "&e拆除后无法复原。请先备份，再于两分钟内运行：/qr uninstall confirm"
  started: "正在卸载，重启后会继续。如需停止：/qr uninstall cancel"
  resumed: "QuarryRuins 正在卸载，现重新检查土地，不会生成任何内容。如需继续使用：/qr uninstall cancel"
  progress: "卸载进度：已完成 &f{done}&7 / &f{total}&7 处。"
  waiting: "&e卸载正在等待以下世界加载：{worlds}。&7其中还剩 {count} 处，其余均已完成。如果这些世界已永久删除，请关闭服务器并删除 jar。"
  done: "&a土地已归还，生物已移除。&7请用 /stop 关闭服务器以保存世界，然后删除 jar。"
  unrestored: "&e因 QinhRuins 没有快照而留下方块的迁入遗迹：{count} 座。&7位置见服务器日志。"
  unrestored-one: "位于 {world} {position} 的遗迹 #{id} 留下了方块，因为 QinhRuins 没有那片土地的快照。"
  cancelled: "卸载已取消。已拆除的不会恢复，其余照常运行。"
  not-running: "当前没有在卸载。"
  closed: "&cQuarryRuins 正在卸载，不会再建造新的遗迹。&7如需继续使用：/qr uninstall cancel"
  reason: "插件正在卸载"
  owed:
    summary: "&e尚未发放的奖励和余额：{count} 项，涉及 {players} 名玩家或占领者。&7删除 jar 之前仍可使用 /qr reward，之后将会丢失。清单见 {file}。"
    item: "{amount} 个 {item}"
    roll: "战利品表 {table} 的一次抽取"
    money: "金额 {amount}"
