# yaml-language-server: $schema=../../schemas/messages.schema.json
# /qr profile. Times are in microseconds.
profile:
  help:
    profile: "show where the plugin's time goes"
  header: "Over the last {ticks} ticks:"
  core: "&7Core: &f{mean} µs&7 a tick, and &f{longest} µs&7 at most. By feature, with questions between ticks:"
  feature: "  &7{feature}: &f{mean} µs"
  others: "the rest"
  host: "&7Server's side, a tick: &f{looking} µs&7 following players, &f{applying} µs&7 on actions, &f{blocks} µs&7 on blocks"
  queues: "&7Waiting: &f{spots}&7 spots to survey, &f{chunks}&7 chunks to build in, &f{work}&7 block tasks, &f{held}&7 chunks held, &f{commits}&7 commits, &f{grants}&7 items owed or not yet confirmed"
  counts: "&7Ruins: &f{ruins}&7 (&f{awake}&7 awake). Creatures: &f{creatures}&7. Spawners: &f{spawners}&7. Companion blocks: &f{companions}&7. Sites: &f{sites}"
  server: "&7Players: &f{players}&7. Loaded chunks: &f{chunks}&7. Events: &f{events}"
  reset: "The times start again from now."
