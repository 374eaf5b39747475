# yaml-language-server: $schema=../../schemas/messages.schema.json
# /qr uninstall, which gives all the land back and removes the plugin's creatures.

uninstall:
  help:
    uninstall: "Give all the land back and remove the plugin's creatures, after a confirmation"
  preview: "&eThis takes down {ruins} ruins and {sites} ancient sites, with the loot still in them, and removes the plugin's creatures. &7What players built stays, except earth and stone around a site. Nothing new grows or spawns afterwards."
  adopted: "Ruins that players have made theirs stay: &f{count}&7 ({ids}). To take them down too: /qr uninstall confirm all"
  old-sites: "Ancient sites that were built with no snapshot stay: &f{count}&7 ({ids})."
  migrated: "Migrated ruins: &f{count}&7. Their blocks stay wherever QinhRuins had no snapshot, and one that turns out to be a home stays whole."
  will-wait: "These worlds are not loaded, and will be waited for: &f{worlds}"
  confirm: "&eWhat is taken down cannot be put back. Make a backup, then within two minutes: /qr uninstall confirm"
  started: "Uninstalling. It goes on after a restart. To stop it: /qr uninstall cancel"
  resumed: "QuarryRuins is being uninstalled, and checks the land again. Nothing grows or spawns. To go on using it: /qr uninstall cancel"
  progress: "Uninstalling: &f{done}&7 of &f{total}&7 places are done."
  waiting: "&eUninstalling waits for these worlds to load: {worlds}. &7They have {count} places left, and all the rest is done. If they are gone for good, stop the server and delete the jar."
  done: "&aThe land is given back and the creatures are gone. &7Stop the server with /stop, so that it saves, and then delete the jar."
  unrestored: "&eMigrated ruins that left blocks where QinhRuins had no snapshot: {count}. &7The server's log has their places."
  unrestored-one: "Ruin #{id} at {position} in {world} leaves blocks behind, as QinhRuins had no snapshot of that land."
  cancelled: "The uninstall is cancelled. What was taken down stays down, and the rest plays on."
  not-running: "Nothing is being uninstalled."
  closed: "&cQuarryRuins is being uninstalled, so nothing new is built. &7To go on using it: /qr uninstall cancel"
  reason: "the plugin is being uninstalled"
  owed:
    summary: "&eRewards and balances that are still owed: {count}, to {players} players or claimants. &7/qr reward works until the jar is deleted, and then they are lost. They are listed in {file}."
    item: "{amount} of {item}"
    roll: "a roll of the loot table {table}"
    money: "{amount} in money"
