# yaml-language-server: $schema=../../schemas/messages.schema.json
# 古代遗址的勘测，以及 /ruin admin generate、list 和 tp。

sites:
  started: "开始在 {world} 勘测古代遗址：已建成 &f{built}&7 / &f{count}&7 处。"
  running: "{world} 的勘测正在进行：已建成 &f{built}&7 / &f{count}&7 处古代遗址。"
  progress: "{world} 的古代遗址：已建成 &f{built}&7 / &f{count}&7 处，已勘测 {spots} 个地点。"
  done: "&a{world} 的 {built} 处古代遗址已全部建成。&7查看列表：/ruin admin list"
  short: "&c{world} 只容得下 {count} 处古代遗址中的 {built} 处。&7请排除下列原因，再运行 /ruin admin generate"
  full: "名额已满：{world} 已有 &f{built}&7 处古代遗址。如需更多，请调高 ancient.register.count。"
  no-world: "&cancient.world 指定的世界 {world} 尚未加载。已加载的世界：{worlds}"
  no-overworld: "&c没有已加载的主世界。请在 ancient.world 中指定一个世界。"
  no-site: "&c没有遗址 {typed}。查看列表：/ruin admin list"
  no-archetype: "&c没有 {typed} 这种遗址。可选：{names}"
  world-not-loaded: "&c遗址 #{id} 所在的世界尚未加载。"
  tp: "正在传送至遗址 &e#{id}&7。"
  carved: "开凿"
  adopted: "位于 {structure}"
  list:
    header: "古代遗址：&f{count}&7 处（墓窟 {catacombs}，神殿 {shrines}，观星台 {observatories}），第 {page} / {pages} 页"
    line: "&e#{id} &f{archetype} &7位于 {world} 的 {position} &8（{kind}，{strata} 层，{finds} 处发掘点，弃用 {refused} 处）"
    more: "&7下一页：/ruin admin list {arguments}"
    none: "还没有这样的遗址。开始勘测：/ruin admin generate"
  reason:
    balance: "剩余名额留给其他类型的遗址"
    inhabited: "玩家在此停留的时间超过 ancient.register.inhabited"
    pocket: "ancient.layout.below-y 以下的实心岩层不足"
    ruin: "已有遗迹"
    spacing: "ancient.register.spacing 范围内已有遗址"
    trees: "地表建筑的位置有树木"
