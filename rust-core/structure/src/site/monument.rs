//! What stands over the shaft. Each fills x -2..=2 and z -6..=-2, with a door in the south, and
//! rises above the trees of most woods.

use super::canvas::{Canvas, Cell, Frame, Paint};

/// The middle of the house.
const Z: i32 = -4;

/// A gabled tomb, at the end of a walk under the ribs of some great beast.
pub(super) fn mausoleum(canvas: &mut Canvas, frame: Frame) {
    let style = canvas.style;
    house(canvas, frame, 5);
    for (x, y) in [(3, 5), (2, 6), (1, 7)] {
        canvas.fill(frame, [1 - x, y, -6], [x - 1, y, -2], style.wall);
        canvas.fill(frame, [-x, y, -7], [-x, y, -1], "deepslate_tile_stairs[facing=east]");
        canvas.fill(frame, [x, y, -7], [x, y, -1], "deepslate_tile_stairs[facing=west]");
    }
    canvas.fill(frame, [0, 7, -7], [0, 7, -1], style.roof);
    canvas.fill(frame, [0, 8, -7], [0, 8, -1], "deepslate_tile_slab");
    stack(
        canvas,
        frame,
        [0, 8, Z],
        &[style.trim, style.detail, "deepslate_brick_wall", "soul_lantern"],
    );
    canvas.set(frame, [0, 4, -2], "bone_block[axis=z]");
    canvas.set(frame, [0, 4, -1], "skeleton_wall_skull[facing=south]");
    for (z, height) in [(2, 3), (5, 2)] {
        let broken = canvas.dice.roll(-2..=2);
        for side in [-1, 1] {
            canvas.fill(frame, [3 * side, 1, z], [3 * side, height, z], style.pillar);
            if side != broken {
                canvas.fill(frame, [2 * side, height, z], [2 * side, height + 1, z], style.pillar);
                canvas.set(frame, [side, height + 1, z], "smooth_quartz_slab[type=top]");
            }
        }
    }
    for x in [-2, 2] {
        stack(canvas, frame, [x, 1, -1], &["deepslate_brick_wall", "soul_lantern"]);
    }
}

/// A tower of three roofs with a light for boats, behind a gate.
pub(super) fn pagoda(canvas: &mut Canvas, frame: Frame) {
    let style = canvas.style;
    house(canvas, frame, 4);
    let middle = frame.moved([0, 0, Z]);
    for (reach, y) in [(3, 4), (2, 8), (1, 11)] {
        let inner = reach - 1;
        canvas.fill(middle, [-inner, y, -inner], [inner, y, inner], style.trim);
        for side in middle.all_round() {
            canvas.fill(
                side,
                [-inner, y, -reach],
                [inner, y, -reach],
                "dark_prismarine_stairs[facing=south]",
            );
            canvas.set(side, [reach, y, -reach], "dark_prismarine_slab[type=top]");
        }
    }
    for side in middle.all_round() {
        canvas.fill(side, [1, 5, -1], [1, 7, -1], style.pillar);
        canvas.set(side, [0, 5, -1], "prismarine_brick_slab");
    }
    stack(canvas, middle, [0, 5, 0], &[style.detail, "sea_lantern", style.detail]);
    stack(canvas, middle, [0, 9, 0], &[style.pillar, "sea_lantern"]);
    stack(canvas, middle, [0, 12, 0], &["prismarine_wall", "end_rod[facing=up]"]);
    for x in [-2, 2] {
        canvas.fill(frame, [x, 1, 4], [x, 4, 4], style.pillar);
        canvas.set(frame, [x, 1, 4], style.trim);
        canvas.set(frame, [2 * x, 5, 4], "dark_prismarine_slab[type=top]");
        let stump = canvas.dice.roll(1..=3);
        canvas.fill(frame, [x / 2 * 3, 1, 1], [x / 2 * 3, stump, 1], style.pillar);
        canvas.set(frame, [x / 2 * 3, stump + 1, 1], "moss_carpet");
    }
    canvas.fill(frame, [-3, 5, 4], [3, 5, 4], style.trim);
    canvas.set(frame, [0, 4, 4], "soul_lantern[hanging=true]");
}

/// A tower with a copper dome and a telescope, over a ring of standing stones.
pub(super) fn dome(canvas: &mut Canvas, frame: Frame) {
    const COPPER: Paint =
        "waxed_oxidized_cut_copper|waxed_oxidized_copper|waxed_weathered_cut_copper";
    let style = canvas.style;
    house(canvas, frame, 7);
    let middle = frame.moved([0, 0, Z]);
    for side in middle.all_round() {
        canvas.set(side, [0, 5, -2], "blue_stained_glass");
        canvas.fill(
            side,
            [-2, 7, -3],
            [2, 7, -3],
            "smooth_sandstone_stairs[facing=south,half=top]",
        );
        canvas.fill(
            side,
            [-1, 8, -3],
            [1, 8, -3],
            "waxed_oxidized_cut_copper_stairs[facing=south]",
        );
        canvas.fill(side, [-1, 8, -2], [2, 8, -2], COPPER);
        canvas.fill(side, [-1, 9, -2], [1, 9, -2], COPPER);
        canvas.set(side, [2, 9, -2], "waxed_oxidized_cut_copper_slab");
        canvas.fill(
            side,
            [-1, 10, -2],
            [1, 10, -2],
            "waxed_oxidized_cut_copper_stairs[facing=south]",
        );
    }
    canvas.fill(middle, [-1, 8, -1], [1, 10, 1], COPPER);
    canvas.fill(middle, [-1, 11, -1], [1, 11, 1], "waxed_oxidized_cut_copper_slab");
    stack(canvas, middle, [0, 11, 0], &[COPPER, "lightning_rod[facing=up]"]);
    for step in 0..3 {
        canvas.fill(
            middle,
            [0, 9 + step, 2 + step],
            [0, 10 + step, 2 + step],
            "waxed_copper_block",
        );
    }
    canvas.set(middle, [0, 12, 5], "light_blue_stained_glass");
    for [x, z] in [[-3, 0], [3, 0], [-3, 3], [3, 3], [-2, 5], [2, 5]] {
        let height = canvas.dice.roll(1..=3);
        canvas.fill(frame, [x, 1, z], [x, height, z], style.pillar);
        if height == 3 {
            canvas.set(frame, [x, 4, z], "amethyst_cluster[facing=up]");
        }
    }
    stack(canvas, frame, [0, 1, 2], &[style.detail, "end_rod[facing=up]"]);
}

fn house(canvas: &mut Canvas, frame: Frame, height: i32) {
    let style = canvas.style;
    canvas.fill(frame, [-2, 1, -6], [2, height, -2], style.wall);
    for y in [1, height] {
        canvas.fill(frame, [-2, y, -6], [2, y, -2], style.trim);
    }
    for [x, z] in [[-2, -6], [2, -6], [-2, -2], [2, -2]] {
        canvas.fill(frame, [x, 2, z], [x, height - 1, z], style.pillar);
    }
    canvas.fill(frame, [-1, 1, -5], [1, 3, -3], "air");
    canvas.fill(frame, [0, 1, -2], [0, 3, -2], "air");
    canvas.set(frame, [1, 3, -3], "soul_lantern[hanging=true]");
}

/// From `foot` upward.
fn stack(canvas: &mut Canvas, frame: Frame, [x, y, z]: Cell, paints: &[Paint]) {
    for (up, paint) in (0..).zip(paints) {
        canvas.set(frame, [x, y + up, z], paint);
    }
}
