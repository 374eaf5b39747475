//! The manual's references, against the code that they describe.

mod pages;

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::Action;
use serde_json::Value;

use self::pages::{Page, code_spans};
use crate::support::*;

/// The pages that name the keys of each kind of file. `config.yml` explains some of its own.
const KEYS_IN: [(&str, &str); 10] = [
    ("affixes", "realms"),
    ("blueprint", "templates mechanisms placement loot"),
    ("companions", "companions"),
    ("config", "content mechanisms loot entry realms guides spawners sites archaeology money"),
    ("generator", "placement"),
    ("loottable", "loot"),
    ("messages", "content"),
    ("palette", "placement"),
    ("spawners", "spawners"),
    ("template", "templates content placement loot entry guides"),
];

/// What the help shows in place of the arguments of a command that has subcommands.
const GROUP: &str = "...";

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| !c.is_alphanumeric() && !matches!(c, '-' | '_');
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn begins_with(line: &str, command: &str) -> bool {
    format!("{line} ").starts_with(&format!("{command} "))
}

/// Every command that the help shows, as `/qr party invite`, with its arguments.
fn usages(server: &mut Server) -> BTreeMap<String, String> {
    let mut groups = vec!["/qr".to_owned(), "/ruin".to_owned()];
    let mut usages = BTreeMap::new();
    while let Some(group) = groups.pop() {
        let help = server.run(CONSOLE, &group);
        assert!(help.len() > 1, "{group} gives no help: {help:?}");
        for line in &help[1..] {
            let usage = line[group.len() + 1..].split(" - ").next().unwrap();
            let (name, arguments) = usage.split_once(' ').unwrap_or((usage, ""));
            if arguments == GROUP {
                groups.push(format!("{group} {name}"));
            }
            usages.insert(format!("{group} {name}"), arguments.to_owned());
        }
        usages.insert(group, GROUP.to_owned());
    }
    usages
}

/// The words of a usage that are typed as they stand, such as `confirm`: the tab key offers them.
fn keywords(server: &mut Server, line: &str, usage: &str) -> Vec<String> {
    let mut offers = server.complete(ADA, &format!("{line} "));
    offers.retain(|it| words(usage).any(|word| word == it) && words(line).all(|word| word != it));
    for offer in offers.clone() {
        offers.extend(keywords(server, &format!("{line} {offer}"), usage));
    }
    offers
}

fn with_operator() -> Server {
    let mut server = Pack::new().start();
    server.join(ADA, server.at(0, 64, 0));
    server.player_mut(ADA).op = true;
    server.tick();
    server
}

