//! Placeholders, vanilla tables, other plugins' items and the loot event.

use quarry_protocol::{Proposal, plugin};

use super::*;

const CHEST: &str = "loot-chests: [{ id: c, x: 5, y: 1, z: 9, loot-table: food }]";
const RANKED: &str = "
vanilla: pack:larder
groups:
  patrons: { condition: '%vault_rank% != guest', entries: apple }
  locals: { condition: '%player_world% == WORLD', entries: carrot }";

fn with_plugin(pack: Pack, name: &str) -> Pack {
    pack.with(|options| options.plugins.push(name.to_owned()))
}

fn ranked(pack: Pack) -> Server {
    let (mut server, _) =
        visit(with_plugin(pack.file("loottables/food.yml", RANKED), plugin::PLACEHOLDER_API));
    server.add_vanilla_table("pack:larder", vec![bread(7)]);
    server.set_papi(ADA, "%vault_rank%", "patron");
    server
}

#[test]
fn a_condition_that_cannot_be_answered_fails_and_warns_once() {
    let mut server = ranked(hall("", CHEST));
    let names = [ADA, BOB, "cy"];
    names[1..].iter().for_each(|name| server.arrive(name));
    let paid = names.map(|name| {
        server.loot(name);
        ["bread", "apple", "carrot"].map(|item| server.has(name, item))
    });
    assert_eq!(paid, [[7, 1, 1], [7, 0, 1], [7, 0, 1]]);
    assert!(
        matches!(&server.complaints()[..], [one] if one.contains("%vault_rank%")),
        "{:?}",
        server.complaints()
    );
}

#[test]
fn a_vanilla_table_that_the_server_lacks_costs_only_its_own_items() {
    let (mut server, _) =
        visit(hall("", CHEST).file("loottables/food.yml", format!("vanilla: pack:none{FOOD}")));
    server.loot(ADA);
    assert_eq!(food(&server, ADA), [10, 4]);
    assert!(server.complaints().concat().contains("pack:none"));
}

#[test]
fn quitting_or_a_crash_while_the_server_is_asked_loses_no_group() {
    for ticks in 0..6 {
        for quits in [false, true] {
            let mut server = ranked(hall("", CHEST));
            server.save();
            server.click(ADA, server.at(5, 64, 9));
            server.run_ticks(ticks);
            if quits {
                server.quit(ADA);
                server.wait(seconds(1));
                server.arrive(ADA);
            } else {
                server.crash();
                server.wait(seconds(1));
            }
            server.loot(ADA);
            assert_eq!(food(&server, ADA), [7, 1], "after {ticks} ticks, quitting: {quits}");
        }
    }
}

#[test]
fn a_promised_table_is_paid_once_whenever_the_server_crashes() {
    let lever = "
mechanisms:
  - { id: m, once: true, trigger: { type: INTERACT, x: 0, y: 2, z: 5 }, actions: [{ type: LOOT, table: food }] }";
    for ticks in 1..=8 {
        for crash in Crash::every().step_by(4) {
            let mut server = ranked(hall("", lever));
            server.save();
            server.click(ADA, server.at(0, 65, 5));
            crash.after(ticks, &mut server);
            server.wait(seconds(3));
            server.click(ADA, server.at(0, 65, 5));
            server.wait(seconds(1));
            assert_eq!(food(&server, ADA), [7, 1], "tick {ticks}, {crash:?}");
        }
    }
}

#[test]
fn the_loot_event_fires_once_in_each_channel_and_cancelling_it_spends_the_roll() {
    let channels = [
        ("", CHEST),
        ("loot: { container-table: food }", ""),
        ("loot: { mode: shared, container-table: food }", ""),
        ("reward: { clear-table: food }", ONE_ZOMBIE),
    ];
    for (template, blueprint) in channels {
        let (mut server, id) = visit(hall(template, blueprint));
        server.clear(ADA, id);
        for is_cancelled in [true, false] {
            server.veto(move |_| is_cancelled);
            spin(&mut server, ADA);
            server.loot(ADA);
            take_everything(&mut server, ADA);
        }
        let events = server.proposals().iter().filter_map(|proposal| match proposal {
            Proposal::Loot { anchor, table, items, .. } => {
                Some((anchor.as_ref()?.id, &**table, items.is_empty()))
            }
            Proposal::Spawn { .. } => None,
        });
        assert_eq!(events.collect::<Vec<_>>(), [(id, "food", false)], "{template}");
        assert_eq!((food(&server, ADA), server.contents(server.at(5, 64, 9))), ([0, 0], &[][..]));
    }
}

#[test]
fn our_items_and_another_plugins_come_out_of_a_container_as_themselves() {
    let items =
        ["quarryruins:relic_coin", "qinhruins:guide_hall", "quarryruins:keystone_2", "nx-Ruby"];
    let groups =
        items.map(|item| format!("  '{item}': {{ entries: {{ item: '{item}', amount: 2 }} }}\n"));
    let pack = hall("loot: { container-table: food }", "")
        .file("loottables/food.yml", format!("groups:\n{}", groups.concat()));
    let (mut server, _) = visit(with_plugin(pack, "Nexo"));
    server.loot(ADA);
    server.restart();
    server.wait(seconds(1));
    server.loot(ADA);
    take_everything(&mut server, ADA);
    for id in &items[..3] {
        let mark = server.make_items(id, 1).remove(0).mark.unwrap();
        assert_eq!(server.player(ADA).inventory().pack().count(&mark), 2, "{id}");
    }
    assert_eq!(server.has(ADA, "Nexo:Ruby"), 2);
}

#[test]
fn growth_from_another_plugin_counts_in_place_of_the_level() {
    let (mut server, _) = visit(hall("", CHEST));
    server.player_mut(ADA).standing.growth = Some(100);
    server.loot(ADA);
    assert_eq!(food(&server, ADA), [15, 6]);
}
