# yaml-language-server: $schema=../../schemas/messages.schema.json
# 遗迹预览：管理员可以移动、旋转并确认。消息的写法见 quarryruins.yml。

staging:
  started: "只有你能看到这个预览。可用 &e/qr stage here&7、&emove&7 和 &erotate&7 调整，再 &econfirm&7 或 &ecancel&7。"
  shown: "&f{ruin}&7 的预览位于 &f{position}&7：{size}，已旋转 {degrees} 度。"
  partial: "&7预览只显示其中 {cap} 个方块，建造时不会缺少。"
  none: "&c当前没有预览。请先使用 /qr stage start <模板>。"
  cancelled: "预览已撤下，没有建造任何东西。"
  gone: "&c模板 {template} 已无法建造，它的预览随之结束。"
  help:
    stage: "预览遗迹，移动、旋转后再建造"
    start: "在你看着的方块上显示遗迹"
    here: "把它移到你看着的方块上"
    move: "向东、向上、向南平移若干格"
    rotate: "绕中心顺时针旋转"
    confirm: "完全按预览建造"
    cancel: "结束预览"
