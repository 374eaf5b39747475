# yaml-language-server: $schema=../../schemas/messages.schema.json
# What QuarryRuins says to players and admins.
#
# Colours are written &a or &#RRGGBB. Each message may use the {placeholders} that it has here.
# A message that you delete falls back to this wording; one that you set to "" is not shown.

prefix: "&8[&6Ruins&8] &7"

fight:
  approach: "You approach &f{ruin}&7."
  title-new: "&f{ruin}"
  title-explored: "&f{ruin}"
  subtitle-explored: "&7Already cleared"
  stage-name: "Stage {stage}"
  stage-title: "&e{name}"
  stage-subtitle: "&7Stage {index} of {stages}"
  stage-bar: "&f{ruin} &8| &e{name} &8| &f{kills}/{required}"
  gate-bar: "&f{ruin} &8| &f{kills}/{required}"
  boss-bar: "&f{ruin} &8| &c{boss}"
  boss-title: "&c{boss}"
  boss-subtitle: "&7has come to defend &f{ruin}"
  title-cleared: "&a{ruin}&a is cleared"
  rearmed: "&f{ruin}&7 stirs again."
  adopted: "This ruin is a home now. It will not wake or fade while it is lived in."

protection:
  locked: "&cThis ruin cannot be changed until it is cleared."
  under-work: "&cThe land here is changing. Try again in a moment."
  no-building: "&cNothing can be placed in this ruin."
  chest-awaited: "&cA player who fought here has yet to open this chest."
  chest-beside: "&cA chest cannot go next to a ruin's reward chest."

chest:
  needs-clear: "&cThis chest opens once the ruin is cleared."
  needs-stage: "&cThis chest opens at stage {stage}."
  not-earned: "&cThis chest opens only for those who fought here."
  claimed: "&7You have already emptied this chest."
  taken: "&7Somebody has already emptied this chest."
  empty: "&7The chest holds nothing for you."

reward:
  received: "You receive &f{amount} x {item}&7."
  earned: "You have earned a reward. Collect it with &e/qr reward&7."
  no-room: "Your inventory is full. Make room, then collect the rest with &e/qr reward&7."
  unknown-item: "&cThis server cannot make &f{item}&c, so it is kept for you. Tell an admin."
  waiting: "Rewards are waiting for you. Collect them with &e/qr reward&7."
  none: "No reward is waiting for you."
  collecting: "Collecting your rewards."

command:
  unknown: "&cThere is no command {typed}. Try /{command} help."
  unknown-suggest: "&cThere is no command {typed}. Did you mean /{command} {suggestion}?"
  no-permission: "&cYou need the permission {permission}."
  players-only: "&cOnly a player can do that."
  usage: "&cUsage: /{command} {usage}"
  no-player: "&cNobody named {typed} is online."
  bad-number: "&c{typed} is not a whole number from {min} to {max}."
  no-anchor: "&cThere is no ruin {typed}. /qr near lists the ruins around you with their ids."
  recycled: "&cRuin {id} has already been removed."
  world-not-loaded: "&cRuin {id} is in a world that is not loaded."
  more: "&7... and {count} more."

help:
  header: "Commands:"
  line: "&e/{command} {usage} &8- &7{about}"
  help: "show this list"
  version: "show the plugin's version"
  list: "list the kinds of ruin"
  near: "list the ruins around you"
  reward: "collect the rewards that wait for you"
  codex: "show the kinds of ruin that you have found"
  enter: "pay the entry cost of the ruin that you are at"
  activate: "turn the ruin that you are at into a realm, with the keystone that you hold"
  reroll: "buy new affixes for the keystone that you hold"
  guide: "stop following a guide"
  party: "make, join or leave a party"
  spawner: "place and edit spawners"
  keystone: "give a keystone"
  give: "give one of this plugin's items"
  payments: "list and settle the payments that are owed or in doubt"
  spawn: "build a ruin here, or with its lowest corner at x y z"
  remove: "remove a ruin and restore the land"
  tp: "go to a ruin"
  info: "show a ruin's state and progress"
  reload: "read the content files again"
  why: "show why ruins did not grow"
  gentest: "try twenty spots around you, and build those that pass"
  scatter: "grow ruins around you, loading the land as needed"
  genstruct: "build rooms from a palette here, or with dry only list them"
  check: "look for problems in the content files, and change nothing"

api:
  called-off: "It was cancelled or removed before it was built."
  nowhere: "That place is in no loaded world."

screen:
  previous: "&fBack to page {page} of {pages}"
  next: "&fOn to page {page} of {pages}"

give:
  done: "Gave &f{amount} x {item}&7 to &f{player}&7."
  unknown: "&cThis plugin has no item {typed}. Tab lists them."
  unknown-suggest: "&cThis plugin has no item {typed}. Did you mean {suggestion}?"

money:
  amount: "{amount} {currency}"
  points: "points"
  balance: "You have &f{amount}&7."
  no-balance: "&cThe economy plugin does not say what you have."

payments:
  none: "No payment is owed or in doubt."
  header: "Look up each payment in doubt in the economy plugin, then type &e/qr payments <id> moved&7 or &eunmoved&7."
  deposit-in-doubt: "&e{id} &cin doubt: &f{amount}&7 to &f{player}&7 at {time}, for {reason}"
  charge-in-doubt: "&e{id} &cin doubt: &f{amount}&7 from &f{player}&7 at {time}, for {reason}"
  owed: "&e{id} &7owed, and tried each minute: &f{amount}&7 to &f{player}&7 since {time}, for {reason}"
  no-doubt: "&cNo payment {typed} is in doubt. /qr payments lists them."
  settled: "Payment {id} is settled."

