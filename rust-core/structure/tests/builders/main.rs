//! The procedural builders, judged only by the blocks and points that they give out.

mod buried;
mod fights;
mod supports;
mod variety;
mod walk;

use std::sync::LazyLock;

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::BlockState;
use quarry_structure::builder::{Builder, Built, Goal, Guard};

/// Set `QUARRY_BUILDER_SEEDS` to search further.
const SEEDS: u64 = 14;
const BIOMES: [&str; 14] = [
    "minecraft:plains",
    "minecraft:desert",
    "minecraft:snowy_plains",
    "minecraft:jungle",
    "minecraft:swamp",
    "minecraft:savanna",
    "minecraft:badlands",
    "minecraft:taiga",
    "minecraft:cherry_grove",
    "minecraft:warm_ocean",
    "minecraft:warped_forest",
    "minecraft:soul_sand_valley",
    "minecraft:basalt_deltas",
    "pack:unheard_of",
];

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let seeds = std::env::var("QUARRY_BUILDER_SEEDS").map(|text| text.parse().expect("a number"));
    let sample = |builder: Builder, seed: u64| {
        let biome = BIOMES[seed as usize % BIOMES.len()];
        Sample::new(builder, seed, biome, builder.build(seed, Some(biome)))
    };
    let seeds = 0..seeds.unwrap_or(SEEDS);
    seeds.flat_map(|seed| Builder::ALL.map(|builder| sample(builder, seed))).collect()
});

struct Sample {
    builder: Builder,
    seed: u64,
    biome: &'static str,
    label: String,
    built: Built,
    /// Of each state in the palette.
    forms: Vec<Form>,
}

impl Sample {
    fn new(builder: Builder, seed: u64, biome: &'static str, built: Built) -> Self {
        let forms = built.structure.palette().iter().map(|state| Form::of(state.id())).collect();
        Self {
            builder,
            seed,
            biome,
            label: format!("{builder:?}, seed {seed}, {biome}"),
            built,
            forms,
        }
    }

    fn bounds(&self) -> Bounds {
        self.built.structure.bounds()
    }

    fn blocks(&self) -> impl Iterator<Item = (BlockPos, &BlockState)> {
        self.bounds().positions().filter_map(|pos| Some((pos, self.built.structure.state(pos)?)))
    }

    /// The block's name, or that of the level land which the ruin is meant for.
    fn name(&self, pos: BlockPos) -> &str {
        match (self.built.structure.state(pos), self.builder) {
            (Some(state), _) => state.id(),
            (None, Builder::Isle) => "air",
            (None, Builder::Cistern) => "stone",
            (None, _) if pos.y <= self.built.depth => "stone",
            (None, Builder::Sanctum) => "water",
            (None, _) => "air",
        }
    }

    fn property(&self, pos: BlockPos, key: &str) -> &str {
        let value = self.built.structure.state(pos).and_then(|state| state.properties.get(key));
        value.map_or("", String::as_str)
    }

    fn form(&self, pos: BlockPos) -> Form {
        match self.built.structure.cell(pos) {
            Some(index) => self.forms[index],
            None if self.name(pos) == "stone" => Form::Cube,
            None => Form::Open,
        }
    }

    fn guards(&self) -> impl Iterator<Item = &Guard> {
        let boss = if let Goal::Gate(boss) = &self.built.goal { Some(boss) } else { None };
        self.built.guards.iter().chain(boss)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Open,
    Rungs,
    /// Stairs and slabs.
    Step,
    Railing,
    /// Neither walked through nor stood on.
    Obstacle,
    Cube,
}

impl Form {
    fn of(name: &str) -> Self {
        let ends = |endings: &str| endings.split(' ').any(|ending| name.ends_with(ending));
        if ends("_stairs _slab") {
            Self::Step
        } else if ends("_wall _fence _bars") {
            Self::Railing
        } else if ends("ladder cave_vines cave_vines_plant") {
            Self::Rungs
        } else if name != "sea_lantern"
            && ends(
                "chest lantern _pot candle skull cauldron anvil campfire _rod _cluster _bud pickle dripstone cobweb lava",
            )
        {
            Self::Obstacle
        } else if ends(
            "air water grass fern poppy daisy bush _roots fungus sprouts carpet snow vine banner kelp coral _fan",
        ) {
            Self::Open
        } else {
            Self::Cube
        }
    }
}

/// Runs `faults` on every sample, and fails with the first few that it finds.
fn check(faults: impl Fn(&Sample) -> Vec<String>) {
    let first = |sample: &Sample| Some(format!("{}: {}", sample.label, faults(sample).first()?));
    let found: Vec<_> = SAMPLES.iter().filter_map(first).collect();
    assert!(
        found.is_empty(),
        "{} ruins have faults: {:#?}",
        found.len(),
        &found[..found.len().min(25)]
    );
}
