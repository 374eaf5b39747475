# yaml-language-server: $schema=schemas/config.schema.json
# QuarryRuins settings.
#
# Every key is optional, and the values below are the defaults. The plugin never rewrites this
# file. After a change, `/qr check` lists any mistakes and `/qr reload` applies it. A reload
# that finds a new error changes nothing.
#
# Indent with spaces: YAML does not allow tabs.
#
# The ruins themselves are in templates/, and what their chests hold is in loottables/.

# The layout of this file. Leave it as it is.
config-version: 1

# The folder under lang/ that messages come from: en_US or zh_CN. To translate the plugin, copy
# lang/en_US to a new name and put that name here.
# A message that a language lacks is shown in English.
language: en_US

combat:
  # A ruin wakes when a player is within this many blocks of its centre, or inside it.
  # Spectators wake nothing. 0 to 1024.
  activation-radius: 48

  # The longest that a ruin may take to notice such a player, in ticks. There are 20 ticks in
  # a second. At least 10.
  spawn-period-ticks: 40

protection:
  # Whether a ruin with stages or a boss gate is locked until it is cleared. The lock holds
  # against players, explosions, pistons, fluids, fire and mobs. Admins can always build.
  enabled: true

cleanup:
  # Whether `/qr remove` puts back the land that was there before the ruin. With false, the
  # ruin stops fighting and paying, and its blocks stay.
  snapshot-restore: true

session:
  # Whether players near a fight see its progress in a boss bar.
  bossbar: true

  # PINK, BLUE, RED, GREEN, YELLOW, PURPLE or WHITE.
  bossbar-color: PURPLE

  # SOLID, SEGMENTED_6, SEGMENTED_10, SEGMENTED_12 or SEGMENTED_20.
  bossbar-style: SOLID

  # Within this many blocks of a ruin a player counts for min-players and required-classes, and
  # can use /qr enter.
  enter-radius: 48

generation:
  # Whether ruins grow by themselves. With false, only commands place them. Which ruin grows
  # where is set by `generation` in each template.yml, and by the profiles in generators/.
  # `/qr why` tells why spots were refused.
  enabled: true

  # Whether two blocks in a structure file are instructions and not blocks:
  #   barrier   places air
  #   bedrock   keeps whatever the world has there
  # With false, both are placed as they are. Structure void always keeps the world's block.
  marker-blocks: true

  director:
    # The director picks the spots, and one template for each by weight. With false, each
    # template rolls its own `probability` in each new chunk instead.
    enabled: true

    # Whether admins are told in chat of each ruin that grows.
    notify-admins: true

    # One new chunk in this many is tried. Land that was generated in advance counts as new
    # until players come to it. Lower is more ruins; 0 tries none.
    chunk-chance: 80

    # Attempts near players, so that land which is already explored gets ruins too.
    live:
      enabled: true

      # In each interval, each player has this chance of one attempt, from 0 to 1.
      interval: 10m
      chance: 0.25

      # How far from the player, in blocks.
      min-radius: 80
      max-radius: 220

    density:
      # A world is divided into squares of this many blocks a side, at least 16. Each holds at
      # most `max-per-region` ruins; 0 is no limit.
      region-size: 512
      max-per-region: 3

      # The least distance between two ruins, in blocks. A template's `min-distance-others`
      # takes its place.
      min-spacing: 48

    # A ruin fades this many hours after it was last cleared, once nobody is near: the land is
    # put back, and another ruin can grow. One that players have made theirs stays. 0 is never.
    regen-hours: 24

    # If this lists any templates, only they grow, and by these weights in place of their own:
    #   weights:
    #     - { template: kiln, weight: 30 }
    weights: []

# Triggers and actions in a ruin's blueprint.yml.
mechanisms:
  # False stops every trigger. Spawn commands still run.
  enabled: true
  # Timers, and regions outside a ruin's box, heed players within this many blocks of its centre.
  scan-radius: 48
  # How often those are looked at. A region inside the box sees every step.
  period-ticks: 10
  # A larger FILL is left out, with a warning at load.
  max-fill-volume: 20000
  # Mobs alive at once from one ruin's SPAWN actions.
  max-mobs: 64
  # Mechanisms that set each other off are stopped after this many firings in a row.
  max-chain: 8

# The containers that a ruin's build placed, where its template has a `loot` section.
vessel:
  enabled: true
  # per-player-once, or timed: a player gets a new roll once the cooldown has passed, in place of what they left.
  refresh-mode: per-player-once
  refresh-cooldown: 30m
  # The size of the screen, from 1 to 6.
  rows: 3