version:
  line: "QuarryRuins {version} on {server}"

list:
  header: "Templates: {count}"
  line: "&e{id} &8- &f{ruin} &8({size})"
  none: "No template is loaded."

near:
  header: "Ruins within {radius} blocks: {count}"
  line: "&e#{id} &f{ruin} &7at {position}, {distance} blocks away &8({state})"
  none: "There is no ruin within {radius} blocks."

spawn:
  no-template: "&cThere is no template {typed}. /qr list shows those that loaded, and /qr check why others did not."
  no-template-suggest: "&cThere is no template {typed}. Did you mean {suggestion}?"
  no-world: "&cThere is no world {typed}. Loaded: {worlds}."
  bad-rotation: "&c{typed} is not a rotation. Use 0, 90, 180 or 270."
  needs-position: "&cFrom the console, give a position: /qr spawn <template> <x> <y> <z> [world]"
  needs-plugin: "&c{template} has mobs from {plugin}, which cannot be used here."
  out-of-world: "&cThe ruin would reach from y {low} to {high}, but {world} goes from {min} to {max}."
  beyond-edge: "&cThe ruin would reach beyond the edge of the world."
  world-gone: "&cThe world is no longer loaded."
  overlap: "&cThat would overlap ruin {id}. Move, or use /qr remove {id} first."
  started: "Building &f{ruin}&7 as ruin &e#{id}&7 at {position}."
  done: "Ruin &e#{id}&7 is built."

remove:
  started: "Removing ruin &e#{id}&7."
  waits: "Ruin &e#{id}&7 is removed. Its land will be restored when its world loads."
  kept-blocks: "Ruin &e#{id}&7 is removed. The land stays as it is now."
  done: "The land of ruin &e#{id}&7 is restored."

tp:
  done: "Taking you to ruin &e#{id}&7."

info:
  none-here: "&cYou are not near a ruin. Give its id: /qr info <id>"
  header: "Ruin &e#{id}&7: &f{ruin} &8({template})"
  state: "&7State: &f{state}&7, {lock}"
  locked: "locked"
  unlocked: "not locked"
  building: "&7It is being built."
  restoring: "&7Its land is being restored."
  adopted: "&7Players have adopted it, so it neither re-arms nor fades."
  missing-template: "&cIts template is not loaded, so it does not wake."
  place: "&7Box: &f{min}&7 to &f{max}&7 in &f{world}&7, turned {degrees} degrees"
  stage: "&7Stage {stage}: &f{name}"
  kills: "&7  {mob}: &f{kills}/{required}"
  gate: "&7Kills that call the boss: &f{kills}/{required}"
  mobs: "&7Mobs left: &f{count}&7, of which &f{living}&7 are in the world"
  share: "&7  {player}: damage &f{damage}&7, kills &f{kills}"

generation:
  grew: "&f{ruin}&7 has grown as ruin &e#{id}&7 at {position} in {world}."
  batch-started: "Trying up to {spots} spots within {radius} blocks."
  batch-running: "&cYour last request is still running."
  batch-done: "Done. Ruins placed: &f{grown}&7. Tries refused: &f{refused}&7."

genstruct:
  no-palette: "&cThere is no palette {typed}. Loaded: {palettes}."
  plan: "Seed &f{seed}&7 gives {rooms} rooms in a box of {size}:"
  room: "&e{template} &7at {position} &8({size})"
  started: "Building &f{ruin}&7 with seed &f{seed}&7 as ruin &e#{id}&7 at {position}."

why:
  header: "Since the last start or reload. Spots under way: {count}"
  disabled: "&cGeneration is off: see generation.enabled in config.yml."
  template: "&e{template}&7: &f{grown}&7 grown, &f{refused}&7 refused"
  reason: "&7  &f{count}&7 x {reason}"
  unassigned: "&7Spots that no template got:"
  no-profile: "&cIt has no placement profile, or its generation is not enabled."
  needs-plugin: "&cIts mobs need a plugin that cannot be used here."
  wrong-world: "&cIts environments or worlds leave this world out."
  no-weight: "&cIts weight is 0, or the director's weights leave it out."

# Why a spot was refused.
reason:
  biome: "another biome"
  border: "the world border"
  built: "something that was built"
  busy: "too many spots at once"
  chance: "spawn-chance"
  changed: "the ground changed after the survey"
  claim: "a claim in {name}"
  cliff: "a cliff or a steep slope"
  density: "the region has max-per-region ruins"
  exposed: "it would not be wholly buried"
  ground: "whitelist-ground or blacklist-ground"
  height: "bedrock, or the top or bottom of the world"
  hollow: "a cave mouth or an overhang"
  hook-failed: "{name} did not say whether the land is claimed"
  lava: "lava"
  lived-in: "players have spent hours there"
  no-ground: "no ground"
  no-sea: "no open water"
  no-template: "no template suits the spot"
  not-loaded: "chunks that are not loaded"
  obstructed: "something in the air"
  player: "a player too close"
  priority: "a template with a lower priority number"
  region: "spawn-region"
  shallow: "water too shallow"
  spacing: "another ruin too close"
  spacing-same: "min-distance-same"
  structure: "a structure of the game ({name})"
  uneven: "flatness"
  water: "water"

content:
  reading: "Reading the content files."
  loaded: "Loaded {templates} templates and {tables} loot tables. Errors: {errors}. Warnings: {warnings}."
  refused: "&cNothing was reloaded, since the files have new errors: {errors}. The old content stays live."
  checked: "The files hold {templates} templates and {tables} loot tables. Errors: {errors}. Warnings: {warnings}."
  error: "&c{problem}"
  warning: "&e{problem}"
  note: "&7{problem}"
  more: "&7The console has {count} more."
