# yaml-language-server: $schema=../../schemas/messages.schema.json
# 钥石、秘境，以及占位符中的文字。

keystone:
  name: "&d秘境钥石 &7（第 {tier} 层）"
  lore: "&7对遗迹核心使用，或输入 /qr activate。"
  affix: "&8- {name}"
  affix-lore: "  {line}"
  needed: "&c请先把钥石拿在手上。"
  hint: "&7请对遗迹核心使用，或站在遗迹中输入 /qr activate。"
  gone: "&c那枚钥石已不在你身上。"
  given: "已给 &f{player}&7 一枚第 {tier} 层钥石。"
  refunded: "钥石回到了你的身边。"
  consumed: "&c你的钥石已被消耗。"
  help-give: "给予指定层数的钥石"

realm:
  core-hint: "&7钥石可以把这座遗迹变成秘境。"
  no-ruin: "&c{radius} 格之内没有遗迹。"
  already: "&f{ruin}&c已经是秘境了。"
  opening: "&c已有人正在对&f{ruin}&c使用钥石。"
  cleared: "&f{ruin}&c已被通关，无法成为秘境。"
  adopted: "&f{ruin}&c已是别人的家，无法成为秘境。"
  no-mobs: "&f{ruin}&c没有怪物，无法成为秘境。"
  not-ready: "&c这座遗迹暂时无法成为秘境。"
  contested: "&c已有别的队伍在&f{ruin}&c中战斗过。"
  spectator: "&c旁观者不能开启秘境。"
  title: "&d第 {tier} 层秘境"
  subtitle: "&f{ruin}"
  opened: "&f{ruin}&7现在是第 {tier} 层秘境。请消灭全部 {count} 只怪物。"
  affix: "&8- {name} &8{lore}"
  time-limit: "剩余时间：&f{time}&7。"
  bar: "&dT{tier} &f{ruin} &8| &f{mobs}/{total} {affixes}"
  bar-timed: "&dT{tier} &f{ruin} &8| &f{mobs}/{total} &8| &e{time} {affixes}"
  won: "&f{ruin}&7的第 {tier} 层秘境已通关。"
  money: "你获得了 &f{amount}&7。"
  timed-out: "&c时间耗尽，&f{ruin}&c的秘境关闭了。"
  abandoned: "&f{ruin}&c的秘境无人留守，已经关闭。"
  broken: "&f{ruin}&c的秘境无法继续，已经关闭。"

reroll:
  disabled: "&c本服务器不能重铸钥石。"
  no-affixes: "&c第 {tier} 层钥石没有可抽取的词缀。"
  busy: "&c上一次重铸还没有完成。"
  no-currency: "&c重铸所需的货币目前不可用。请告知管理员。"
  unpaid: "&c你付不起重铸所需的 {cost}。未扣除任何费用。"
  refunded: "&c那枚钥石已不在你身上，{cost} 已退还。"
  done: "花费 &f{cost}&7 后，你的第 {tier} 层钥石现在带有："

placeholder:
  objective: "{mob} {kills}/{required}"
  objective-separator: " · "
  objective-done: "已通关"
  no-time-limit: "∞"
