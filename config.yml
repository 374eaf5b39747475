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
  # Whether two blocks in a structure file are instructions and not blocks:
  #   barrier   places air
  #   bedrock   keeps whatever the world has there
  # With false, both are placed as they are. Structure void always keeps the world's block.
  marker-blocks: true

performance:
  # The time that building and restoring ruins may take in each tick, in milliseconds, for all
  # ruins together. A whole tick is 50. More finishes a large ruin sooner; less leaves more
  # for the rest of the server. 0.1 to 50.
  millis-per-tick: 2
