//! The `vessel` section of `config.yml`, and a template's `loot`.

use std::time::Duration;

use super::Context;
use crate::diagnostic::quoted;
use crate::folder::Location;
use crate::names::Names;
use crate::yaml::{Field, Keys};
use crate::{Diagnostic, VesselLoot, VesselSettings, is_container};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[("vessel", "enabled refresh-mode refresh-cooldown rows")];

pub(crate) fn settings(
    _: &Location,
    context: &Context<'_>,
    _: &mut Vec<Diagnostic>,
) -> VesselSettings {
    let value = |key| context.config?.under("vessel")?.given(key);
    let modes = [("per-player-once", false), ("timed", true)];
    let is_timed = value("refresh-mode").and_then(|field| field.choice(&modes)).unwrap_or(false);
    let cooldown = value("refresh-cooldown").and_then(Field::duration);
    if let Some(field) =
        value("refresh-cooldown").filter(|_| is_timed && cooldown == Some(Duration::ZERO))
    {
        field.warn("with no cooldown, a container has new loot each time it is opened");
    }
    VesselSettings {
        enabled: value("enabled").and_then(Field::switch).unwrap_or(true),
        refresh: is_timed.then(|| cooldown.unwrap_or(Duration::from_mins(30))),
        rows: value("rows").and_then(|field| field.whole(1..=6)).unwrap_or(3),
    }
}

pub(super) fn loot(section: Field<'_>, context: &Context<'_>) -> VesselLoot {
    let modes = [("per-player", false), ("shared", true)];
    let mut loot = VesselLoot {
        shared: section.given("mode").and_then(|field| field.choice(&modes)).unwrap_or(false),
        table: section.given("container-table").and_then(|field| context.tables.resolve(field)),
        ..VesselLoot::default()
    };
    for (key, value) in section.under("container-tables").into_iter().flat_map(Field::pairs) {
        let (block, table) = (container(key, context.names), context.tables.resolve(value));
        let Some((block, table)) = block.zip(table) else { continue };
        if !table.fills(&block) {
            value
                .warn(format!("the loot table {} does not fill this container", quoted(&table.id)))
                .help("Add the block to that table's `containers`");
        }
        if loot.tables.insert(block, table).is_some() {
            key.error("this container already has a table");
        }
    }
    loot
}

pub(super) fn container(field: Field<'_>, names: &Names<'_>) -> Option<String> {
    let written = field.word()?;
    let block = names.blocks.resolve(field, written)?;
    if !is_container(&block) {
        field
            .error(format!("{} is not a container", quoted(written)))
            .help("Name a block such as CHEST, BARREL or FURNACE");
        return None;
    }
    Some(block)
}
