# yaml-language-server: $schema=../../schemas/messages.schema.json
# 遗迹里的容器，以及 /qr reward 的转盘。

vessel:
  title: "{ruin}"
  empty: "这里已经没有属于你的东西了。"
  nothing: "&7里面没有你能拿的东西。"
  take-all: "全部拿走"
  no-room: "背包已满。没拿走的东西会留在这里。"
  stuck: "&c打不开，请联系管理员。"

spin:
  title: "你的奖励"
  result: "转盘停在："
  again: "&e再转一次 &7（还剩 {count} 次）"
  waiting: "你还有 &f{count}&7 次抽奖机会，输入 &e/qr reward&7 即可抽取。"
  blank: "转盘停在了空格上。"
  blank-name: "&7空"
  kept: "这份奖励暂时没有适合你的物品，抽奖机会已保留。"
  no-table: "&c现在无法抽取这份奖励，抽奖机会已保留。请联系管理员。"
