# yaml-language-server: $schema=../../schemas/messages.schema.json
# What players are told at ancient sites, and the names and lore of the special items.

dig:
  stack: "{amount} x {item}&7"
  unpaid: "&cYou no longer carried what it takes, so nothing happened."

  archetype:
    catacomb: "Catacomb"
    sunken-shrine: "Sunken Shrine"
    observatory: "Observatory"

  signature:
    catacomb: "&7Right-click the braziers to lift the dark."
    sunken-shrine: "&7Right-click the plug to drain the room."
    observatory: "&7The vault opens only at night."

  site:
    name: "{archetype} #{id}"
    warning: "&oThe ground rings hollow. Something ancient lies near."
    title: "&6{site}"
    subtitle: "&7An ancient site"
    discovered: "You have discovered &f{site}&7. Brush the finds around its tell, and dig out the shaft under it. Its dossier: &f/ruin"
    stratum: "You reach &fstratum {stratum}&7. {signature}"
    spent: "&f{site}&7 is spent: its last vault is sealed for good. Find another with &f/ruin nearest"
    not-in-one: "&cYou are not in an ancient site. Find one with &f/ruin nearest"
    fixed: "&cThis part of the site cannot be broken or moved."

  vault:
    hint: "&7Right-click a site's vault while you carry this."
    needs-key: "&cThis vault needs a Ruin Key. Craft one with gold ingots in the corners and amethyst shards between them."
    needs-tablet: "&cThis vault needs an Ancient Tablet. Every stratum 0 vault holds one, and so does &f/ruin curator"
    needs-fragments: "&cThis vault needs {needed} Sigil Fragments from this floor of this site, and you have {has}. Brush its finds. If none are left, buy a Descent Charge: &f/ruin curator"
    guarded: "&cThe guardian holds this vault. Defeat it, and bring {price}&c from this floor."
    flooded: "&cThe water holds the vault shut. Pull the plug first."
    daylight: "&cThis vault opens only at night."
    out-of-turn: "&cThis vault stays shut until the one above it is emptied."
    opening: "The vault is already opening."
    empty: "This vault is empty, and the way down is open."
    too-late: "Somebody else opened the vault first. You get back what you paid."
    emptied: "&aThe vault is yours.&7 It pays &f{gross}&7, less &f{tax}&7 in tax."
    descent: "Stone grinds aside. The way down to &fstratum {stratum}&7 is open."

  braziers:
    lit: "The brazier catches. Still unlit: &f{left}"
    all-lit: "&aEvery brazier burns, and the dark lifts."

  plug:
    pulled: "&aYou pull the plug, and the water drains away."
    dry: "This room is drained already."

  find:
    mined: "&cMining destroyed that find, and all that it held. Use a brush."
    restless: "&cSomething stirs in the dark."

  alert:
    raised: "&cThe site resents the damage. Alert {level} of {most}."
    quiet: "The site is quiet again."

  trap:
    armed: "&cIts traps are armed. Break a plate before you step on it."
    disarmed: "The trap is disarmed."

  sentinel:
    name: "&4Sentinel"
    woken: "&4A Sentinel wakes."
    felled: "&aYou have felled the Sentinel."

  guardian:
    name: "&5Guardian of the {archetype}"
    woken: "&5The guardian wakes."
    no-room: "&cThe guardian has no room to rise. Clear the floor, and try the vault again."
    beaten: "&aThe guardian has fallen, and will not rise again."

  item:
    relic-coin:
      name: "&6Relic Coin"
      lore:
        - "&7Worth &f{worth}&7 each, before tax."
        - "&7Right-click to sell the stack,"
        - "&7or spend it at &f/ruin curator"
    ruin-key:
      name: "&eRuin Key"
      lore: "&7Opens a vault on stratum 0."
    ancient-tablet:
      name: "&eAncient Tablet"
      lore: "&7Opens a vault on stratum 1."
    sigil-fragment:
      name: "&dSigil Fragment"
      lore: "&7It bears no stamp, and opens nothing."
      stamped:
        - "&7{site}, stratum {stratum}"
        - "&7It fits no other gate."
        - "&7The next is in a find on that floor,"
        - "&7around {position}."
    ruin-map:
      name: "&eRuin Map"
      lore: "&7Right-click to bind it to a site."
      bound:
        - "&7{site}"
        - "&7At x {x}, z {z} in {world}"
        - "&7Right-click for the bearing."
    astrolabe:
      name: "&bAstrolabe"
      lore:
        - "&7Right-click for the bearing of the"
        - "&7nearest site that is not spent."
    ward-charm:
      name: "&aWard Charm"
      lore: "&7Quiets the alert of the site you are in."
    descent-charge:
      name: "&cDescent Charge"
      lore: "&7Seeds {finds} finds on the floor you are on."

  bearing:
    plain: "{direction}, at {degrees}°"
    distance: "{direction}, at {degrees}°, {distance} blocks away"
    archetype: "{direction}, at {degrees}°, {distance} blocks away ({archetype})"
    here: "beneath your feet"
    elsewhere: "in {world}"

  astrolabe: "The astrolabe points &f{bearing}&7."

  map:
    read: "The map shows &f{site}&7 at x &f{x}&7, z &f{z}&7: {bearing}."
    faded: "&cThis map shows a site that is no longer known."

  nearest:
    unknown: "The nearest site is &f{distance}&7 blocks away, somewhere to the &f{direction}&7."
    known: "The nearest site is &f{site}&7, &f{distance}&7 blocks away, at x &f{x}&7, z &f{z}&7."
    here: "The nearest site is &f{site}&7, beneath your feet. Its dossier: &f/ruin"
    none: "&cThis world has no ancient site."
    all-spent: "Every ancient site in this world is spent."

  coin:
    sold: "You sell &f{coins}&7 x Relic Coin for &f{net}&7, after &f{tax}&7 in tax."
    worthless: "&cRelic Coins cannot be sold here. Spend them at &f/ruin curator"

  curator:
    name: "&6The Curator"
    title: "The Curator"
    greeting: "&7He takes only Relic Coins."
    purse: "&7You carry &f{coins}&7."
    price: "&6Price in Relic Coins: {price}"
    at-once: "&7It is used as you buy it."
    full: "&cYour inventory is full."
    too-few: "&cThat costs {price}&c, and you have {has}."
    busy: "One moment: your last order is on its way."
    bought: "The Curator burns your coins."
    kept: "That is of no use here any more, so you can keep it for later."

  ward:
    quiet: "&cThis site is quiet already."
    used: "&aThe Ward Charm crumbles."

  charge:
    no-room: "&cA Descent Charge works only in a site's rooms."
    gate-open: "&cThis floor's gate is open already."
    no-spot: "&cNo find can be placed on this floor. Each needs free paving with solid ground under it."
    used: "&aThe floor shudders. New finds: {count}"

  claim:
    made: "&f{site}&7 now belongs to &f{claimant}&7, whose treasury gets {share} of what its vaults pay."
    taken: "&c{site} is claimed by {claimant}."
    no-faction: "&cOnly a faction can claim a site, and you are in none."
    none: "&c{site} is not claimed."
    not-yours: "&cOnly {claimant} can give up this claim. In a faction that takes an elder or above."
    given-up: "&f{site}&7 is no longer claimed."
    share: "&f{share}&7 of it goes to the treasury of &f{claimant}&7, who claims this site."

  treasury:
    balance: "The treasury of &f{claimant}&7 holds &f{balance}&7. To take it out: &f/ruin treasury withdraw"
    empty: "&cThe treasury is empty."
    not-elder: "&cOnly an elder or above can withdraw from the treasury."
    withdrawn: "You take &f{amount}&7 from the treasury of &f{claimant}&7."

  writ:
    title: "Today's writs"
    about: "&7New writs come at midnight UTC."
    earned: "&7Relic Coins to collect: &f{coins}"
    name: "&e{task}"
    sentinels: "Fell Sentinels: {target}"
    extract: "Take {target} from vaults"
    reach: "Reach stratum {target} or deeper"
    progress: "&7{progress} of {target}"
    done: "&aDone"
    reward: "&6Reward in Relic Coins: {coins}"
    finished: "&aWrit done: {task}.&7 For its reward: &f/ruin writs collect"
    collected: "You collect &f{coins}&7 x Relic Coin."
    nothing-earned: "&cYou have no reward to collect. See &f/ruin writs"

  job:
    brushed: "&e+{xp} XP &7and &e{pay}"
    pot: "&e+{xp} XP"
    bonus: "Your trained eye spots one more &6Relic Coin&7."
    level: "&aYou are now a level {level} Archaeologist."
    mastery: "&6You have earned the Curator mastery.&7 See &f/ruin job"
    header: "&fArchaeologist&7, level &f{level}&7, with &f{xp}&7 XP"
    next: "&7The next level takes &f{xp}&7 XP more."
    earns: "&7A brushed block earns &f{brush}&7 XP and &f{pay}&7. A pot that no player placed earns &f{pot}&7 XP."
    master: "&6Curator mastery:&7 {scale} times the XP, and a {chance} chance of a Relic Coin."
    no-master: "&7At level &f{level}&7, the Curator mastery gives {scale} times the XP, and a {chance} chance of a Relic Coin."
    sense: "&7Relic Sense: sneak and right-click with a brush to see treasure within {radius} blocks."

  sense:
    found: "Relic Sense shows &f{count}&7 within {radius} blocks."
    nothing: "Relic Sense shows nothing within {radius} blocks."
    resting: "&7Relic Sense is ready in {seconds} s."

  codex:
    title: "Codex: {filled} of {chapters} chapters"
    archetype: "&6{archetype}"
    chapter: "{archetype}, stratum {stratum}"
    written: "&a{chapter}: written"
    blank: "&7{chapter}: blank"
    perk: "&e{perk}&7, rank {rank} of 2"
    filled: "&aNew codex chapter: {chapter}.&7 It gives you &f{perk}&7, rank {rank}. See &f/ruin codex"

  perk:
    steady-hand:
      name: "Steady Hand"
      about: "&7A find often costs your brush no wear."
    quiet-step:
      name: "Quiet Step"
      about: "&7An alert that you raised fades sooner."
    deep-breath:
      name: "Deep Breath"
      about:
        - "&7Water breathing inside sites."
        - "&7At rank 2 it lingers after you leave."
    keen-eye:
      name: "Keen Eye"
      about:
        - "&7Brushing a find shows the nearest next one."
        - "&7At rank 2 it shows two."
    star-sight:
      name: "Star Sight"
      about:
        - "&7Night vision inside sites."
        - "&7At rank 2 it lingers after you leave."
    wayfinder:
      name: "Wayfinder"
      about:
        - "&7Bearings add the distance."
        - "&7At rank 2 they add the archetype."

  phase:
    undiscovered: "undiscovered"
    discovered: "discovered"
    breached: "breached"
    excavated: "excavated"
    sealed: "sealed"

  dossier:
    title: "Dossier: {site}"
    place: "&7At x {x}, z {z}"
    alert: "&7Alert: &f{level}&7 of {most}"
    surface: "&7Finds left on the surface: &f{count}"
    claimed: "&7Claimed by &f{claimant}&7, for a {share} share"
    unclaimed: "&7Not claimed"
    spent: "&cSpent.&7 Find another with &f/ruin nearest"
    stratum: "&eStratum {stratum}: &f{phase}"
    gate: "&7Gate: {price}"
    guarded: "&7A guardian holds the vault."
    unlit: "&7Unlit braziers: &f{unlit}"
    flooded: "&7Flooded"
    finds: "&7Finds left: &f{count}"

  button:
    hint: "&8{command}"
    claim: "&eClaim this site"
    unclaim: "&eGive up the claim"
    curator: "&eThe Curator"
    writs: "&eWrits"
    codex: "&eCodex"
    nearest: "&eNearest site"
    collect: "&eCollect your reward"

  admin:
    given: "Gave &f{item} to &f{player}&7."
    no-floor: "&cA fragment is stamped with the floor that its player stands on, and they stand on none."
    curator-placed: "A Curator now stands here. To take him away: &f/ruin admin curator remove"
    curator-there: "&cA Curator stands here already."
    curator-removed: "The Curator is gone."
    no-curator: "&cNo Curator stands within {reach} blocks."

  selfcheck:
    passed: "&aThe self-check passed:&7 no surface find gives a fragment, every fragment gate has enough finds, and no vault pool is empty."
    failed: "&cThe self-check failed. Faults: {count}"
    finds: "&7Sites: {sites}. Finds: {surface} on the surface, {below} in rooms, and {refused} spots refused."
    surface: "&cA surface find can give a Sigil Fragment: {where}."
    short: "&c{site}, stratum {stratum}: its finds give {has} Sigil Fragments, and its gate needs {needed}."
    empty: "&cThe vault pool of {pool} gives nothing."
    log: "The ancient sites' self-check failed. {first} Faults in all: {count}. See /ruin admin selfcheck"

  help:
    dossier: "The site that you stand in"
    nearest: "The nearest site that is not spent"
    codex: "Your chapters and perks"
    curator: "Spend Relic Coins"
    claim: "Claim the site that you stand in"
    unclaim: "Give up that claim"
    treasury: "What your claims have earned"
    writs: "Today's tasks"
    job: "Your level as an Archaeologist"
    balance: "Your money"
    admin: "Manage the sites"
    generate: "Fill the register of sites"
    list: "List the sites"
    tp: "Go to a site's tell, or to one of its strata"
    give: "Give a special item"
    place-curator: "Place a Curator where you stand, or remove the nearest"
    selfcheck: "Check that every site can be finished, and none skipped"
