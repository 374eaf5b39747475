//! What players would lose with the plugin. It is handed out as ever while the jar is there.

use std::collections::BTreeSet;
use std::fmt::Display;

use crate::text::{self, Key};
use crate::{Engine, FileJob};

const FILE: &str = "reports/uninstall.txt";

/// Writes the list, also an empty one in place of the last, and returns the line that points to it.
/// `None` if nothing is owed.
pub(super) fn publish(engine: &mut Engine) -> Option<String> {
    let Engine { cx, grants, loot, economy, digs, .. } = &*engine;
    let row = |who: String, key, values: &[(&str, &dyn Display)]| {
        (who, text::plain(&cx.text(key, values)))
    };
    let name = |player| match cx.server.player(player) {
        Some(online) => format!("{player} ({})", text::plain(&online.name)),
        None => format!("{player}"),
    };
    let items = grants.owed().map(|(player, item)| {
        let kind =
            item.name.as_ref().map_or_else(|| item.id.clone(), |it| format!("{} ({it})", item.id));
        row(name(player), Key::UninstallOwedItem, &[("amount", &item.amount), ("item", &kind)])
    });
    let rolls = loot
        .owed()
        .map(|(player, table)| row(name(player), Key::UninstallOwedRoll, &[("table", &table)]));
    let wallets = economy.owed().map(|(player, amount)| (name(player), amount));
    let treasuries = digs.treasuries().map(|(owner, amount)| (owner.to_owned(), amount));
    let money = wallets
        .chain(treasuries)
        .map(|(who, amount)| row(who, Key::UninstallOwedMoney, &[("amount", &amount)]));
    let mut rows: Vec<_> = items.chain(rolls).chain(money).collect();
    rows.sort();
    let creditors = rows.iter().map(|(who, _)| who).collect::<BTreeSet<_>>().len();
    let line = cx.text(
        Key::UninstallOwedSummary,
        &[("count", &rows.len()), ("players", &creditors), ("file", &FILE)],
    );
    let file: String = rows.iter().map(|(who, what)| format!("{who}: {what}\n")).collect();
    engine.uninstall.listing =
        Some(engine.cx.file(FILE.to_owned(), FileJob::Replace(file.into_bytes())));
    (!rows.is_empty()).then_some(line)
}
