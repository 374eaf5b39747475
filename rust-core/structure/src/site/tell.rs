//! What shows on the surface: a paved court, the monument over the shaft, and the finds around.

use quarry_protocol::{BlockPos, Bounds};

use super::canvas::{Canvas, Cell, Frame};
use super::setting::SHAFT_BLOCKS;
use super::{Plot, REACH_BLOCKS, Setting, TELL_BLOCKS, Tell, finds};

/// Kept clear over the paving. Leaves above that stay.
const HEADROOM_BLOCKS: i32 = 3;
/// In deeper water the court stands on piers.
const SHALLOWS_BLOCKS: i32 = 4;
/// A find in the land around is no further above or below the paving.
const SLOPE_BLOCKS: i32 = 3;
/// The shaft's mouth and the step down to it.
const CHOKE: [Cell; 4] = [
    [0, 1, 1 - SHAFT_BLOCKS],
    [0, 1, -SHAFT_BLOCKS],
    [0, 0, 1 - SHAFT_BLOCKS],
    [0, 0, -SHAFT_BLOCKS],
];

/// Gives the number of spots that were refused as well.
pub(super) fn raise(canvas: &mut Canvas, setting: &Setting) -> (Tell, u32) {
    let frame = Frame::new(setting.centre).towards(setting.back);
    let reach = || -REACH_BLOCKS..=REACH_BLOCKS;
    let columns: Vec<Cell> = reach().flat_map(|z| reach().map(move |x| [x, 0, z])).collect();
    for &cell in &columns {
        let plot = setting.plot(frame.at(cell));
        if is_court(canvas, frame, cell) && !plot.has_trunk {
            pave(canvas, frame, cell, plot);
        }
    }
    (canvas.style.monument)(canvas, frame);
    for cell in CHOKE {
        canvas.set(frame, cell, "cobblestone|coarse_dirt|mossy_cobblestone|rooted_dirt");
        canvas.rubble.insert(frame.at(cell));
    }
    let (finds, refused) = scatter(canvas, setting, frame, columns);
    let mut bounds = Bounds::of_block(setting.centre).grown(REACH_BLOCKS);
    (bounds.min.y, bounds.max.y) =
        (setting.centre.y - SLOPE_BLOCKS - 1, setting.centre.y + TELL_BLOCKS);
    let choke = CHOKE.map(|cell| frame.at(cell)).into();
    (Tell { bounds, stand: frame.at([0, 1, -2]), choke, finds }, refused)
}

/// The house, the way to it, and a round court with a ragged edge.
fn is_court(canvas: &Canvas, frame: Frame, cell @ [x, _, z]: Cell) -> bool {
    let edge = 20.0 + 14.0 * canvas.noise.other(1).speckle(frame.at(cell));
    (x.abs() <= 3 && (-6..=5).contains(&z)) || f64::from(x * x + z * z) < edge
}

fn pave(canvas: &mut Canvas, frame: Frame, [x, _, z]: Cell, plot: Plot) {
    let (style, level) = (canvas.style, frame.origin.y);
    let is_pier = x.abs() == 3 && [-6, 0, 5].contains(&z);
    let is_deep = plot.water.is_some_and(|top| top - plot.bed > SHALLOWS_BLOCKS);
    let foot = if is_deep && !is_pier { -1 } else { (plot.bed + 1 - level).min(-1) };
    for y in foot..0 {
        // The shaft is there already.
        if canvas.get(frame.at([x, y, z])).is_none() {
            canvas.set(frame, [x, y, z], style.rough);
        }
    }
    canvas.set(frame, [x, 0, z], if x == 0 { style.path } else { style.wall });
    canvas.fill(frame, [x, 1, z], [x, HEADROOM_BLOCKS.max(plot.growth - level), z], "air");
}

/// In the paving and in the dry land around it, but off the path and outside the house.
fn scatter(
    canvas: &mut Canvas,
    setting: &Setting,
    frame: Frame,
    mut columns: Vec<Cell>,
) -> (Vec<BlockPos>, u32) {
    columns.retain(|[x, _, z]| *x != 0 && (x.abs() > 2 || *z > -2));
    canvas.dice.shuffle(&mut columns);
    let (mut spots, mut refused) = (Vec::new(), 0);
    for paving in columns.into_iter().map(|cell| frame.at(cell)) {
        let plot = setting.plot(paving);
        if spots.len() >= setting.budget.surface_finds as usize {
            break;
        } else if canvas.get(paving).is_some() {
            spots.extend(canvas.is_air(paving.offset(0, 1, 0)).then_some(paving));
        } else if plot.has_trunk
            || plot.water.is_some()
            || (plot.bed - paving.y).abs() > SLOPE_BLOCKS
        {
            continue;
        } else if plot.is_firm {
            let pos = BlockPos { y: plot.bed, ..paving };
            canvas.fill(Frame::new(pos), [0, 1, 0], [0, plot.growth - plot.bed, 0], "air");
            spots.push(pos);
        } else {
            refused += 1;
        }
    }
    finds::seed(canvas, &spots);
    (spots, refused)
}
