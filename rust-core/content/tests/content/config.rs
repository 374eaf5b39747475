use std::time::Duration;

use quarry_content::{Config, EconomySettings};
use quarry_protocol::{BarColor, BarStyle};

use crate::folder::Folder;

fn with_config(text: &str) -> Folder {
    Folder::empty().with("config.yml", text)
}

#[test]
fn the_bundled_file_states_the_defaults() {
    let defaults = Config {
        activation_radius: 48,
        spawn_period_ticks: 40,
        protection: true,
        snapshot_restore: true,
        bossbar: true,
        bossbar_color: BarColor::Purple,
        bossbar_style: BarStyle::Solid,
        budget_per_tick: Duration::from_millis(2),
        preview_cap: 12_000,
        generation: quarry_content::Generation::default(),
        economy: EconomySettings {
            prefers_vault: true,
            tax: 0.05,
            audit_from_hundredths: 1_000_000,
            currency_name: "coins".to_owned(),
        },
    };
    let bare = Folder::empty().clean();
    assert_eq!(bare.config, defaults);
    let stated = with_config(include_str!("../../../../config.yml")).clean();
    assert_eq!(format!("{stated:#?}"), format!("{bare:#?}"));
}

#[test]
fn every_setting_is_read() {
    let text = "combat: {activation-radius: 20, spawn-period-ticks: 15}\n\
                protection: {enabled: off}\ncleanup: {snapshot-restore: No}\n\
                session: {bossbar: false, bossbar-color: red, bossbar-style: segmented-10}\n\
                performance: {millis-per-tick: 0.5}\nstorage: {type: YAML}\nstaging: {preview-cap: 30}\n\
                economy: {provider: Wallet, tax: 12.5%, audit-from: 0.5, currency-name: gems}";
    let expected = Config {
        activation_radius: 20,
        spawn_period_ticks: 15,
        protection: false,
        snapshot_restore: false,
        bossbar: false,
        bossbar_color: BarColor::Red,
        bossbar_style: BarStyle::Segmented10,
        budget_per_tick: Duration::from_micros(500),
        preview_cap: 30,
        generation: quarry_content::Generation::default(),
        economy: EconomySettings {
            prefers_vault: false,
            tax: 0.125,
            audit_from_hundredths: 50,
            currency_name: "gems".to_owned(),
        },
    };
    assert_eq!(with_config(text).clean().config, expected);
}

#[test]
fn a_bad_value_keeps_its_default_and_costs_no_other() {
    let text = "combat:\n  activation-radius: far\n  spawn-period-ticks: 2\n\
                protection: false\nsession:\n  bossbar-color: PURPEL";
    let content = with_config(text).reports(&[
        "config.yml:2:22: error: `activation-radius` must be a whole number...not `far`",
        "config.yml:3:23: warning: ...raised to 10",
        "config.yml:4:13: error: `protection` must hold keys",
        "config.yml:6:18: error: ...Did you mean `PURPLE`?",
    ]);
    let Config { activation_radius, spawn_period_ticks, protection, .. } = content.config;
    assert_eq!((activation_radius, spawn_period_ticks, protection), (48, 10, true));
}

#[test]
fn keys_that_do_nothing_share_one_note_and_are_still_spelt_right() {
    let text = "cleanup: {max-snapshot-volume: 3, max-snapshot-volmue: 0}\ncontent: {a: b}";
    with_config(text).reports(&[
        "config.yml:1:11: note: ...has no use for `cleanup.max-snapshot-volume`, `content`",
        "config.yml:1:35: warning: ...Did you mean `max-snapshot-volume`?",
    ]);
    with_config("storage: {type: mysql}").reports(&["note: ...SQLite"]);
    Folder::empty()
        .with("pack.yml", "")
        .with("scripts/a.js", "")
        .reports(&["pack.yml: note", "scripts: note"]);
}

#[test]
fn a_key_with_dots_is_a_path() {
    let text = "combat.activation-radius: 9\ncombat:\n  spawn-period-ticks: 11";
    let config = with_config(text).clean().config;
    assert_eq!((config.activation_radius, config.spawn_period_ticks), (9, 11));
    with_config("combat.activation-radius: 9\ncombat: {activation-radius: 8}")
        .reports(&["repeated"]);
}
