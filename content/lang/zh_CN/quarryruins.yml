# yaml-language-server: $schema=../../schemas/messages.schema.json
# QuarryRuins 对玩家和管理员说的话。
#
# 颜色写作 &a 或 &#RRGGBB。每条消息可以使用它在此处带有的 {占位符}。
# 删除的消息会恢复为默认措辞；设为 "" 的消息不会显示。

prefix: "&8[&6遗迹&8] &7"

fight:
  approach: "你正在靠近&f{ruin}&7。"
  title-new: "&f{ruin}"
  title-explored: "&f{ruin}"
  subtitle-explored: "&7已被肃清"
  stage-name: "第 {stage} 阶段"
  stage-title: "&e{name}"
  stage-subtitle: "&7第 {index} 阶段，共 {stages} 个阶段"
  stage-bar: "&f{ruin} &8| &e{name} &8| &f{kills}/{required}"
  gate-bar: "&f{ruin} &8| &f{kills}/{required}"
  boss-bar: "&f{ruin} &8| &c{boss}"
  boss-title: "&c{boss}"
  boss-subtitle: "&7前来守卫&f{ruin}"
  title-cleared: "&a{ruin}&a已被肃清"
  rearmed: "&f{ruin}&7再次苏醒。"
  adopted: "这座遗迹已成为住所。有人居住期间，它不会苏醒，也不会消失。"

protection:
  locked: "&c肃清这座遗迹之前无法改动它。"
  under-work: "&c这里的地形正在变化，请稍后再试。"
  no-building: "&c这座遗迹内不能放置任何东西。"
  chest-awaited: "&c还有在此战斗过的玩家尚未打开这个箱子。"
  chest-beside: "&c箱子不能紧挨着遗迹的奖励箱放置。"

chest:
  needs-clear: "&c肃清遗迹后才能打开这个箱子。"
  needs-stage: "&c到第 {stage} 阶段才能打开这个箱子。"
  not-earned: "&c只有在此战斗过的玩家才能打开这个箱子。"
  claimed: "&7你已经取空了这个箱子。"
  taken: "&7已经有人取空了这个箱子。"
  empty: "&7箱子里没有给你的东西。"

reward:
  received: "你获得了 &f{amount} x {item}&7。"
  earned: "你赢得了一份奖励。请用 &e/qr reward&7 领取。"
  no-room: "你的背包已满。腾出空位后，用 &e/qr reward&7 领取其余物品。"
  unknown-item: "&c本服务器无法生成 &f{item}&c，已为你保留。请告知管理员。"
  waiting: "你有奖励尚未领取。请用 &e/qr reward&7 领取。"
  none: "你没有待领取的奖励。"
  collecting: "正在领取你的奖励。"

command:
  unknown: "&c没有 {typed} 这条命令。试试 /{command} help。"
  unknown-suggest: "&c没有 {typed} 这条命令。你是想输入 /{command} {suggestion} 吗？"
  no-permission: "&c你需要权限 {permission}。"
  players-only: "&c只有玩家才能这样做。"
  usage: "&c用法：/{command} {usage}"
  no-player: "&c没有名为 {typed} 的在线玩家。"
  bad-number: "&c{typed} 不是 {min} 到 {max} 之间的整数。"
  no-anchor: "&c没有遗迹 {typed}。/qr near 会列出你周围的遗迹及其编号。"
  recycled: "&c遗迹 {id} 已被移除。"
  world-not-loaded: "&c遗迹 {id} 所在的世界尚未加载。"
  more: "&7……还有 {count} 项。"

help:
  header: "命令："
  line: "&e/{command} {usage} &8- &7{about}"
  help: "显示此列表"
  version: "显示插件版本"
  list: "列出遗迹的种类"
  near: "列出你周围的遗迹"
  reward: "领取待领的奖励"
  codex: "查看你发现过的遗迹种类"
  enter: "支付你所在遗迹的入场费"
  activate: "用手中的钥石把你所在的遗迹变为秘境"
  reroll: "为手中的钥石购买新的词缀"
  guide: "停止跟随指引"
  party: "创建、加入或离开队伍"
  spawner: "放置和编辑刷怪点"
  keystone: "给予钥石"
  give: "给予本插件的物品"
  payments: "列出并处理欠付或存疑的款项"
  spawn: "在此处建造遗迹，或以 x y z 为其最低角"
  remove: "移除遗迹并恢复地形"
  tp: "前往一座遗迹"
  info: "显示遗迹的状态和进度"
  reload: "重新读取内容文件"
  why: "显示遗迹未能生成的原因"
  gentest: "在你周围尝试二十个位置，并在合格的位置建造"
  scatter: "在你周围生成遗迹，按需加载区块"
  genstruct: "在此处用房间组建造房间；加上 dry 则只列出"
  check: "检查内容文件中的问题，不作任何改动"

