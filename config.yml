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

# The folder under lang/ that messages come from. To translate the plugin, copy lang/en_US to
# a new name and put that name here. A message that a language lacks is shown in English.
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

performance:
  # The time that building and restoring ruins may take in each tick, in milliseconds, for all
  # ruins together. A whole tick is 50. More finishes a large ruin sooner; less leaves more
  # for the rest of the server. 0.1 to 50.
  millis-per-tick: 2