#[test]
fn every_subcommand_is_in_the_manual() {
    let mut server = with_operator();
    let named: Vec<_> = Page::all().iter().flat_map(Page::commands).collect();
    let usages = usages(&mut server);
    assert!(usages.contains_key("/qr editor mech new"), "{usages:?}");
    assert!(keywords(&mut server, "/qr uninstall", &usages["/qr uninstall"]).len() > 2);
    let mut faults = Vec::new();
    for (command, usage) in &usages {
        let lines: Vec<_> = named.iter().filter(|line| begins_with(line, command)).collect();
        if lines.is_empty() {
            faults.push(format!("no page has `{command}`"));
        }
        for keyword in keywords(&mut server, command, usage) {
            if !lines.iter().any(|line| words(line).any(|word| word == keyword)) {
                faults.push(format!("no page has `{command}` with `{keyword}`"));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn every_subcommand_in_the_manual_exists() {
    let mut server = with_operator();
    let usages = usages(&mut server);
    let mut faults = Vec::new();
    for page in Page::all() {
        for line in page.commands() {
            let groups = usages.iter().filter(|it| it.1 == GROUP && begins_with(&line, it.0));
            let (group, _) = groups.max_by_key(|it| it.0.len()).unwrap();
            let next = line[group.len()..].split_whitespace().next().unwrap_or_default();
            for name in next.split('|').filter(|it| it.starts_with(char::is_alphabetic)) {
                // A mob's name is a subcommand of `/qr spawner` that only the tab key shows.
                let typed = format!("{group} {name}");
                if name != "help" && !server.complete(ADA, &typed).iter().any(|it| it == name) {
                    faults.push(format!("{} has `{typed}`, which does not exist", page.name));
                }
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn every_permission_is_on_the_page_of_commands_under_those_who_have_it() {
    let plugin: Value = serde_saphyr::from_str(&pages::read("plugin.yml")).unwrap();
    let nodes = plugin["permissions"].as_object().unwrap();
    let text = pages::read("docs/commands.md");
    let page = Page::open("docs/commands.md");
    let is_named = |code: &str| page.code().any(|it| it == code);
    let is_listed = |title: &str, command: &str| {
        let section = text.split("\n## ").find(|it| it.starts_with(title)).unwrap();
        Page::parse(title, section).commands().iter().any(|line| begins_with(line, command))
    };
    let mut faults = Vec::new();
    for node in nodes.keys() {
        let is_for_all = nodes["quarryruins.use"]["children"].get(node).is_some();
        let title = if is_for_all { "For players" } else { "For admins" };
        let families = [("quarryruins.command.", "/qr"), ("quarryruins.ruin.", "/ruin")];
        let is_covered = families.iter().any(|(family, root)| {
            node.strip_prefix(family).is_some_and(|name| {
                is_named(&format!("{family}<name>"))
                    && is_listed(title, &format!("{root} {}", name.replace('.', " ")))
            })
        });
        if !is_covered && !is_named(node) {
            faults.push(format!("`{node}` is not named, nor is its command under \"{title}\""));
        }
    }
    let is_node = |it: &&str| it.contains("ruins.") && !it.ends_with("<name>");
    let unknown = page.code().filter(is_node).filter(|it| !nodes.contains_key(*it));
    faults.extend(unknown.map(|node| format!("plugin.yml has no `{node}`")));
    assert_none(&faults);
}

#[test]
fn the_placeholders_and_their_defaults_are_those_on_their_page() {
    let server = Pack::new().with(|options| options.record_actions = true).start();
    let defaults = server.actions().iter().find_map(|action| match action {
        Action::SetPlaceholders { player: None, values } => Some(values),
        _ => None,
    });
    let sent: BTreeSet<_> =
        defaults.unwrap().iter().map(|it| format!("{} = `{}`", it.name, it.value)).collect();
    let mut written = BTreeSet::new();
    let page = Page::open("docs/placeholders.md");
    for (_, row) in page.rows() {
        let value = row[2].replace("empty", "``");
        written
            .extend(code_spans(row[0]).map(|it| format!("{} = {value}", it.replace("<mob>", "*"))));
    }
    let missing = sent.difference(&written).map(|it| format!("the page lacks {it}"));
    let extra = written.difference(&sent).map(|it| format!("the core does not send {it}"));
    assert_none(&missing.chain(extra).collect::<Vec<_>>());
}

fn keys(schema: &Value) -> BTreeSet<&str> {
    let own = schema["properties"].as_object().into_iter().flat_map(|it| it.keys());
    let members = schema.as_object().into_iter().flat_map(|it| it.values());
    let inner = members.chain(schema.as_array().into_iter().flatten()).flat_map(keys);
    own.map(String::as_str).chain(inner).collect()
}

#[test]
fn every_key_of_a_content_file_is_on_its_pages() {
    let config = pages::read("config.yml");
    assert!(Page::open("docs/content.md").links().any(|link| link == "../config.yml"));
    let mut faults = Vec::new();
    for file in pages::names_in("content/schemas", ".json") {
        let found = KEYS_IN.iter().find(|it| file.ends_with(&format!("/{}.schema.json", it.0)));
        let (kind, names) = found.unwrap_or_else(|| panic!("KEYS_IN has no pages for {file}"));
        let pages: Vec<_> =
            names.split(' ').map(|name| Page::open(&format!("docs/{name}.md"))).collect();
        let mut named: BTreeSet<_> = pages.iter().flat_map(Page::code).flat_map(words).collect();
        if *kind == "config" {
            named.extend(config.lines().filter_map(|line| Some(line.split_once(':')?.0.trim())));
        }
        let schema: Value = serde_json::from_str(&pages::read(&file)).unwrap();
        let keys = keys(&schema);
        assert_eq!(keys.is_empty(), *kind == "messages", "{file}");
        let missing = keys.difference(&named);
        faults.extend(missing.map(|key| format!("`{key}` of {file} is in none of: {names}")));
    }
    assert_none(&faults);
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let mut faults = Vec::new();
    for page in Page::all() {
        let folder = page.name.trim_end_matches(|c| c != '/');
        for link in page.links() {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.name.clone() } else { format!("{folder}{file}") };
            let is_sound = pages::path(&file).exists()
                && (anchor.is_empty() || Page::open(&file).anchors().any(|it| it == anchor));
            if !is_sound {
                faults.push(format!("{} links to {link}", page.name));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn the_readme_links_to_every_page() {
    let readme = Page::open("README.md");
    let mut unlinked = pages::names_in("docs", ".md");
    unlinked.retain(|page| readme.links().all(|link| link != page));
    assert_none(&unlinked);
}
