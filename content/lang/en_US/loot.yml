# yaml-language-server: $schema=../../schemas/messages.schema.json
# A ruin's containers, and the slot machine behind /qr reward.

vessel:
  title: "{ruin}"
  empty: "Nothing is left here for you."
  nothing: "&7This holds nothing for you."
  take-all: "Take all"
  no-room: "Your inventory is full. What you leave stays here."
  stuck: "&cThis will not open. Tell an admin."

spin:
  title: "Your reward"
  result: "The reel stops at:"
  again: "&eSpin again &7({count} left)"
  waiting: "Spins that wait for you: &f{count}&7. Take them with &e/qr reward&7."
  blank: "The reel stops at a blank."
  blank-name: "&7Nothing"
  kept: "This reward has nothing for you yet, so your spin is kept."
  no-table: "&cYour reward cannot be drawn now, so your spin is kept. Tell an admin."