api:
  called-off: "它在建成之前被取消或移除了。"
  nowhere: "该位置不在任何已加载的世界中。"

screen:
  previous: "&f返回第 {page} 页，共 {pages} 页"
  next: "&f前往第 {page} 页，共 {pages} 页"

give:
  done: "已将 &f{amount} x {item}&7 给予 &f{player}&7。"
  unknown: "&c本插件没有物品 {typed}。按 Tab 可列出所有物品。"
  unknown-suggest: "&c本插件没有物品 {typed}。你是指 {suggestion} 吗？"

money:
  amount: "{amount} {currency}"
  points: "点券"
  balance: "你有 &f{amount}&7。"
  no-balance: "&c经济插件没有返回你的余额。"

payments:
  none: "没有欠付或存疑的款项。"
  header: "请在经济插件中核对每笔存疑款项，然后输入 &e/qr payments <id> moved&7（已转账）或 &eunmoved&7（未转账）。"
  deposit-in-doubt: "&e{id} &c存疑：&7于 {time} 付给 &f{player} {amount}&7，事由：{reason}"
  charge-in-doubt: "&e{id} &c存疑：&7于 {time} 向 &f{player}&7 收取 &f{amount}&7，事由：{reason}"
  owed: "&e{id} &7欠付，每分钟重试：自 {time} 起欠 &f{player} {amount}&7，事由：{reason}"
  no-doubt: "&c没有存疑的款项 {typed}。/qr payments 会列出它们。"
  settled: "款项 {id} 已处理。"

version:
  line: "QuarryRuins {version}，运行于 {server}"

list:
  header: "模板：{count}"
  line: "&e{id} &8- &f{ruin} &8({size})"
  none: "没有加载任何模板。"

near:
  header: "{radius} 格内的遗迹：{count}"
  line: "&e#{id} &f{ruin} &7位于 {position}，距离 {distance} 格 &8({state})"
  none: "{radius} 格内没有遗迹。"

spawn:
  no-template: "&c没有模板 {typed}。/qr list 会列出已加载的模板，/qr check 会说明其他模板为何未加载。"
  no-template-suggest: "&c没有模板 {typed}。你是指 {suggestion} 吗？"
  no-world: "&c没有世界 {typed}。已加载：{worlds}。"
  bad-rotation: "&c{typed} 不是有效的旋转角度。请使用 0、90、180 或 270。"
  needs-position: "&c在控制台中需要给出位置：/qr spawn <template> <x> <y> <z> [world]"
  needs-plugin: "&c{template} 含有来自 {plugin} 的生物，而该插件在此不可用。"
  out-of-world: "&c遗迹将从 y {low} 延伸到 {high}，但 {world} 的范围是 {min} 到 {max}。"
  beyond-edge: "&c遗迹将超出世界的边缘。"
  world-gone: "&c该世界已不再加载。"
  overlap: "&c这会与遗迹 {id} 重叠。请换个位置，或先使用 /qr remove {id}。"
  started: "正在 {position} 建造&f{ruin}&7，编号 &e#{id}&7。"
  done: "遗迹 &e#{id}&7 已建成。"

remove:
  started: "正在移除遗迹 &e#{id}&7。"
  waits: "遗迹 &e#{id}&7 已移除。其地形将在所在世界加载时恢复。"
  kept-blocks: "遗迹 &e#{id}&7 已移除。地形保持现状。"
  done: "遗迹 &e#{id}&7 的地形已恢复。"

tp:
  done: "正在送你前往遗迹 &e#{id}&7。"

