# yaml-language-server: $schema=../../schemas/messages.schema.json
# The survey of ancient sites, and /ruin admin generate, list and tp.

sites:
  started: "Surveying {world} for ancient sites: &f{built}&7 of &f{count}&7 are built."
  running: "The survey of {world} is under way: &f{built}&7 of &f{count}&7 ancient sites are built."
  progress: "Ancient sites in {world}: &f{built}&7 of &f{count}&7 built, {spots} spots surveyed."
  done: "&aAll {built} ancient sites of {world} are built. &7See them with /ruin admin list"
  short: "&cThe survey of {world} found room for only {built} of {count} ancient sites. &7Change what stopped it, then run /ruin admin generate"
  full: "The register is full: {world} has &f{built}&7 ancient sites. Raise ancient.register.count for more."
  no-world: "&cancient.world is {world}, which is not loaded. These are: {worlds}"
  no-overworld: "&cNo world like the Overworld is loaded. Name a world in ancient.world."
  no-site: "&cThere is no site {typed}. See /ruin admin list"
  no-archetype: "&cThere is no archetype {typed}. These are: {names}"
  world-not-loaded: "&cThe world of site #{id} is not loaded."
  tp: "Taking you to site &e#{id}&7."
  carved: "carved"
  adopted: "in {structure}"
  list:
    header: "Ancient sites: &f{count}&7 ({catacombs} catacombs, {shrines} shrines, {observatories} observatories), page {page} of {pages}"
    line: "&e#{id} &f{archetype} &7at {position} in {world} &8({kind}, {strata} strata, {finds} finds, {refused} refused)"
    more: "&7For more: /ruin admin list {arguments}"
    none: "No such site is built. Start the survey with /ruin admin generate"
  reason:
    balance: "the places left are kept for other archetypes"
    inhabited: "players have spent longer there than ancient.register.inhabited"
    pocket: "too little solid rock under ancient.layout.below-y"
    ruin: "a ruin"
    spacing: "another site within ancient.register.spacing"
    trees: "trees where the tell would stand"