# A keystone turns a ruin into a realm: a harder fight with rules from affixes.yml. See docs/realms.md.
realm:
  # Each formula is arithmetic with `tier`.
  tiers:
    max: 16
    affix-count: "1 + tier / 3"
    # Each level above 1 adds 10% to a vanilla mob's health and 5% to its damage.
    mob-level: "tier * 5"
    # Multiplies the rolls of the reward's table.
    loot-bonus: "1 + tier * 0.1"
    # The most that the affixes' danger may add up to. 0 is no limit.
    danger-budget: "40 + tier * 10"
  keystone:
    # Any item, or another plugin's, such as mi-MATERIAL:KEYSTONE.
    material: ender_eye
    # With {tier}. Without them, the language file's are used.
    # name: "&dRealm Keystone &7(tier {tier})"
    # lore: ["&7Use it on a ruin's core."]
    model-data: 0
  # What each qualified player gets for a win.
  reward:
    loot-table: realm
    # Prefer loottables/realm_t<tier>.yml where there is one.
    per-tier-table: false
    growth-scaled: true
    currency-base: "tier * 100"
    # Empty is the server's money. Or vault, playerpoints, or excellenteconomy with a currency-id.
    currency-provider: ""
    currency-id: ""
  # /qr reroll buys new affixes for a keystone.
  reroll:
    enabled: true
    cost-base: "tier * 50"
    currency-provider: ""
    currency-id: ""
  failure:
    # Keep the keystone when a realm times out or is abandoned. A restart always gives it back.
    consume-keystone: false
  # How far /qr activate looks for a ruin.
  activate-radius: 48
  # A realm closes when nobody has been near for this long.
  abandon-seconds: 120
  # For every realm. 0 is none.
  time-limit: 0
  # Each winner's chances of a keystone of the same tier, and of the next.
  keystone-chance: 0.5
  next-tier-chance: 0.2
  # The chance of a tier 1 keystone from an ordinary clear. Without it, keystone-chance.
  # first-keystone-chance: 0.25
  bossbar-color: PURPLE
  bossbar-style: SEGMENTED_10

# Guide items, which lead to the nearest uncleared ruin of a template. Their words are in lang/<language>/guide.yml.
guide:
  # Where the distance and direction are shown: title, actionbar or none.
  display: title
  # How far a guide looks, in blocks.
  search-radius: 10000
  # This near to the ruin's centre, the player has arrived and the guide is spent.
  discover-radius: 48
  refresh-ticks: 10
  # What stops a guide, besides /qr guide cancel: swap (hands), drop or none.
  exit-action: swap
  # A line of particles from the player's head towards the ruin.
  particle:
    enabled: true
    type: SOUL_FIRE_FLAME
    points: 6
    # No line is drawn nearer to the ruin than this.
    min-distance: 2
    # For DUST: its size, and its colours within near-distance and beyond. A colour is a name or "#RRGGBB".
    size: 1.0
    near-distance: 32
    near-color: GOLD
    far-color: AQUA

