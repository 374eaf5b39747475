name: QuarryRuins
version: '${version}'
main: dev.quarryruins.QuarryRuinsPlugin
api-version: '1.21.4'
description: Ruins that wake, fight in stages, pay out and give the land back.
softdepend: [WorldGuard, GriefPrevention, Towny, Lands, Factions, FactionsUUID]

commands:
  qr:
    description: QuarryRuins. Type /qr help for the list.
    aliases: [qruins]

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
