//! A ruin set in level land: where a player can walk in it, and what holds its blocks up.
//!
//! The tests of the bundled dungeon, in `quarry-content`, include this file too.

use std::collections::BTreeSet;

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::{BlockState, Side, Structure};

pub struct Land {
    structure: Structure,
    /// The top layer of the stone that fills what the ruin leaves unset.
    ground: i32,
    /// What fills it over that.
    above: &'static str,
    /// Of each state in the palette.
    forms: Vec<Form>,
}

impl Land {
    pub fn new(structure: Structure, ground: i32, above: &'static str) -> Self {
        let forms = structure.palette().iter().map(|state| Form::of(state.id())).collect();
        Self { structure, ground, above, forms }
    }

    pub fn bounds(&self) -> Bounds {
        self.structure.bounds()
    }

    pub fn blocks(&self) -> impl Iterator<Item = (BlockPos, &BlockState)> {
        self.bounds().positions().filter_map(|pos| Some((pos, self.structure.state(pos)?)))
    }

    pub fn name(&self, pos: BlockPos) -> &str {
        let terrain = if pos.y <= self.ground { "stone" } else { self.above };
        self.structure.state(pos).map_or(terrain, BlockState::id)
    }

    pub fn property(&self, pos: BlockPos, key: &str) -> &str {
        self.structure.state(pos).and_then(|state| state.property(key)).unwrap_or("")
    }

    pub fn form(&self, pos: BlockPos) -> Form {
        match self.structure.cell(pos) {
            Some(index) => self.forms[index],
            None if pos.y <= self.ground => Form::Cube,
            None => Form::Open,
        }
    }

    fn is_free(&self, pos: BlockPos) -> bool {
        matches!(self.form(pos), Form::Open | Form::Rungs)
    }

    fn can_climb(&self, feet: BlockPos) -> bool {
        self.form(feet) == Form::Rungs || self.name(feet) == "water"
    }

    fn can_stay(&self, feet: BlockPos) -> bool {
        let has_floor = matches!(self.form(feet.offset(0, -1, 0)), Form::Cube | Form::Step);
        self.is_free(feet)
            && self.is_free(feet.offset(0, 1, 0))
            && (has_floor || self.can_climb(feet))
    }

    /// Where a player's feet can be, from the box's edge at `level`.
    /// Every move that is counted can also be made backwards.
    pub fn reachable(&self, level: i32) -> BTreeSet<BlockPos> {
        let bounds = self.bounds();
        let is_at_edge =
            |pos: &BlockPos| Side::ALL.iter().any(|side| !bounds.contains(side.of(*pos)));
        let mut next: Vec<_> =
            bounds.positions().filter(|pos| pos.y == level).filter(is_at_edge).collect();
        let mut reached = BTreeSet::new();
        while let Some(feet) = next.pop() {
            if reached.contains(&feet) || !bounds.grown(1).contains(feet) || !self.can_stay(feet) {
                continue;
            }
            reached.insert(feet);
            for beside in Side::ALL.map(|side| side.of(feet)) {
                next.push(beside);
                next.extend(self.is_free(feet.offset(0, 2, 0)).then_some(beside.offset(0, 1, 0)));
                next.extend(
                    self.is_free(beside.offset(0, 1, 0)).then_some(beside.offset(0, -1, 0)),
                );
            }
            let rungs = [feet.offset(0, 1, 0), feet.offset(0, -1, 0)];
            next.extend(
                rungs.into_iter().filter(|pos| self.can_climb(feet) && self.can_climb(*pos)),
            );
        }
        reached
    }

    /// Whether the block's `top` or `bottom` face is whole.
    fn is_flat(&self, pos: BlockPos, face: &str) -> bool {
        let is_cube = self.form(pos) == Form::Cube && !self.name(pos).ends_with("leaves");
        is_cube || self.property(pos, "half") == face || self.property(pos, "type") == face
    }

    pub fn is_held(&self, pos: BlockPos) -> bool {
        let (above, below) = (pos.offset(0, 1, 0), pos.offset(0, -1, 0));
        let grows_on = |soils: &str| soils.split(' ').any(|soil| self.name(below).ends_with(soil));
        let backed = |side: Side| self.form(side.of(pos)) == Form::Cube;
        match self.name(pos) {
            "sand" | "red_sand" | "gravel" | "fire" => false,
            "short_grass" | "fern" | "poppy" | "oxeye_daisy" => {
                grows_on("grass_block dirt podzol moss_block")
            }
            "dead_bush" => grows_on("dirt terracotta"),
            "crimson_roots" | "warped_roots" | "nether_sprouts" | "crimson_fungus"
            | "warped_fungus" => grows_on("nylium"),
            "vine" => Side::ALL
                .into_iter()
                .any(|side| self.property(pos, side.name()) == "true" && backed(side)),
            "cave_vines" | "cave_vines_plant" | "hanging_roots" | "pointed_dripstone" => {
                self.is_flat(above, "bottom") || self.name(above) == "cave_vines_plant"
            }
            "lantern" | "soul_lantern" if self.property(pos, "hanging") == "true" => {
                self.is_flat(above, "bottom") || self.form(above) == Form::Railing
            }
            "lantern" | "soul_lantern" => {
                self.is_flat(below, "top") || self.form(below) == Form::Railing
            }
            name if name == "ladder" || name.ends_with("wall_banner") => Side::ALL
                .into_iter()
                .any(|side| self.property(pos, "facing") == side.name() && backed(side.opposite())),
            name if name.ends_with("leaves") => self.property(pos, "persistent") == "true",
            name => {
                let standing = [
                    "carpet", "snow", "candle", "anvil", "seagrass", "kelp", "coral", "fan",
                    "pickle", "cluster", "bud",
                ];
                !standing.iter().any(|ending| name.ends_with(ending)) || self.is_flat(below, "top")
            }
        }
    }
}

/// Whether a player who gets to `reached` can open the chest.
pub fn is_beside(reached: &BTreeSet<BlockPos>, chest: BlockPos) -> bool {
    let spots = Side::ALL.map(|side| [side.of(chest), side.of(chest).offset(0, -1, 0)]);
    spots.as_flattened().iter().any(|feet| reached.contains(feet))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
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
