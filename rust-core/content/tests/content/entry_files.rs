//! The `entry` section of a template.

use std::time::Duration;

use quarry_content::{Entry, Price};
use quarry_protocol::Currency;

use crate::folder::{Folder, TEMPLATE};

fn with_entry(keys: &str) -> Folder {
    Folder::new().with(TEMPLATE, format!("entry: {{ {keys} }}"))
}

#[test]
fn every_key_is_read() {
    let keys = "min-players: 2, max-players: 0, required-classes: Mage, min-growth: 7.5, \
                cost: '', cooldown: 1h30m, extra-mobs-per-player: 25%";
    let expected = Entry {
        min_players: 2,
        max_players: None,
        required_classes: vec!["Mage".to_owned()],
        min_growth: 7.5,
        cost: None,
        cooldown: Duration::from_mins(90),
        percent_per_player: 25,
    };
    assert_eq!(with_entry(keys).keep().entry, expected);
    assert_eq!(Folder::new().keep().entry.max_players, Some(10));
}

#[test]
fn a_cost_is_read_in_every_form() {
    let gold = || Currency::ExcellentEconomy { id: "gold".to_owned() };
    for (written, hundredths, currency) in [
        ("100", 10_000, Currency::Vault),
        ("money:12.5", 1250, Currency::Vault),
        ("Vault: >=3", 300, Currency::Vault),
        ("player-points:5", 500, Currency::PlayerPoints),
        ("ee:Gold:5", 500, gold()),
        ("gold:5", 500, gold()),
    ] {
        let keep = with_entry(&format!("cost: '{written}'")).keep();
        assert_eq!(keep.entry.cost, Some(Price { hundredths, currency }), "{written}");
    }
    assert_eq!(with_entry("cost: 0").keep().entry.cost, None);
}

#[test]
fn a_cost_that_is_no_sum_leaves_the_template_out() {
    for written in ["lots", "-5", "money:", "NaN", "bank:gold:5", "ee:5"] {
        let content =
            with_entry(&format!("cost: '{written}'")).reports(&["template.yml:1:...error"]);
        assert!(content.templates.is_empty(), "{written}");
    }
}
