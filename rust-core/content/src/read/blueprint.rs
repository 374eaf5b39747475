//! `blueprint.yml`.

use quarry_protocol::BlockPos;

use super::spawn::Spawns;
use super::{Context, chest, goal};
use crate::folder::Location;
use crate::yaml::Schema;
use crate::{Blueprint, Diagnostic};

const SCHEMA: Schema = Schema {
    read: &[
        ("spawn-points boss-gate.boss", "id x y z mob count level stage name health"),
        ("spawn-points.equipment.* boss-gate.boss.equipment.*", "item name lore enchantments"),
        ("objectives.stages", "stage name kills"),
        ("boss-gate", "enabled required-kills count-mobs announce"),
        ("loot-chests", "id x y z loot-table unlock-stage per-player-once growth-scaled"),
    ],
    not_yet: &[
        ("cores", "x y z"),
        ("spawn-commands", "x y z command"),
        ("variants", "id x y z surface y-min y-max"),
        ("variants.options", "template weight"),
        ("mechanisms", "id trigger actions once cooldown require-stage radius"),
    ],
    unused: &[],
};

/// Also gives a plugin that one of its mobs needs. `size` is `None` if the structure is unreadable.
pub(super) fn read(
    file: &Location,
    context: &Context<'_>,
    size: Option<BlockPos>,
    respawns: bool,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<(Blueprint, Option<String>)> {
    let document = file.document().checked(&SCHEMA);
    let root = document.root();
    root.section();
    if file.exists() && root.report().is_blank() {
        root.warn("the file is empty, so the ruin has no mobs or chests")
            .help("Upload it again, or delete it if that is what you want");
    }
    let mut spawns = Spawns::read(root, context.names, size);
    let goal = goal::read(root, &mut spawns, respawns);
    let chests = chest::read(root, context.tables, size, goal.as_ref());
    let missing_plugin = spawns.missing_plugin.map(str::to_owned);
    let spawn_points = spawns.points.into_iter().map(|(_, point)| point).collect();
    diagnostics.extend(document.into_diagnostics());
    Some((Blueprint { spawn_points, goal: goal?, chests }, missing_plugin))
}