# Ancient sites: digs of up to four floors, under a monument on the surface. See docs/sites.md.
ancient:
  # Whether the survey that places them starts by itself. It loads one chunk at a time, and generates
  # it if need be. Without it, /ruin admin generate still works, and sites that are built still play.
  enabled: true
  # The world that they go in. Empty means the first world that is like the Overworld.
  world: ""
  register:
    # They are placed once. After raising this, run /ruin admin generate.
    count: 60
    # The least distance between two sites, and the greatest from the world's spawn, in blocks.
    spacing: 400
    radius: 5000
    # Places are kept so that each archetype gets this share, if the world has its biomes.
    least-share: 20%
    # A chunk that players have been near for longer is left alone.
    inhabited: 1h
    # The survey gives up after this many chunks in a row that will not do.
    attempts: 500
    # The rest after each chunk that it loads.
    pause-seconds: 0.5
  # Which archetype a biome has. A biome that is not listed has catacombs.
  biomes:
    sunken-shrine: [ocean, deep_ocean, cold_ocean, deep_cold_ocean, frozen_ocean, deep_frozen_ocean,
      lukewarm_ocean, deep_lukewarm_ocean, warm_ocean, river, frozen_river, swamp, mangrove_swamp,
      beach, snowy_beach, stony_shore, jungle, sparse_jungle, bamboo_jungle]
    observatory: [jagged_peaks, frozen_peaks, stony_peaks, snowy_slopes, meadow, grove, cherry_grove,
      windswept_hills, windswept_gravelly_hills, windswept_forest, desert, badlands, eroded_badlands,
      wooded_badlands, snowy_plains, snowy_taiga, ice_spikes]
  # A buried room of one of these structures can be a site's first floor. Any other site is carved.
  adopt: [minecraft:ancient_city, minecraft:mineshaft]
  # For sites that are built from now on.
  layout:
    # From 1 to 4.
    strata: 4
    # Carved chambers lie wholly below this height, each in 9 layers of solid rock.
    below-y: 0
    # Up to 12 in a room, 24 on the surface, and 4 traps.
    room-finds: 6
    surface-finds: 8
    room-traps: 2

  discovery:
    # A player within this many blocks of a site's centre discovers it. Height does not count.
    radius: 16
    # Within this many, they are warned that a site is near. 0 warns nobody.
    warning-radius: 48

  # What each special item looks like. Its name and lore are in lang/en_US/dig.yml.
  items:
    relic-coin: gold_nugget
    ruin-key: trial_key
    ancient-tablet: brick
    sigil-fragment: disc_fragment_5
    ruin-map: paper
    astrolabe: clock
    ward-charm: nautilus_shell
    descent-charge: firework_star

  # What vaults and finds hold is in loottables/site_*.yml.
  vaults:
    # The money that stratum 0 pays before tax. Stratum 1 pays twice this, and so on.
    payout: 500
    # The Sigil Fragments that these gates take. Each find on their floors gives one, so
    # neither may be more than the finds of a room.
    stratum-2-fragments: 3
    stratum-3-fragments: 4
    # The ticks between a gate opening, its vault emptying and its sealing.
    step-ticks: 4

  # Until a Catacomb room's braziers are all lit.
  catacomb:
    darkness: true
    # The chance that a brushed find wakes this mob.
    skeleton-chance: 0.25
    skeleton: skeleton

  # Each block of a site's own structure that is broken raises its alert by one.
  alert:
    # The highest alert, at which the Sentinel wakes.
    most: 3
    # The alert at which the traps arm.
    traps-at: 1
    # The quiet time that lowers it by one.
    quiet: 90s
    # Whether breaking a trap's plate raises it.
    plates-raise: false
    # The least time between two shots of one trap.
    trap-reload: 1s
    # How long a Catacomb's arrows poison.
    trap-poison: 5s

  sentinel:
    mob: wither_skeleton
    health: 40
    # Multiplies the mob's own damage.
    damage: 1
    # The least time between two at one site.
    cooldown: 5m
    # On the whole server. 0 wakes none.
    most-alive: 8
    # It wakes only with a player this near, and with room this near to the damage.
    player-radius: 24
    search-radius: 6
    # The Relic Coins that it drops. Each level of Looting can add one.
    coins: 2-4

  # The mob that holds the vault of stratum 3.
  guardian:
    catacomb: husk
    sunken-shrine: drowned
    observatory: stray
    health: 120
    damage: 2

  coins:
    # What one Relic Coin sells for, before tax.
    worth: 150

  claims:
    # The part of a vault's payout, after tax, that goes to the treasury of the site's claimant.
    share: 10%

  # Each day's tasks, which change at midnight UTC. Their figures are drawn from these ranges.
  writs:
    per-day: 3
    sentinels: 1-2
    value: 400-2500
    stratum: 1-3
    # In Relic Coins.
    reward: 2-4

  curator:
    # In Relic Coins.
    prices:
      ward-charm: 8
      descent-charge: 12
      ruin-map: 6
      astrolabe: 16
      ancient-tablet: 24
    # The finds that a Descent Charge seeds.
    charge-finds: 6
    # What `/ruin admin curator` places.
    mob: wandering_trader

  # The Archaeologist, which every player is.
  job:
    brush-xp: 6
    pot-xp: 4
    # The money for a brushed block at level 1, and what each further level adds.
    pay: 5
    pay-per-level: 0.5
    # The XP from level 1 to 2, and how much more each further level takes.
    level-xp: 30
    level-xp-growth: 10
    most-level: 50
    mastery:
      level: 20
      # Multiplies the XP.
      xp: 2
      # Of a Relic Coin for a brushed block.
      coin-chance: 0.2
    relic-sense:
      radius: 8
      duration: 8s
      most-targets: 40
      cooldown: 60s

  # The perks. Each has two ranks.
  codex:
    # For each rank: the chance that a find costs the brush no wear.
    steady-hand: 0.4
    # For each rank: the part of the quiet time that is cut.
    quiet-step: 0.25
    # How long Keen Eye shows the next find.
    keen-eye: 6s
    # How much longer the second rank of Deep Breath and Star Sight lasts outside a site.
    linger: 60s

# Spawners that admins place with /qr spawner. Companion blocks are set up in companions.yml.
spawners:
  # After this many searches in a row that find no spot, a spawner backs off and tells admins why.
  failed-searches: 5

  # The longest that it then waits between searches.
  longest-back-off: 25s

economy:
  # `auto` pays into Vault's economy if there is one, and otherwise into a wallet that this plugin
  # keeps. A wallet is emptied into Vault when its owner next joins. `wallet` never uses Vault.
  provider: auto

  # What messages call that money.
  currency-name: coins

  # The share of each sale of Relic Coins and each vault's payout that nobody gets.
  tax: 5%

  # A sale of this much or more is written to audit.log.
  audit-from: 10000

staging:
  # The most blocks that /qr stage shows of one ruin. Those on the outside come first, and the whole
  # ruin is built either way. 0 shows only the outline of its box. Up to 200000.
  preview-cap: 12000

performance:
  # The time that building and restoring ruins may take in each tick, in milliseconds, for all
  # ruins together. A whole tick is 50. More finishes a large ruin sooner; less leaves more
  # for the rest of the server. 0.1 to 50.
  millis-per-tick: 2
