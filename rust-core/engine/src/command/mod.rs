//! `/qr` and `/ruin`. A feature with subcommands of its own has its own [`Table`].

pub(crate) mod args;
pub(crate) mod complete;
mod general;
mod generate;
mod give;
mod info;
mod manage;
pub(crate) mod spawn;
mod table;

use quarry_protocol::{Actor, Query, Root, Verdict};

pub(crate) use self::args::Call;
pub(crate) use self::complete::players;
pub(crate) use self::give::{MOST_GIVEN, unknown_item};
pub(crate) use self::info::nearest;
pub(crate) use self::spawn::{check_plugins, sunk};
pub(crate) use self::table::{Command, Table, commands};
use crate::{
    Engine, capture, dig, economy, editor, entry, guide, loot, migrate, profile, realm, spawner,
    staging, uninstall,
};

const MOST_OFFERS: usize = 50;

/// The lines to answer with. An error is the one line that says why nothing was done.
pub(crate) type Answer = Result<Vec<String>, String>;

#[rustfmt::skip]
static QR: Table = Table { path: "qr", node: Some("quarryruins.command"), commands: commands! {
    "help" "" 1 HelpHelp general::help, |_, call| QR.names(call.actor);
    "version" "" 0 HelpVersion general::version;
    "list" "" 0 HelpList general::list;
    "near" "[radius]" 1 HelpNear info::near, complete::near;
    "codex" "" 0 HelpCodex guide::codex;
    "reward" "" 0 HelpReward loot::reward;
    "enter" "" 0 HelpEnter entry::enter;
    "activate" "" 0 HelpActivate realm::activate;
    "reroll" "" 0 HelpReroll realm::reroll;
    "guide" "..." 9 HelpGuide |e, call| guide::COMMANDS.run(e, call), |e, call| guide::COMMANDS.offers(e, call);
    "party" "..." 9 HelpParty |e, call| entry::PARTY.run(e, call), |e, call| entry::PARTY.offers(e, call);
    "spawn" "<template> [x y z [world]] [0|90|180|270]" 6 HelpSpawn spawn::spawn, complete::spawn;
    "remove" "<id>" 1 HelpRemove manage::remove, complete::anchors;
    "tp" "<id>" 1 HelpTp manage::teleport, complete::anchors;
    "info" "[id]" 1 HelpInfo info::info, complete::anchors;
    "why" "[template]" 1 HelpWhy generate::why, complete::template;
    "gentest" "[template]" 1 HelpGentest generate::gentest, complete::template;
    "scatter" "<radius> <count> [template]" 3 HelpScatter generate::scatter, complete::scatter;
    "genstruct" "<palette> [dry] [seed]" 4 HelpGenstruct generate::genstruct, complete::genstruct;
    "spawner" "..." 99 HelpSpawner spawner::command, spawner::offers;
    "keystone" "..." 9 HelpKeystone |e, call| realm::KEYSTONE.run(e, call), |e, call| realm::KEYSTONE.offers(e, call);
    "give" "<item> [amount] [player]" 3 HelpGive give::give, give::offers;
    "payments" "[<id> moved|unmoved]" 2 HelpPayments economy::payments, economy::offers;
    "pos1" "[x y z [world]]" 4 CaptureHelpPos1 capture::pos1, capture::offers;
    "pos2" "[x y z [world]]" 4 CaptureHelpPos2 capture::pos2, capture::offers;
    "save" "<id> [profile]" 2 CaptureHelpSave capture::save, capture::offers;
    "import" "<file> <id> [profile]" 3 CaptureHelpImport capture::import, capture::offers;
    "markers" "[id]" 1 CaptureHelpMarkers capture::markers, complete::anchors;
    "stage" "..." 99 StagingHelpStage staging::stage, staging::offers;
    "editor" "..." 99 EditorHelpEditor editor::editor, editor::offers;
    "migrate" "[confirm]" 1 MigrateHelpMigrate migrate::migrate, migrate::offers;
    "uninstall" "[confirm [all]|cancel]" 2 UninstallHelpUninstall uninstall::uninstall, uninstall::offers;
    "profile" "[reset]" 1 ProfileHelpProfile profile::profile, profile::offers;
    "reload" "" 0 HelpReload manage::reload;
    "check" "" 0 HelpCheck manage::check;
} };

/// The commands that the server knows.
#[rustfmt::skip]
static ROOTS: Table = Table { path: "", node: None, commands: commands! {
    "qr" "" 0 HelpHelp |engine, call| QR.run(engine, call), |engine, call| QR.offers(engine, call);
    "ruin" "" 0 HelpHelp dig::command, dig::offers;
} };

pub(crate) fn nodes() -> Vec<String> {
    [QR.nodes(), guide::COMMANDS.nodes(), dig::nodes()].concat()
}

pub(crate) fn answer(engine: &mut Engine, query: &Query) -> Option<Verdict> {
    let lines = match query {
        Query::Command { actor, root, args } => run(engine, actor, *root, args),
        Query::Complete { actor, root, args } => complete(engine, actor, *root, args),
        _ => return None,
    };
    Some(Verdict::Lines { lines })
}

fn run(engine: &mut Engine, actor: &Actor, root: Root, args: &[String]) -> Vec<String> {
    // Two spaces in a row reach us as an empty argument.
    let args: Vec<&str> = args.iter().map(String::as_str).filter(|arg| !arg.is_empty()).collect();
    let call = call(actor, root, &args);
    let mut lines = (call.command.run)(engine, call).unwrap_or_else(|refusal| vec![refusal]);
    lines.retain(|line| !line.is_empty());
    lines
}

fn complete(engine: &Engine, actor: &Actor, root: Root, args: &[String]) -> Vec<String> {
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let (call, typed) = (call(actor, root, &args), args.last().unwrap_or(&"").to_lowercase());
    let offers = (call.command.offers)(engine, call).into_iter();
    offers.filter(|offer| offer.to_lowercase().starts_with(&typed)).take(MOST_OFFERS).collect()
}

fn call<'a>(actor: &'a Actor, root: Root, args: &'a [&'a str]) -> Call<'a> {
    Call { actor, table: &ROOTS, command: &ROOTS.commands[root as usize], args }
}
