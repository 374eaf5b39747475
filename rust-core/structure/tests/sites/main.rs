//! Ancient sites of each archetype, over 100 seeds, on many kinds of land.

mod finishing;
#[allow(dead_code, reason = "it serves the ruins' tests too")]
#[path = "../builders/land.rs"]
mod land;
mod soundness;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::site::{
    Archetype, Budget, Design, Hall, Patch, Plan, Plot, Setting, columns,
};
use quarry_structure::{BlockState, Side, Structure};

use crate::land::Land;

const SEEDS: u64 = 100;
const LEVEL: i32 = 20;

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let all = (0..SEEDS).flat_map(|seed| Archetype::ALL.map(|it| setting(it, seed)));
    all.map(Sample::new).collect()
});

/// A site in its terrain. Positions are the world's, unless they come from `land`.
struct Sample {
    setting: Setting,
    plan: Plan,
    blocks: Structure,
}

/// Level land, a slope, a wood, the shallows or the deep sea; any way round; some in a hall.
fn setting(archetype: Archetype, seed: u64) -> Setting {
    let mut setting = Setting::sample(archetype, seed);
    setting.centre = BlockPos::new(-24, LEVEL, 1000);
    setting.back = Side::ALL[seed as usize % 4];
    setting.budget = if seed % 3 == 2 { Budget::MOST } else { Budget::default() };
    let plot = |pos: BlockPos| {
        let (x, z) = (pos.x - setting.centre.x, pos.z - setting.centre.z);
        let (bed, water) = match seed % 5 {
            1 => (LEVEL + x / 3, None),
            3 => (LEVEL - 2, Some(LEVEL)),
            4 => (LEVEL - 12, Some(LEVEL)),
            _ => (LEVEL, None),
        };
        let has_trunk = seed % 5 == 2 && x.abs() == 4 && z.abs() == 4;
        Plot { bed, growth: bed, water, is_firm: true, has_trunk }
    };
    setting.plots = columns(setting.centre).positions().map(plot).collect();
    setting
        .chambers
        .iter_mut()
        .zip(0..)
        .for_each(|(feet, index)| *feet -= index * (seed % 2) as i32);
    if seed % 7 == 6 {
        let feet = setting.chambers.remove(0);
        let open = hall_box(setting.centre, feet).floor().positions().collect();
        let hall = Hall { feet, open, fabric: Vec::new() };
        setting.hall = Some(hall.fit(setting.centre, setting.back, setting.budget).expect("a fit"));
    }
    setting
}

fn hall_box(centre: BlockPos, feet: i32) -> Bounds {
    Bounds::with_size(BlockPos { y: feet, ..centre.offset(-6, 0, -6) }, BlockPos::new(13, 4, 13))
}

impl Sample {
    fn new(setting: Setting) -> Self {
        let Design { structure, plan } = setting.draw().expect("a design");
        let hall = setting.hall.as_ref().map(|fit| hall_box(setting.centre, fit.hall.feet));
        let [stone, water, log, air] = ["stone", "water", "oak_log", "air"].map(state);
        let mut blocks = Structure::new(structure.size()).expect("a box");
        for pos in plan.bounds.positions() {
            let index = columns(setting.centre).column_index(pos.x, pos.z).expect("a column");
            let plot = setting.plots[index];
            let terrain = match pos.y {
                _ if hall.is_some_and(|it| it.contains(pos)) => &air,
                y if y <= plot.bed => &stone,
                y if plot.water.is_some_and(|top| y <= top) => &water,
                y if plot.has_trunk && y < plot.bed + 6 => &log,
                _ => &air,
            };
            blocks.set(pos - plan.bounds.min, terrain);
        }
        blocks.paste(&structure, BlockPos::default(), Default::default());
        Self { setting, plan, blocks }
    }

    fn local(&self, pos: BlockPos) -> BlockPos {
        pos - self.plan.bounds.min
    }

    fn name(&self, pos: BlockPos) -> &str {
        self.blocks.state(self.local(pos)).map_or("", BlockState::id)
    }

    /// With the choke dug out, and these changes made.
    fn land<'a>(&self, patches: impl IntoIterator<Item = &'a Patch>) -> Land {
        let mut blocks = self.blocks.clone();
        self.plan.tell.choke.iter().for_each(|pos| blocks.set(self.local(*pos), &state("air")));
        for (pos, text) in patches.into_iter().flat_map(Patch::cells) {
            blocks.set(self.local(pos), &state(text));
        }
        Land::new(blocks, -1, "air")
    }

    /// From the land or the water around the tell.
    fn reachable(&self, land: &Land) -> BTreeSet<BlockPos> {
        let is_wet = self.setting.plots[0].water.is_some();
        let level = self.local(self.setting.centre).y + i32::from(!is_wet);
        land.reachable(level).into_iter().map(|pos| pos + self.plan.bounds.min).collect()
    }
}

fn state(text: &str) -> BlockState {
    text.parse().expect("a block state")
}

/// Fails with the first few faults that any sample has.
#[track_caller]
fn check(faults: impl Fn(&Sample) -> Vec<String>) {
    let named = |sample: &Sample| {
        let Setting { archetype, seed, .. } = sample.setting;
        faults(sample).into_iter().map(move |fault| format!("{archetype:?} {seed}: {fault}"))
    };
    let all: Vec<_> = SAMPLES.iter().flat_map(named).take(12).collect();
    assert!(all.is_empty(), "{all:#?}");
}
