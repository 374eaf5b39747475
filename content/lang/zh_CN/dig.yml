# yaml-language-server: $schema=../../schemas/messages.schema.json
# 古代遗址中的提示，以及特殊物品的名称与说明。

dig:
  stack: "{item}&7 x {amount}"
  unpaid: "&c所需的物品已不在你身上，什么也没有发生。"

  archetype:
    catacomb: "地下墓穴"
    sunken-shrine: "沉没神殿"
    observatory: "观星台"

  signature:
    catacomb: "&7右键点燃火盆，驱散黑暗。"
    sunken-shrine: "&7右键拔出水塞，排干房间。"
    observatory: "&7宝库只在夜间开启。"

  site:
    name: "{archetype} #{id}"
    warning: "&o脚下传来空洞的回响，附近埋着古老的东西。"
    title: "&6{site}"
    subtitle: "&7一处古代遗址"
    discovered: "你发现了&f{site}&7。刷开土丘周围的埋藏物，再挖通下面的竖井。查看档案：&f/ruin"
    stratum: "你到达了&f第 {stratum} 层&7。{signature}"
    spent: "&f{site}&7已发掘殆尽，最后的宝库永久封闭。寻找下一处：&f/ruin nearest"
    not-in-one: "&c你不在古代遗址中。寻找一处：&f/ruin nearest"
    fixed: "&c遗址的这一部分无法破坏或移动。"

  vault:
    hint: "&7带着它右键遗址的宝库。"
    needs-key: "&c这座宝库需要遗迹钥匙。合成方法：四角放金锭，四边放紫水晶碎片。"
    needs-tablet: "&c这座宝库需要古代石板。每座第 0 层宝库里都有一块，也可以购买：&f/ruin curator"
    needs-fragments: "&c这座宝库需要 {needed} 块出自本遗址本层的印记碎片，你有 {has} 块。请刷开本层的埋藏物。若已用尽，可购买深掘炸药：&f/ruin curator"
    guarded: "&c守护者把守着这座宝库。击败它，并带来本层的{price}&c。"
    flooded: "&c水压使宝库无法打开。请先拔出水塞。"
    daylight: "&c这座宝库只在夜间开启。"
    out-of-turn: "&c取空上一层的宝库之后，这座宝库才能打开。"
    opening: "宝库正在开启。"
    empty: "这座宝库已经空了，向下的通道已打开。"
    too-late: "别人先打开了宝库。你付出的物品已退还。"
    emptied: "&a宝库归你了。&7其中有 &f{gross}&7，需扣税 &f{tax}&7。"
    descent: "石板隆隆移开，通往&f第 {stratum} 层&7的路打开了。"

  braziers:
    lit: "火盆燃起来了。尚未点燃：&f{left}"
    all-lit: "&a火盆全部燃起，黑暗散去了。"

  plug:
    pulled: "&a你拔出水塞，水渐渐退去。"
    dry: "这个房间已经排干了。"

  find:
    mined: "&c挖掘毁掉了这处埋藏物和里面的一切。请使用刷子。"
    restless: "&c黑暗中有东西动了。"

  alert:
    raised: "&c破坏惊动了遗址。警戒等级 {level}/{most}。"
    quiet: "遗址恢复了平静。"

  trap:
    armed: "&c陷阱已启动。踩上压力板之前先把它拆掉。"
    disarmed: "陷阱已解除。"

  sentinel:
    name: "&4哨卫"
    woken: "&4哨卫苏醒了。"
    felled: "&a你击倒了哨卫。"

  guardian:
    name: "&5{archetype}的守护者"
    woken: "&5守护者苏醒了。"
    no-room: "&c守护者没有现身的空间。清理地面后再试着打开宝库。"
    beaten: "&a守护者倒下了，不会再起来。"

  item:
    relic-coin:
      name: "&6古币"
      lore:
        - "&7每枚税前价值 &f{worth}&7。"
        - "&7右键出售整组，"
        - "&7或用于 &f/ruin curator"
    ruin-key:
      name: "&e遗迹钥匙"
      lore: "&7打开第 0 层的宝库。"
    ancient-tablet:
      name: "&e古代石板"
      lore: "&7打开第 1 层的宝库。"
    sigil-fragment:
      name: "&d印记碎片"
      lore: "&7上面没有印记，什么也打不开。"
      stamped:
        - "&7{site}，第 {stratum} 层"
        - "&7不能用于其他任何门。"
        - "&7下一块在该层的埋藏物中，"
        - "&7位于 {position} 附近。"
    ruin-map:
      name: "&e遗迹地图"
      lore: "&7右键将它绑定到一处遗址。"
      bound:
        - "&7{site}"
        - "&7位于 {world} 的 x {x}，z {z}"
        - "&7右键查看方位。"
    astrolabe:
      name: "&b星盘"
      lore:
        - "&7右键查看最近一处"
        - "&7尚未掘尽的遗址的方位。"
    ward-charm:
      name: "&a安宁护符"
      lore: "&7平息你所在遗址的警戒。"
    descent-charge:
      name: "&c深掘炸药"
      lore: "&7在你所在的一层生成 {finds} 处埋藏物。"

  bearing:
    plain: "{direction}，{degrees}°"
    distance: "{direction}，{degrees}°，距离 {distance} 格"
    archetype: "{direction}，{degrees}°，距离 {distance} 格（{archetype}）"
    here: "你的脚下"
    elsewhere: "在 {world}"

  astrolabe: "星盘指向&f{bearing}&7。"

  map:
    read: "地图标出了&f{site}&7，位于 x &f{x}&7，z &f{z}&7：{bearing}。"
    faded: "&c这张地图上的遗址已无从查找。"

  nearest:
    unknown: "最近的遗址在 &f{distance}&7 格外，大致在&f{direction}&7方向。"
    known: "最近的遗址是&f{site}&7，在 &f{distance}&7 格外，位于 x &f{x}&7，z &f{z}&7。"
    here: "最近的遗址是&f{site}&7，就在你脚下。查看档案：&f/ruin"
    none: "&c这个世界没有古代遗址。"
    all-spent: "这个世界的古代遗址都已发掘殆尽。"

  coin:
    sold: "你卖出 &f{coins}&7 枚古币，扣税 &f{tax}&7 后得到 &f{net}&7。"
    worthless: "&c本服务器不收购古币。可以用于 &f/ruin curator"

  curator:
    name: "&6馆长"
    title: "馆长"
    greeting: "&7他只收古币。"
    purse: "&7你带着 &f{coins}&7 枚。"
    price: "&6价格：{price} 枚古币"
    at-once: "&7购买后立即生效。"
    full: "&c你的背包满了。"
    too-few: "&c需要{price}&c，而你只有 {has} 个。"
    busy: "请稍候，上一笔交易还在处理。"
    bought: "馆长熔掉了你的古币。"
    kept: "这里已经用不上它了，留给你以后使用。"

  ward:
    quiet: "&c这处遗址本来就很平静。"
    used: "&a安宁护符化作了粉末。"

  charge:
    no-room: "&c深掘炸药只能在遗址的房间里使用。"
    gate-open: "&c这一层的门已经打开了。"
    no-spot: "&c这一层放不下埋藏物。每一处都需要空着的地砖，且下方是实心方块。"
    used: "&a地面一阵震动。新的埋藏物：{count}"

  claim:
    made: "&f{site}&7现在属于 &f{claimant}&7，宝库收益的 {share} 将进入其金库。"
    taken: "&c{site}已被 {claimant} 占领。"
    no-faction: "&c只有派系才能占领遗址，而你没有加入派系。"
    none: "&c{site}无人占领。"
    not-yours: "&c只有 {claimant} 才能放弃占领。派系中需要长老或更高的职位。"
    given-up: "&f{site}&7不再被占领。"
    share: "其中 &f{share}&7 进入了占领者 &f{claimant}&7 的金库。"

  treasury:
    balance: "&f{claimant}&7 的金库里有 &f{balance}&7。取出：&f/ruin treasury withdraw"
    empty: "&c金库是空的。"
    not-elder: "&c只有长老或更高的职位才能从金库取款。"
    withdrawn: "你从 &f{claimant}&7 的金库取出了 &f{amount}&7。"

  writ:
    title: "今日委托"
    about: "&7委托在 UTC 零点更新。"
    earned: "&7待领取的古币：&f{coins}"
    name: "&e{task}"
    sentinels: "击倒哨卫：{target}"
    extract: "从宝库获得 {target}"
    reach: "到达第 {target} 层或更深处"
    progress: "&7{progress} / {target}"
    done: "&a已完成"
    reward: "&6奖励：{coins} 枚古币"
    finished: "&a委托完成：{task}。&7领取奖励：&f/ruin writs collect"
    collected: "你领取了 &f{coins}&7 枚古币。"
    nothing-earned: "&c没有可领取的奖励。查看：&f/ruin writs"

  job:
    brushed: "&e+{xp} 经验&7，&e{pay}"
    pot: "&e+{xp} 经验"
    bonus: "你老练的眼睛又发现了一枚&6古币&7。"
    level: "&a你的考古学家等级升到了 {level} 级。"
    mastery: "&6你获得了馆长专精。&7查看：&f/ruin job"
    header: "&f考古学家&7，&f{level}&7 级，经验 &f{xp}"
    next: "&7距下一级还需 &f{xp}&7 经验。"
    earns: "&7每刷开一个方块获得 &f{brush}&7 经验和 &f{pay}&7。打碎非玩家放置的陶罐获得 &f{pot}&7 经验。"
    master: "&6馆长专精：&7经验变为 {scale} 倍，并有 {chance} 的几率获得一枚古币。"
    no-master: "&7达到 &f{level}&7 级获得馆长专精：经验变为 {scale} 倍，并有 {chance} 的几率获得一枚古币。"
    sense: "&7遗物感知：潜行时手持刷子右键，显示 {radius} 格内的宝物。"

  sense:
    found: "遗物感知在 {radius} 格内找到 &f{count}&7 处。"
    nothing: "遗物感知在 {radius} 格内一无所获。"
    resting: "&7遗物感知将在 {seconds} 秒后就绪。"

  codex:
    title: "图鉴：{filled}/{chapters} 章"
    archetype: "&6{archetype}"
    chapter: "{archetype}，第 {stratum} 层"
    written: "&a{chapter}：已写成"
    blank: "&7{chapter}：空白"
    perk: "&e{perk}&7，等级 {rank}/2"
    filled: "&a图鉴新增一章：{chapter}。&7你获得了 {rank} 级&f{perk}&7。查看：&f/ruin codex"

  perk:
    steady-hand:
      name: "稳手"
      about: "&7刷埋藏物时，刷子常常不损耗耐久。"
    quiet-step:
      name: "轻步"
      about: "&7你引起的警戒消退得更快。"
    deep-breath:
      name: "长息"
      about:
        - "&7在遗址内获得水下呼吸。"
        - "&72 级时，离开后仍会持续一阵。"
    keen-eye:
      name: "锐眼"
      about:
        - "&7刷开埋藏物时显示最近的下一处。"
        - "&72 级时显示两处。"
    star-sight:
      name: "星视"
      about:
        - "&7在遗址内获得夜视。"
        - "&72 级时，离开后仍会持续一阵。"
    wayfinder:
      name: "识途"
      about:
        - "&7方位会附带距离。"
        - "&72 级时还会附带遗址类型。"

  phase:
    undiscovered: "未发现"
    discovered: "已发现"
    breached: "已开启"
    excavated: "已发掘"
    sealed: "已封闭"

  dossier:
    title: "档案：{site}"
    place: "&7位于 x {x}，z {z}"
    alert: "&7警戒：&f{level}&7/{most}"
    surface: "&7地表剩余埋藏物：&f{count}"
    claimed: "&7由 &f{claimant}&7 占领，分成 {share}"
    unclaimed: "&7无人占领"
    spent: "&c已发掘殆尽。&7寻找下一处：&f/ruin nearest"
    stratum: "&e第 {stratum} 层：&f{phase}"
    gate: "&7开门需要：{price}"
    guarded: "&7有守护者把守宝库。"
    unlit: "&7未点燃的火盆：&f{unlit}"
    flooded: "&7被水淹没"
    finds: "&7剩余埋藏物：&f{count}"

  button:
    hint: "&8{command}"
    claim: "&e占领这处遗址"
    unclaim: "&e放弃占领"
    curator: "&e馆长"
    writs: "&e委托"
    codex: "&e图鉴"
    nearest: "&e最近的遗址"
    collect: "&e领取奖励"

  admin:
    given: "已将&f{item} 给予 &f{player}&7。"
    no-floor: "&c碎片的印记取自玩家所在的一层，而该玩家不在任何一层中。"
    curator-placed: "馆长已站在这里。移除：&f/ruin admin curator remove"
    curator-there: "&c这里已经有一位馆长了。"
    curator-removed: "馆长已移除。"
    no-curator: "&c{reach} 格内没有馆长。"

  selfcheck:
    passed: "&a自检通过：&7地表埋藏物不会给出碎片，每道碎片门都有足够的埋藏物，也没有空的宝库奖池。"
    failed: "&c自检未通过。问题数：{count}"
    finds: "&7遗址：{sites}。埋藏物：地表 {surface} 处，房间内 {below} 处，另有 {refused} 个位置被拒绝。"
    surface: "&c地表埋藏物可能给出印记碎片：{where}。"
    short: "&c{site}第 {stratum} 层：埋藏物只给出 {has} 块印记碎片，而门需要 {needed} 块。"
    empty: "&c{pool}的宝库奖池是空的。"
    log: "古代遗址自检未通过。{first} 问题总数：{count}。查看 /ruin admin selfcheck"

  help:
    dossier: "你所在遗址的档案"
    nearest: "最近一处尚未掘尽的遗址"
    codex: "你的章节与特长"
    curator: "花费古币"
    claim: "占领你所在的遗址"
    unclaim: "放弃占领"
    treasury: "占领带来的收入"
    writs: "今天的任务"
    job: "你的考古学家等级"
    balance: "你的余额"
    admin: "管理遗址"
    generate: "补足遗址名册"
    list: "列出遗址"
    tp: "前往遗址的土丘或其中一层"
    give: "给予特殊物品"
    place-curator: "在脚下放置馆长，或移除最近的一位"
    selfcheck: "检查每处遗址都能完成且无法跳过"
