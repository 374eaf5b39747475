# yaml-language-server: $schema=../../schemas/messages.schema.json
# /qr profile。时间单位为微秒。
profile:
  help:
    profile: "查看插件的耗时分布"
  header: "最近 {ticks} 刻："
  core: "&7核心：每刻 &f{mean} µs&7，最长 &f{longest} µs&7。各功能耗时（含两刻之间的查询）："
  feature: "  &7{feature}：&f{mean} µs"
  others: "其余"
  host: "&7服务端一侧每刻：跟踪玩家 &f{looking} µs&7，执行动作 &f{applying} µs&7，处理方块 &f{blocks} µs"
  queues: "&7等待中：待勘测位置 &f{spots}&7，待建造区块 &f{chunks}&7，方块任务 &f{work}&7，保持加载的区块 &f{held}&7，未写入的提交 &f{commits}&7，待发放或待确认的物品 &f{grants}"
  counts: "&7遗迹：&f{ruins}&7（&f{awake}&7 座已唤醒）。生物：&f{creatures}&7。刷怪点：&f{spawners}&7。伙伴方块：&f{companions}&7。遗址：&f{sites}"
  server: "&7玩家：&f{players}&7。已加载区块：&f{chunks}&7。事件：&f{events}"
  reset: "已从现在重新计时。"
