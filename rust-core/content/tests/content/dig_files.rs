use std::time::Duration;

use quarry_content::{Archetype, Special};

use crate::folder::Folder;

fn with_ancient(text: &str) -> Folder {
    Folder::empty().with("config.yml", format!("ancient:\n  {text}"))
}

#[test]
fn the_bundled_file_states_the_defaults() {
    let stated = Folder::empty().with("config.yml", include_str!("../../../../config.yml"));
    assert_eq!(stated.clean().digs, Folder::empty().clean().digs);
}

#[test]
fn a_folder_with_no_tables_has_twelve_pools_that_differ() {
    let tables = Folder::empty().clean().digs.tables;
    let pools: Vec<_> = tables.vaults.values().map(|pool| &pool.entries).collect();
    assert_eq!((pools.len(), tables.rooms.len()), (12, 3));
    assert!((0..12).all(|index| !pools[..index].contains(&pools[index])));
    let surface = tables.surface.unwrap();
    let modest = ["relic_coin", "echo_shard", "amethyst_shard", "nugget", "bone"];
    assert!(surface.items().all(|item| modest.iter().any(|end| item.id.ends_with(end))));
}

#[test]
fn an_owners_pool_replaces_the_bundled_one_but_may_not_be_empty() {
    let pool = |text| Folder::empty().with("loottables/site_observatory_2.yml", text);
    let digs = pool("entries: bread").clean().digs;
    let items: Vec<_> = digs.tables.vaults[&(Archetype::Observatory, 2)].items().collect();
    assert_eq!(items.iter().map(|item| &*item.id).collect::<Vec<_>>(), ["minecraft:bread"]);
    pool("rolls: 0\nentries: bread").reports(&[
        "warning: this table gives nothing",
        "site_observatory_2.yml: error: a vault's pool may not be empty",
    ]);
}

#[test]
fn the_self_check_refuses_a_fragment_on_the_surface() {
    let table = "entries:\n  - item: quarryruins:sigil_fragment";
    let folder = Folder::empty().with("loottables/site_surface.yml", table);
    let surface = folder.reports(&["site_surface.yml:2:...error"]).digs.tables.surface;
    assert!(surface.iter().flat_map(|it| it.items()).all(|item| !item.id.contains("fragment")));
}

#[test]
fn the_self_check_refuses_a_gate_that_its_floor_cannot_pay() {
    let digs = with_ancient("vaults: {stratum-2-fragments: 7}")
        .reports(&["config.yml:2:...error: ...stratum 2 needs 7 Sigil Fragments...only 6 finds"])
        .digs;
    assert_eq!(digs.gates[2].amount, 6);
    with_ancient("layout: {room-finds: 3}").reports(&["error: ...stratum 3 needs 4"]);
    with_ancient("layout: {room-finds: 3, strata: 3}").clean();
}

#[test]
fn settings_are_read_and_a_bad_one_keeps_its_default() {
    let text = "coins: {worth: 12.5}\n  alert: {quiet: 2m, traps-at: 9}\n  \
                sentinel: {mob: witer_skeleton}\n  curator: {prices: {ruin-map: 2}}\n  \
                items: {ruin-key: stick}";
    let digs = with_ancient(text)
        .reports(&["error: `traps-at` must be a whole number from 1 to 3", "`wither_skeleton`"])
        .digs;
    assert_eq!((digs.coin_worth, digs.alert.quiet), (1250, Duration::from_mins(2)));
    assert_eq!((digs.alert.traps_at, &*digs.sentinel.keeper.mob), (1, "minecraft:wither_skeleton"));
    assert!(digs.prices.contains(&(Special::RuinMap, 2)));
    assert_eq!(digs.materials[&Special::RuinKey], "minecraft:stick");
}
