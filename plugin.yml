name: QuarryRuins
version: '${version}'
main: dev.quarryruins.QuarryRuinsPlugin
api-version: '1.21.4'
description: Ruins that wake, fight in stages, pay out and give the land back.
softdepend: [WorldGuard, GriefPrevention, Towny, Lands, Factions, FactionsUUID, Vault, PlayerPoints,
  ExcellentEconomy, PlaceholderAPI, MythicMobs, MMOCore, Citizens, floodgate, MMOItems,
  ItemsAdder, Nexo, CraftEngine, NeigeItems, QinhItems]

commands:
  qr:
    description: QuarryRuins. Type /qr help for the list.
    aliases: [qruins]
  ruin:
    description: Ancient sites. Type /ruin help for the list.

permissions:
  quarryruins.use:
    description: The commands for players.
    default: true
    children:
      quarryruins.command.help: true
      quarryruins.command.version: true
      quarryruins.command.list: true
      quarryruins.command.near: true
      quarryruins.command.reward: true
      quarryruins.command.codex: true
      quarryruins.command.enter: true
      quarryruins.command.activate: true
      quarryruins.command.reroll: true
      quarryruins.command.guide: true
      quarryruins.command.guide.cancel: true
      quarryruins.command.party: true
      quarryruins.ruin.help: true
      quarryruins.ruin.dossier: true
      quarryruins.ruin.nearest: true
      quarryruins.ruin.codex: true
      quarryruins.ruin.curator: true
      quarryruins.ruin.claim: true
      quarryruins.ruin.unclaim: true
      quarryruins.ruin.treasury: true
      quarryruins.ruin.writs: true
      quarryruins.ruin.job: true
      quarryruins.ruin.balance: true
  quarryruins.admin:
    description: Every command, and building inside locked ruins.
    default: op
    children:
      quarryruins.use: true
      quarryruins.bypass: true
      quarryruins.notify: true
      quarryruins.command.spawn: true
      quarryruins.command.remove: true
      quarryruins.command.tp: true
      quarryruins.command.info: true
      quarryruins.command.reload: true
      quarryruins.command.check: true
      quarryruins.command.why: true
      quarryruins.command.gentest: true
      quarryruins.command.scatter: true
      quarryruins.command.genstruct: true
      quarryruins.command.guide.clear: true
      quarryruins.command.spawner: true
      quarryruins.command.keystone: true
      quarryruins.command.give: true
      quarryruins.command.payments: true
      quarryruins.command.pos1: true
      quarryruins.command.pos2: true
      quarryruins.command.save: true
      quarryruins.command.import: true
      quarryruins.command.markers: true
      quarryruins.command.stage: true
      quarryruins.command.editor: true
      quarryruins.command.migrate: true
      quarryruins.command.uninstall: true
      quarryruins.command.profile: true
      quarryruins.ruin.admin: true
  qinhruins.use:
    description: Grants quarryruins.use.
    default: false
    children:
      quarryruins.use: true
  qinhruins.admin:
    description: Grants quarryruins.admin.
    default: false
    children:
      quarryruins.admin: true
  quarryruins.bypass: { description: Change blocks inside locked ruins., default: false }
  quarryruins.notify: { description: Be told when a ruin grows., default: false }
  quarryruins.command.help: { description: /qr help, default: false }
  quarryruins.command.version: { description: /qr version, default: false }
  quarryruins.command.list: { description: /qr list, default: false }
  quarryruins.command.near: { description: /qr near, default: false }
  quarryruins.command.reward: { description: /qr reward, default: false }
  quarryruins.command.spawn: { description: /qr spawn, default: false }
  quarryruins.command.remove: { description: /qr remove, default: false }
  quarryruins.command.tp: { description: /qr tp, default: false }
  quarryruins.command.info: { description: /qr info, default: false }
  quarryruins.command.reload: { description: /qr reload, default: false }
  quarryruins.command.check: { description: /qr check, default: false }
  quarryruins.command.why: { description: /qr why, default: false }
  quarryruins.command.gentest: { description: /qr gentest, default: false }
  quarryruins.command.scatter: { description: /qr scatter, default: false }
  quarryruins.command.genstruct: { description: /qr genstruct, default: false }
  quarryruins.command.codex: { description: /qr codex, default: false }
  quarryruins.command.enter: { description: /qr enter, default: false }
  quarryruins.command.activate: { description: /qr activate, default: false }
  quarryruins.command.reroll: { description: /qr reroll, default: false }
  quarryruins.command.guide: { description: /qr guide, default: false }
  quarryruins.command.guide.cancel: { description: /qr guide cancel, default: false }
  quarryruins.command.party: { description: /qr party, default: false }
  quarryruins.command.guide.clear: { description: /qr guide clear, default: false }
  quarryruins.command.spawner: { description: /qr spawner, default: false }
  quarryruins.command.keystone: { description: /qr keystone, default: false }
  quarryruins.command.give: { description: /qr give, default: false }
  quarryruins.command.payments: { description: /qr payments, default: false }
  quarryruins.command.pos1: { description: /qr pos1, default: false }
  quarryruins.command.pos2: { description: /qr pos2, default: false }
  quarryruins.command.save: { description: /qr save, default: false }
  quarryruins.command.import: { description: /qr import, default: false }
  quarryruins.command.markers: { description: /qr markers, default: false }
  quarryruins.command.stage: { description: /qr stage, default: false }
  quarryruins.command.editor: { description: /qr editor, default: false }
  quarryruins.command.migrate: { description: /qr migrate, default: false }
  quarryruins.command.uninstall: { description: /qr uninstall, default: false }
  quarryruins.command.profile: { description: /qr profile, default: false }
  quarryruins.ruin.help: { description: /ruin help, default: false }
  quarryruins.ruin.dossier: { description: /ruin dossier, default: false }
  quarryruins.ruin.nearest: { description: /ruin nearest, default: false }
  quarryruins.ruin.codex: { description: /ruin codex, default: false }
  quarryruins.ruin.curator: { description: /ruin curator, default: false }
  quarryruins.ruin.claim: { description: /ruin claim, default: false }
  quarryruins.ruin.unclaim: { description: /ruin unclaim, default: false }
  quarryruins.ruin.treasury: { description: /ruin treasury, default: false }
  quarryruins.ruin.writs: { description: /ruin writs, default: false }
  quarryruins.ruin.job: { description: /ruin job, default: false }
  quarryruins.ruin.balance: { description: /ruin balance, default: false }
  quarryruins.ruin.admin: { description: /ruin admin, default: false }