info:
  none-here: "&c你附近没有遗迹。请给出编号：/qr info <id>"
  header: "遗迹 &e#{id}&7：&f{ruin} &8({template})"
  state: "&7状态：&f{state}&7，{lock}"
  locked: "已锁定"
  unlocked: "未锁定"
  building: "&7正在建造。"
  restoring: "&7正在恢复地形。"
  adopted: "&7玩家已在此定居，因此它不会重置，也不会消失。"
  missing-template: "&c其模板未加载，因此它不会苏醒。"
  place: "&7范围：&f{world}&7 中从 &f{min}&7 到 &f{max}&7，旋转 {degrees} 度"
  stage: "&7第 {stage} 阶段：&f{name}"
  kills: "&7  {mob}：&f{kills}/{required}"
  gate: "&7召唤首领所需击杀：&f{kills}/{required}"
  mobs: "&7剩余生物：&f{count}&7，其中 &f{living}&7 个在世界中"
  share: "&7  {player}：伤害 &f{damage}&7，击杀 &f{kills}"

generation:
  grew: "&f{ruin}&7已在 {world} 的 {position} 生成，编号 &e#{id}&7。"
  batch-started: "正在 {radius} 格内尝试最多 {spots} 个位置。"
  batch-running: "&c你的上一个请求仍在进行。"
  batch-done: "完成。已放置遗迹：&f{grown}&7。被拒绝的尝试：&f{refused}&7。"

genstruct:
  no-palette: "&c没有房间组 {typed}。已加载：{palettes}。"
  plan: "种子 &f{seed}&7 在 {size} 的范围内生成 {rooms} 个房间："
  room: "&e{template} &7位于 {position} &8({size})"
  started: "正在 {position} 以种子 &f{seed}&7 建造&f{ruin}&7，编号 &e#{id}&7。"

why:
  header: "自上次启动或重载以来。正在勘测的位置：{count}"
  disabled: "&c生成已关闭：请查看 config.yml 中的 generation.enabled。"
  template: "&e{template}&7：生成 &f{grown}&7，拒绝 &f{refused}"
  reason: "&7  &f{count}&7 x {reason}"
  unassigned: "&7未分配给任何模板的位置："
  no-profile: "&c它没有放置配置，或其生成未启用。"
  needs-plugin: "&c它的生物需要一个在此不可用的插件。"
  wrong-world: "&c它的 environments 或 worlds 不包含此世界。"
  no-weight: "&c它的权重为 0，或不在 director 的 weights 之中。"

# 位置被拒绝的原因。
reason:
  biome: "生物群系不符"
  border: "世界边界"
  built: "已有建筑"
  busy: "同时勘测的位置过多"
  chance: "spawn-chance"
  changed: "勘测后地面发生了变化"
  claim: "{name} 中的领地"
  cliff: "悬崖或陡坡"
  density: "该区域的遗迹已达 max-per-region"
  exposed: "无法完全埋入地下"
  ground: "whitelist-ground 或 blacklist-ground"
  height: "基岩，或世界的顶部或底部"
  hollow: "洞口或悬空处"
  hook-failed: "{name} 没有回答该地是否为领地"
  lava: "熔岩"
  lived-in: "玩家已在那里停留数小时"
  no-ground: "没有地面"
  no-sea: "没有开阔水域"
  no-template: "没有适合该位置的模板"
  not-loaded: "区块未加载"
  obstructed: "空中有障碍物"
  player: "离玩家太近"
  priority: "有 priority 数值更小的模板"
  region: "spawn-region"
  shallow: "水太浅"
  spacing: "离另一座遗迹太近"
  spacing-same: "min-distance-same"
  structure: "游戏自带的结构（{name}）"
  uneven: "flatness"
  water: "水"

content:
  reading: "正在读取内容文件。"
  loaded: "已加载 {templates} 个模板和 {tables} 个战利品表。错误：{errors}。警告：{warnings}。"
  refused: "&c未重载任何内容，因为文件中有新的错误：{errors}。原有内容继续生效。"
  checked: "文件中有 {templates} 个模板和 {tables} 个战利品表。错误：{errors}。警告：{warnings}。"
  error: "&c{problem}"
  warning: "&e{problem}"
  note: "&7{problem}"
  more: "&7控制台中还有 {count} 条。"
