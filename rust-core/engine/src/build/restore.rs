//! Which cells a restore may change: those that the ruin wrote and nobody has built on.

use quarry_protocol::{Blocks, Bounds};
use rustc_hash::FxHashSet;

use super::part::{Selection, palette_index};
use crate::Fetched;
use crate::text::{block_name, vanilla};

/// The kinds that come into a cell with nobody building it: by mining, flowing, falling or growing.
const NATURAL: &[&str] = &[
    "air",
    "cave_air",
    "void_air",
    "water",
    "lava",
    "bubble_column",
    "fire",
    "soul_fire",
    "snow",
    "ice",
    "frosted_ice",
    "obsidian",
    "cobblestone",
    "stone",
    "basalt",
    "sand",
    "red_sand",
    "gravel",
    "dirt",
    "netherrack",
    "clay",
    "short_grass",
    "tall_grass",
    "fern",
    "vine",
    "kelp",
    "kelp_plant",
    "seagrass",
    "sugar_cane",
    "cactus",
    "bamboo",
    "brown_mushroom",
    "red_mushroom",
    "cave_vines",
    "cave_vines_plant",
    "weeping_vines",
    "weeping_vines_plant",
    "twisting_vines",
    "twisting_vines_plant",
    "pointed_dripstone",
    "sculk",
    "sculk_vein",
    "cobweb",
    "piston_head",
    "moving_piston",
];

/// What a block turns into by itself differs from it only by these.
const AGEING_PREFIXES: &[&str] = &[
    "exposed_",
    "weathered_",
    "oxidized_",
    "dead_",
    "infested_",
    "chipped_",
    "damaged_",
    "water_",
    "lava_",
    "powder_snow_",
    "attached_",
    "wet_",
];

/// `painted` is what later edits have put where.
pub(super) fn plan(
    Fetched { part, player_blocks }: &Fetched,
    painted: &[(Bounds, String)],
    now: &Blocks,
) -> Blocks {
    let bounds = part.before.bounds;
    let still_there = player_blocks.iter().filter_map(|placed| {
        let cell = bounds.index_of(placed.pos)?;
        is_same_block(&placed.block, now.state(cell)?).then_some(cell)
    });
    let built_on: FxHashSet<usize> = still_there.collect();
    let (written_kinds, found_kinds) = (kinds(&part.after), kinds(now));
    let strays = strays(&part.after);
    let is_nobodys = |kind| NATURAL.contains(kind) || strays.contains(kind);
    let nobodys: Vec<bool> = found_kinds.iter().map(is_nobodys).collect();
    let mut was_painted = vec![false; bounds.volume()];
    for (area, state) in painted {
        let (paint, area) = (kind(block_name(state)), area.intersection(bounds));
        for cell in
            area.into_iter().flat_map(Bounds::positions).filter_map(|it| bounds.index_of(it))
        {
            was_painted[cell] |=
                palette_index(now, cell).is_some_and(|it| found_kinds[it] == paint);
        }
    }

    let mut restored = Selection::new(bounds, &part.before.palette);
    for (cell, was_painted) in was_painted.into_iter().enumerate() {
        let indices = [&part.before, &part.after, now].map(|blocks| palette_index(blocks, cell));
        let [Some(old), written, Some(found)] = indices else { continue };
        // Anything else got there with no event, as WorldEdit and pistons put it, and is somebody's.
        let ours = was_painted
            || written.is_some_and(|it| nobodys[found] || written_kinds[it] == found_kinds[found]);
        if ours && !built_on.contains(&cell) {
            restored.set(cell, old, part.before.block_entity(cell));
        }
    }
    restored.blocks
}

/// The kinds that a migrated ruin may have in any of its cells.
fn strays(written: &Blocks) -> Vec<&str> {
    let mut unused: Vec<_> = kinds(written).into_iter().map(Some).collect();
    for index in (0..written.cells.len()).filter_map(|cell| palette_index(written, cell)) {
        unused[index] = None;
    }
    unused.into_iter().flatten().collect()
}

/// Whether `found` is the block that was placed, in whatever state.
pub(crate) fn is_same_block(placed: &str, found: &str) -> bool {
    kind(block_name(found)) == kind(placed)
}

fn kinds(blocks: &Blocks) -> Vec<&str> {
    blocks.palette.iter().map(|state| kind(block_name(state))).collect()
}

/// The same for a block and for what time or use makes of it.
fn kind(name: &str) -> &str {
    let name = vanilla(name);
    if name == "flower_pot" || name.starts_with("potted_") {
        return "flower_pot";
    }
    let name = AGEING_PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name);
    match name {
        "dirt_path" | "farmland" | "grass_block" | "mycelium" | "podzol" => "dirt",
        "copper_block" => "copper",
        "chain" => "iron_chain",
        _ => name.strip_suffix("_powder").unwrap_or(name),
    }
}

#[cfg(test)]
mod tests {
    use quarry_protocol::BlockPos;

    use super::*;
    use crate::{Part, PlayerBlock};

    fn one(name: &str) -> Blocks {
        let bounds = Bounds::of_block(BlockPos::default());
        let palette = vec![format!("minecraft:{name}")];
        Blocks { bounds, palette, cells: vec![1], block_entities: Vec::new() }
    }

    fn is_restored(written: &str, found: &str, placed: Option<&str>) -> bool {
        let placed = placed.map(|name| PlayerBlock {
            pos: BlockPos::default(),
            block: format!("minecraft:{name}"),
        });
        let part = Part { before: one("tuff"), after: one(written) };
        let fetched = Fetched { part, player_blocks: placed.into_iter().collect() };
        plan(&fetched, &[], &one(found)).state(0) == Some("minecraft:tuff")
    }

    #[test]
    fn the_ruins_own_blocks_go_in_whatever_state() {
        assert!(is_restored("oak_door[open=false]", "oak_door[open=true]", None));
        assert!(is_restored("copper_block", "oxidized_copper", None));
        assert!(is_restored("cauldron", "water_cauldron[level=1]", None));
        assert!(is_restored("red_concrete_powder", "red_concrete", None));
        assert!(is_restored("potted_fern", "flower_pot", None));
    }

    #[test]
    fn a_mined_or_flooded_cell_is_filled_again() {
        assert!(is_restored("bricks", "air", None));
        assert!(is_restored("bricks", "water[level=3]", None));
        assert!(is_restored("bricks", "air", Some("oak_planks")));
    }

    #[test]
    fn what_somebody_built_stays() {
        assert!(!is_restored("bricks", "bricks", Some("bricks")));
        assert!(!is_restored("bricks", "dirt", Some("dirt")));
        assert!(!is_restored("bricks", "grass_block[snowy=false]", Some("dirt")));
        assert!(!is_restored("bricks", "diamond_block", None));
    }
}
