# yaml-language-server: $schema=../../schemas/messages.schema.json
# 遗迹未能建造的原因。
build:
  cancelled: "&c遗迹 {id} 未建造：已被其他插件取消。"
  on-site: "&c此处有一座远古遗址，请换到别的区块。"
  reason-cancelled: "被其他插件取消"
  reason-site: "此处有远古遗址"
