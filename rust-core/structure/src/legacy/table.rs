//! Numeric ids, from `data/legacy.txt`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use crate::BlockState;

#[derive(Default)]
struct Table {
    numbers: BTreeMap<&'static str, u16>,
    states: BTreeMap<(u16, u8), &'static str>,
    new_names: BTreeSet<&'static str>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::default();
    let rows = include_str!("../../data/legacy.txt").lines().filter(|line| !line.starts_with('#'));
    for (key, text) in rows.filter_map(|row| row.split_once(' ')) {
        let number = |text: &str| text.parse::<u8>().expect("the generator writes numbers");
        if let Some((id, data)) = key.split_once(':') {
            table.states.insert((number(id).into(), number(data)), text);
            table.new_names.extend(text.split('[').next());
        } else {
            table.numbers.insert(text, number(key).into());
        }
    }
    table
});

/// An id that Minecraft never had is called `unknown:<id>`, so that a template can replace it.
pub(crate) fn of_number(id: u16, data: u8) -> BlockState {
    // The game took a data value that it had no use for as a plainer one.
    let find = |data| TABLE.states.get(&(id, data));
    let first = || TABLE.states.range((id, 0)..=(id, 15)).next().map(|(_, text)| text);
    match find(data).or_else(|| find(data & 11)).or_else(|| find(data & 7)).or_else(first) {
        Some(text) => text.parse().expect("the generator writes states"),
        None => BlockState { name: format!("unknown:{id}"), properties: BTreeMap::new() },
    }
}

/// By the block's name in 1.12, without `minecraft:`.
pub(crate) fn number_of(old_name: &str) -> Option<u16> {
    TABLE.numbers.get(old_name).copied()
}

/// Whether some old block has this name today.
pub(super) fn is_new_name(name: &str) -> bool {
    TABLE.new_names.contains(name)
}
