# yaml-language-server: $schema=../../schemas/messages.schema.json
# Keystones and realms, and the text in placeholders.

keystone:
  name: "&dRealm Keystone &7(tier {tier})"
  lore: "&7Use it on a ruin's core, or with /qr activate."
  affix: "&8- {name}"
  affix-lore: "  {line}"
  needed: "&cHold a keystone in your hand first."
  hint: "&7Use it on a ruin's core, or stand in a ruin and type /qr activate."
  gone: "&cYou no longer have that keystone."
  given: "Gave a tier {tier} keystone to &f{player}&7."
  refunded: "Your keystone returns to you."
  consumed: "&cYour keystone is spent."
  help-give: "give a keystone of a tier"

realm:
  core-hint: "&7A keystone turns this ruin into a realm."
  no-ruin: "&cThere is no ruin within {radius} blocks."
  already: "&f{ruin}&c is already a realm."
  opening: "&cA keystone is already being used on &f{ruin}&c."
  cleared: "&f{ruin}&c is cleared, so it cannot become a realm."
  adopted: "&f{ruin}&c is somebody's home, so it cannot become a realm."
  no-mobs: "&f{ruin}&c has no mobs, so it cannot become a realm."
  not-ready: "&cThis ruin cannot become a realm just now."
  contested: "&cAnother party has already fought in &f{ruin}&c."
  spectator: "&cA spectator cannot open a realm."
  title: "&dTier {tier} Realm"
  subtitle: "&f{ruin}"
  opened: "&f{ruin}&7 is a tier {tier} realm. Kill all {count} of its mobs."
  affix: "&8- {name} &8{lore}"
  time-limit: "Time left: &f{time}&7."
  bar: "&dT{tier} &f{ruin} &8| &f{mobs}/{total} {affixes}"
  bar-timed: "&dT{tier} &f{ruin} &8| &f{mobs}/{total} &8| &e{time} {affixes}"
  won: "The tier {tier} realm of &f{ruin}&7 is cleared."
  money: "You receive &f{amount}&7."
  timed-out: "&cTime has run out, and the realm of &f{ruin}&c closes."
  abandoned: "&cThe realm of &f{ruin}&c was abandoned, and closes."
  broken: "&cThe realm of &f{ruin}&c cannot go on, and closes."

reroll:
  disabled: "&cKeystones cannot be rerolled on this server."
  no-affixes: "&cA tier {tier} keystone has no affixes to draw."
  busy: "&cYour last reroll is not finished yet."
  no-currency: "&cThe currency that a reroll costs is not available. Tell an admin."
  unpaid: "&cYou cannot pay the {cost} that a reroll costs. Nothing was taken."
  refunded: "&cYou no longer have that keystone, so your {cost} is paid back."
  done: "For &f{cost}&7, your tier {tier} keystone now has:"

placeholder:
  objective: "{mob} {kills}/{required}"
  objective-separator: " · "
  objective-done: "Cleared"
  no-time-limit: "∞"
